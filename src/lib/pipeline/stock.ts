import { radiologyReports } from "../../../synthetic-data/radiology/index.ts";
import { Random } from "../core/random.ts";
import type { Document } from "../corpus/corpus.ts";
import { groupShuffleSplit, splitUnits } from "../corpus/splits.ts";
import { featureSet } from "../features/families.ts";
import { crf } from "../models/crf/kind.ts";
import type { TrainingContext } from "../models/kind.ts";
import { type Calibration, calibrate } from "./calibrate.ts";
import { type OpenModel, openModel } from "./model.ts";
import { fitModel, trainerOf } from "./train.ts";

const SEED = 1;
const FRACTION = 0.2;
const FEATURES = featureSet(["NG", "WS", "WRE"], { equalWindows: true });
/** Beyond this, precision on the development reports falls away. */
const RECALL = 0.99;
/** Training to convergence takes over twice as long, and does no better on the development reports. */
const ITERATIONS = 40;

/** Generated radiology reports in three parts that share no patient. */
export function stockReports(): Record<"training" | "development" | "measuring", Document[]> {
  const reports = radiologyReports({ seed: SEED, fraction: FRACTION });
  const parts = groupShuffleSplit(splitUnits(reports, true), [3, 1, 1], new Random(SEED, "stock"));
  const [training, development, measuring] = parts.map((part) => part.map((i) => reports[i]));
  return { training, development, measuring };
}

/** Trains a de-identifier from nothing, with the same result every time. */
export async function stockModel({
  resources,
  onProgress,
}: TrainingContext): Promise<{ model: OpenModel; calibration: Calibration }> {
  onProgress({ status: "Generating synthetic reports", fraction: 0 });
  const { training, ...parts } = stockReports();
  const { model: trained } = await fitModel(
    { kind: crf, trainer: await trainerOf(crf), isTuned: false },
    { features: FEATURES, lexicons: {}, settings: { maxIterations: ITERATIONS } },
    { train: training, dev: [] },
    {
      resources,
      onProgress: ({ point }) =>
        onProgress({ status: "Training the stock model", fraction: 0.2 + (0.6 * (point?.step ?? 0)) / ITERATIONS }),
    },
  );
  onProgress({ status: "Setting the threshold and measuring leaks", fraction: 0.8 });
  const model = await openModel(trained, resources);
  const { calibration, card } = await calibrate(model, parts, RECALL);
  return { model: { ...model, card }, calibration };
}
