import type { Segmentable } from "../text/sentences.ts";
import type { Span } from "../text/spans.ts";

/** A trained model of any family. */
export interface Tagger {
  readonly labels: readonly string[];
  /** The predicted spans of each document. */
  tag(documents: readonly Segmentable[]): Span[][];
}

export interface TrainingSummary {
  /** The final value of what was minimised. */
  loss: number;
  parameters: number;
  /** Iterations of a batch optimiser, or epochs. */
  iterations: number;
}

/** Called after each iteration or epoch. */
export type TrainingListener = (iteration: number, loss: number) => void;
