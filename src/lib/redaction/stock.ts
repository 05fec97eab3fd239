import { radiologyReports } from "../../../synthetic-data/radiology/index.ts";
import { Random } from "../core/random.ts";
import type { Document } from "../corpus/corpus.ts";
import { groupShuffleSplit, splitUnits } from "../corpus/splits.ts";
import { featureSet } from "../features/families.ts";
import { type CrfModel, trainCrf } from "../models/crf/model.ts";
import { type Calibration, calibrate } from "./calibrate.ts";

interface StockModel {
  model: CrfModel;
  calibration: Calibration;
  trainingDocuments: number;
  /** Every document behind the model and its figures is generated. */
  synthetic: true;
}

const SEED = 1;
const FRACTION = 0.2;
const FEATURES = featureSet(["NG", "WS", "WRE"], { equalWindows: true });
/** Beyond this, precision on the development reports falls away. */
const RECALL = 0.995;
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
export function stockModel(onProgress: (message: string, fraction: number) => void = () => {}): StockModel {
  onProgress("Generating synthetic reports", 0);
  const { training, ...parts } = stockReports();
  const onIteration = (iteration: number): void =>
    onProgress("Training the stock model", 0.2 + 0.6 * (iteration / ITERATIONS));
  onIteration(0);
  const { model } = trainCrf(training, FEATURES, {}, { onIteration, settings: { maxIterations: ITERATIONS } });
  onProgress("Setting the threshold and measuring leaks", 0.8);
  const calibration = calibrate(model, parts, RECALL);
  return { model, calibration, trainingDocuments: training.length, synthetic: true };
}
