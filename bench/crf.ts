import { execFileSync } from "node:child_process";
import { appendFileSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { sourceFiles } from "../src/cli/files.ts";
import { range } from "../src/lib/core/collections.ts";
import { type Document, labelsOf } from "../src/lib/corpus/corpus.ts";
import { loadCorpus } from "../src/lib/corpus/load.ts";
import { crfsuiteText } from "../src/lib/features/crfsuite.ts";
import type { Design } from "../src/lib/features/design.ts";
import { extractFeatures } from "../src/lib/features/extract.ts";
import { featureSet } from "../src/lib/features/families.ts";
import { goldTags } from "../src/lib/features/gold.ts";
import { fitCrf } from "../src/lib/models/crf/fit.ts";
import { cpuSeconds } from "./clock.ts";

const CORPORA = {
  MEDDOCAN: "../shared/corpora/meddocan/train/brat",
  "NCBI-disease": "../shared/corpora/ncbi-disease/conll/train.tsv",
};
const LEAST_SPEED_UP = 4;
const WITHIN = 1.001;

interface Run {
  parameters: number;
  trace: { loss: number; seconds: number }[];
}

/** Both sides are timed from attributes in memory, so choosing the weights counts and making attributes does not. */
function trainOurs(design: Design, documents: Document[], labels: string[]): Run {
  const spans = documents.map((document) => document.spans);
  const gold = goldTags(design.text, spans, labels);
  const trace: Run["trace"] = [];
  const started = cpuSeconds();
  const onIteration = (_: number, loss: number): unknown => trace.push({ loss, seconds: cpuSeconds() - started });
  const { summary } = fitCrf({ design, gold, labels, documents: range(documents.length), onIteration });
  return { parameters: summary.parameters, trace };
}

function trainNative(python: string, design: Design, documents: Document[], labels: string[]): Run {
  const folder = mkdtempSync(join(tmpdir(), "spanbook-"));
  try {
    const file = join(folder, "train.txt");
    for (const text of crfsuiteText(design, documents, labels)) appendFileSync(file, text);
    return JSON.parse(execFileSync(python, ["-B", "bench/crf.py", file], { encoding: "utf8" }));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Trains NG + PS + WS beside native CRFsuite. Returns whether the targets were met. */
export async function benchCrf(python: string): Promise<boolean> {
  let met = true;
  for (const [name, path] of Object.entries(CORPORA)) {
    if (!existsSync(path)) {
      console.log(`Skipping ${name}: ${path} is not there.`);
      continue;
    }
    const { documents } = await loadCorpus(await sourceFiles([path]));
    const labels = labelsOf(documents);
    const design = extractFeatures(documents, featureSet(["NG", "PS", "WS"]), {});
    const runs = [trainOurs(design, documents, labels), trainNative(python, design, documents, labels)];
    const objectives = runs.map(({ trace }) => trace[trace.length - 1].loss);
    const goal = Math.min(...objectives) * WITHIN;
    const [ours, native] = runs.map(({ parameters, trace }, side) => {
      const reached = trace.findIndex(({ loss }) => loss <= goal);
      const seconds = Number(trace[reached]?.seconds.toFixed(2));
      return { weights: parameters, objective: Number(objectives[side].toFixed(2)), iterations: reached + 1, seconds };
    });
    const speedUp = native.seconds / ours.seconds;
    console.log(`${name}: CPU time to within 0.1% of the final objective; ${speedUp.toFixed(1)} times faster`);
    console.table({ Spanbook: ours, CRFsuite: native });
    met &&= speedUp >= LEAST_SPEED_UP && ours.weights === native.weights;
  }
  return met;
}
