// How training one M4 model grows with the corpus. Each size runs in a process of its own, to measure its peak memory.
import { execFileSync } from "node:child_process";
import { fileURLToPath } from "node:url";
import { sum } from "../src/lib/core/math.ts";
import { featureSet, M4 } from "../src/lib/features/families.ts";
import { learnLexicons } from "../src/lib/features/lexicons/learn.ts";
import { crfToFile } from "../src/lib/models/crf/file.ts";
import { trainCrf } from "../src/lib/models/crf/model.ts";
import { modelFiles } from "../src/lib/models/file.ts";
import { REPORT_COUNTS, radiologyReports } from "../synthetic-data/radiology/index.ts";
import { cpuSeconds, median } from "./clock.ts";

const SIZES = [10_000, 100_000];
/** Enough to fill the optimiser's history at the larger size. */
const ITERATIONS = 12;
const MOST_RATIO = 12;
const MOST_GIGABYTES = 3;

interface Measure {
  reports: number;
  "seconds an iteration": number;
  "seconds before the first": number;
  "peak GB": number;
}

function measure(reports: number): Measure {
  const documents = radiologyReports({ seed: 1, fraction: reports / sum(Object.values(REPORT_COUNTS)) });
  const lexicons = learnLexicons(["clusters"], documents);
  const times = [cpuSeconds()];
  const { model } = trainCrf(documents, featureSet(M4), lexicons, {
    settings: { maxIterations: ITERATIONS },
    onIteration: () => times.push(cpuSeconds()),
  });
  modelFiles(crfToFile(model));
  // An iteration now and then evaluates twice, so the median is that of one evaluation and one step.
  const steps = times.slice(2).map((time, i) => time - times[i + 1]);
  return {
    reports: documents.length,
    "seconds an iteration": Number(median(steps).toFixed(2)),
    "seconds before the first": Math.round(times[1] - times[0]),
    "peak GB": Number(((process.resourceUsage().maxRSS * 1024) / 1e9).toFixed(2)),
  };
}

export async function benchScale(): Promise<boolean> {
  const [small, large] = SIZES.map((size): Measure => {
    const script = [...process.execArgv, fileURLToPath(import.meta.url), String(size)];
    return JSON.parse(execFileSync(process.execPath, script, { encoding: "utf8" }));
  });
  const ratio = large["seconds an iteration"] / small["seconds an iteration"];
  console.log(
    `M4 on synthetic radiology reports: ten times as many take ${ratio.toFixed(1)} times as long an iteration.`,
  );
  console.table([small, large]);
  return ratio <= MOST_RATIO && large["peak GB"] <= MOST_GIGABYTES;
}

if (process.argv[1] === fileURLToPath(import.meta.url)) console.log(JSON.stringify(measure(Number(process.argv[2]))));
