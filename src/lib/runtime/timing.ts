import { range } from "../core/collections.ts";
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

/** Milliseconds of the trial on the core that the cost models are fitted to. Measure it again with those. */
export const TYPICAL_TRIAL = 8.6;
/** A timing lasts this many milliseconds and rounds at least, since engines optimise by work done. */
const LEAST = { milliseconds: 100, rounds: 6 };
const LABELS = ["A", "B", "C", "D"];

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

/** Each call of the result trains a CRF and a transformer a little, for about as long each. */
function trainingTrial(): () => Promise<unknown> {
  const documents = madeUp(250);
  const design = extractFeatures(documents, featureSet(["NG", "PS", "WS"]), {});
  const spans = documents.map((document) => document.spans);
  const gold = goldTags(design.text, spans, LABELS);
  const { problem } = poseProblem({ design, gold, labels: LABELS, documents: range(documents.length) }, 1);
  // Its memory is lent again to the next CRF that this thread trains, so the trial is only good until then.
  const objective = withHeap((heap) => new CrfObjective(heap, problem));
  const config = { ...DEFAULT_ENCODER.config, layers: 1, positions: 32 };
  const step = randomStepper(cpuBackend(), { config, pieces: 50, tags: 9, lengths: [32, 32] }, 1e6);
  return () => {
    for (let i = 0; i < 10; i++) objective.evaluate();
    return step();
  };
}

/** Times a small piece of real work on this thread. */
export class Stopwatch {
  private readonly now: Clock;
  private trial?: () => Promise<unknown>;

  constructor(now: Clock) {
    this.now = now;
  }

  /** By the mean time of a round; the least would hide that the core is shared. */
  async slowness(): Promise<number> {
    this.trial ??= trainingTrial();
    const start = this.now();
    let rounds = 0;
    for (; rounds < LEAST.rounds || this.now() - start < LEAST.milliseconds; rounds++) await this.trial();
    return (this.now() - start) / rounds / TYPICAL_TRIAL;
  }
}
