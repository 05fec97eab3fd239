import { range } from "../src/lib/core/collections.ts";
import { type Document, labelsOf } from "../src/lib/corpus/corpus.ts";
import { crfsuiteText } from "../src/lib/features/crfsuite.ts";
import type { Design } from "../src/lib/features/design.ts";
import { extractFeatures } from "../src/lib/features/extract.ts";
import { featureSet, lexiconsNeeded, M4, M10 } from "../src/lib/features/families.ts";
import { goldTags } from "../src/lib/features/gold.ts";
import { learnLexicons } from "../src/lib/features/lexicons/learn.ts";
import { fitCrf } from "../src/lib/models/crf/fit.ts";
import { collectGarbage } from "../src/platform/node/cpu.ts";
import { cpuSeconds } from "./clock.ts";
import { benchCorpora } from "./corpora.ts";
import { pythonWith, runScript } from "./python.ts";

const LEAST_SPEED_UP = 10;
const WITHIN = 1.001;
/** Far below the default, so that our run ends at the optimum. Its path there is the same. */
const TOLERANCE = 1e-5;

interface Run {
  parameters: number;
  trace: { loss: number; seconds: number }[];
}

/** Both sides are timed from attributes in memory, so choosing the weights counts and making attributes does not. */
function trainOurs(design: Design, documents: Document[], labels: string[]): Run {
  const spans = documents.map((document) => document.spans);
  const gold = goldTags(design.text, spans, labels);
  const trace: Run["trace"] = [];
  collectGarbage();
  const started = cpuSeconds();
  const onIteration = (_: number, loss: number, isSketch: boolean): unknown =>
    // The loss of a sketch lies below the true one, so it cannot show that the goal is reached.
    trace.push({ loss: isSketch ? Infinity : loss, seconds: cpuSeconds() - started });
  const { summary } = fitCrf({
    design,
    gold,
    labels,
    documents: range(documents.length),
    settings: { tolerance: TOLERANCE },
    onIteration,
  });
  return { parameters: summary.parameters, trace };
}

function compare(title: string, runs: Run[], optimum: number): boolean {
  const [ours, native] = runs.map(({ parameters, trace }) => {
    const reached = trace.findIndex(({ loss }) => loss <= optimum * WITHIN);
    return { weights: parameters, iterations: reached + 1, seconds: Number(trace[reached]?.seconds.toFixed(2)) };
  });
  const speedUp = native.seconds / ours.seconds;
  console.log(`${title}: CPU time to within 0.1% of ${optimum.toFixed(2)}; ${speedUp.toFixed(1)} times faster`);
  console.table({ Spanbook: ours, CRFsuite: native });
  return speedUp >= LEAST_SPEED_UP && ours.weights === native.weights;
}

/** Trains M4 and M10 beside native CRFsuite. Returns whether the targets were met. */
export async function benchCrf(only?: string): Promise<boolean> {
  const python = pythonWith(["python-crfsuite"]);
  let met = true;
  for await (const { name, train } of benchCorpora(only)) {
    const labels = labelsOf(train);
    const lexicons = learnLexicons(lexiconsNeeded(M10), train);
    for (const [model, families] of Object.entries({ M4, M10 })) {
      const design = extractFeatures(train, featureSet(families), lexicons);
      const ours = trainOurs(design, train, labels);
      const optimum = ours.trace[ours.trace.length - 1].loss;
      const native = runScript<Run>(python, "crf.py", crfsuiteText(design, train, labels), String(optimum * WITHIN));
      met = compare(`${name}, ${model}`, [ours, native], optimum) && met;
    }
  }
  return met;
}
