import type { PickedFile } from "../../cells/corpus-store.ts";
import { decimal } from "../../core/wording.ts";
import type { Document } from "../../corpus/corpus.ts";
import type { PickedEncoder } from "../../models/transformer/picked.ts";
import type { Calibration } from "../../redaction/calibrate.ts";
import type { Family, TrainingSettings } from "./parameters.ts";

/** All that a training worker is given. */
export interface TrainingJob {
  family: Family;
  settings: TrainingSettings;
  train: Document[];
  dev: Document[];
  unlabelled: Document[];
  /** For a new model that has one. */
  encoder?: PickedEncoder;
  /** The saved model to train further. */
  from?: PickedFile[];
  terms: string[];
}

/** News of long work. A point joins the curve of its title; `html` has every string escaped. */
export interface News {
  status?: string;
  fraction?: number;
  point?: { title: string; unit: string; step: number; steps?: number; loss: number };
  fact?: [term: string, value: string];
  html?: string;
}

export type Listener = (news: News) => unknown;

export interface Stock {
  file: PickedFile;
  calibration: Calibration;
  trainingDocuments: number;
}

export function iterationReporter(tell: Listener, title = "Training loss"): (step: number, loss: number) => void {
  return (step, loss) =>
    void tell({ status: `Iteration ${step}, loss ${decimal(loss)}`, point: { title, unit: "Iteration", step, loss } });
}
