import { range } from "../core/collections.ts";
import type { Kernel } from "../core/jobs.ts";
import { Random } from "../core/random.ts";
import type { Document } from "../corpus/corpus.ts";
import { extractFeatures } from "../features/extract.ts";
import { featureSet } from "../features/families.ts";
import { goldTags } from "../features/gold.ts";
import { poseProblem } from "../models/crf/fit.ts";
import { withHeap } from "../models/crf/kernels.ts";
import { CrfObjective } from "../models/crf/objective.ts";
import { cpuBackend } from "../models/tensor/cpu.ts";
import { DEFAULT_ENCODER } from "../models/transformer/catalogue.ts";
import { randomStepper } from "../models/transformer/training/timing.ts";

/** Reads milliseconds. */
export type Clock = () => number;

/** Sets up a small piece of real work, which each call of the result does once. */
export type Trial = () => () => unknown;

/** How many times its window a trial may take to make its rounds. */
const PATIENCE = 5;
const LABELS = ["A", "B", "C", "D"];
const FEATURES = featureSet(["NG", "PS", "WS"]);

/** Sentences of made-up words, each with a name in it. */
function madeUp(count: number): Document[] {
  const random = new Random("trial");
  const word = (): string =>
    `${random.pick([..."bdklmnst"])}${random.pick(["a", "ero", "in"])}${random.pick([..."lnrs"])}`;
  return range(count).map((i) => {
    const name = `M${word()}`;
    const text = `${name} ${range(14).map(word).join(" ")}.`;
    return { id: String(i), text, spans: [{ start: 0, end: name.length, label: random.pick(LABELS) }] };
  });
}

const TRIALS: Record<Kernel, Trial> = {
  script() {
    const documents = madeUp(60);
    return () => extractFeatures(documents, FEATURES, {});
  },
  crf() {
    const documents = madeUp(250);
    const design = extractFeatures(documents, FEATURES, {});
    const spans = documents.map((document) => document.spans);
    const gold = goldTags(design.text, spans, LABELS);
    const { problem } = poseProblem({ design, gold, labels: LABELS, documents: range(documents.length) }, 1);
    // Its memory is lent again to the next CRF that this thread trains, so the trial is only good until then.
    const objective = withHeap((heap) => new CrfObjective(heap, problem));
    return () => objective.evaluate();
  },
  neural() {
    const config = { ...DEFAULT_ENCODER.config, layers: 1, positions: 32 };
    return randomStepper(cpuBackend(), { config, pieces: 50, tags: 9, lengths: [32, 32] }, 1e6);
  },
};

/** Times the kernels on this thread. */
export class Stopwatch {
  private readonly now: Clock;
  private readonly trials: Record<Kernel, Trial>;
  private readonly ready = new Map<Kernel, () => unknown>();

  constructor(now: Clock, trials = TRIALS) {
    this.now = now;
    this.trials = trials;
  }

  /**
   * Repeats a kernel's trial for `window` milliseconds, and gives the mean time of one; the least would hide that the
   * core is shared. A slow device gets longer to make `least` rounds, since engines optimise by work done, not by time.
   */
  async time(kernel: Kernel, window: number, least = 0): Promise<number> {
    const trial = this.ready.get(kernel) ?? this.trials[kernel]();
    this.ready.set(kernel, trial);
    const start = this.now();
    let rounds = 0;
    let elapsed: number;
    do {
      await trial();
      rounds++;
      elapsed = this.now() - start;
    } while (elapsed < (rounds < least ? PATIENCE * window : window));
    return elapsed / rounds;
  }
}
