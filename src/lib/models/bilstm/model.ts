import { z } from "zod";
import type { Matrix, Tensor } from "../tensor/backend.ts";

/** Goes up whenever the same input would train a different model. */
export const BILSTM_VERSION = 1;

export const Settings = z.object({
  /** LSTM units in each direction. */
  hidden: z.int().min(4).max(1024).multipleOf(4),
  /** The share of the LSTM's inputs and outputs that is zeroed in training. */
  dropout: z.number().min(0).max(0.9),
  /** The chance that a word seen once in training is read as unknown, so that the unknown vector is learned too. */
  wordDropout: z.number().min(0).max(1),
  learningRate: z.number().positive().max(1),
  /** Multiplies the learning rate after each epoch. */
  decay: z.number().positive().max(1),
  /** Sentences in a step. */
  batchSize: z.int().min(1).max(256),
  clipNorm: z.number().positive(),
  maxEpochs: z.int().min(1),
  /** Epochs without a better development score before training stops. */
  patience: z.int().min(1),
  /** An epoch repeats a small training set until it has made this many steps. */
  minimumSteps: z.int().min(1),
  /** Longer sentences are cut into overlapping windows of this many tokens. */
  window: z.int().min(8).max(1024),
});

export type BilstmSettings = z.infer<typeof Settings>;

export const BILSTM_DEFAULTS: Readonly<BilstmSettings> = {
  hidden: 100,
  dropout: 0.3,
  wordDropout: 0.5,
  learningRate: 0.01,
  decay: 0.8,
  batchSize: 16,
  clipNorm: 5,
  maxEpochs: 10,
  patience: 3,
  minimumSteps: 50,
  window: 200,
};

export const WEIGHT_NAMES = [
  "embeddings",
  "forwardInput",
  "forwardRecurrent",
  "forwardBias",
  "backwardInput",
  "backwardRecurrent",
  "backwardBias",
  "output",
  "outputBias",
  "transitions",
] as const;

type WeightName = (typeof WEIGHT_NAMES)[number];
export type Weights<T> = Record<WeightName, T>;

export function weightsFrom<T>(make: (name: WeightName) => T): Weights<T> {
  return Object.fromEntries(WEIGHT_NAMES.map((name) => [name, make(name)])) as Weights<T>;
}

/** Row 0 of the embeddings is the unknown word's, and word k of the vocabulary has row k + 1. */
export function weightShapes(words: number, dimensions: number, hidden: number, labels: number): Weights<Tensor> {
  const tags = 2 * labels + 1;
  const gates = (rows: number): Tensor => ({ rows, columns: 4 * hidden });
  return {
    embeddings: { rows: words + 1, columns: dimensions },
    forwardInput: gates(dimensions),
    forwardRecurrent: gates(hidden),
    forwardBias: gates(1),
    backwardInput: gates(dimensions),
    backwardRecurrent: gates(hidden),
    backwardBias: gates(1),
    output: { rows: 2 * hidden, columns: tags },
    outputBias: { rows: 1, columns: tags },
    transitions: { rows: tags + 2, columns: tags },
  };
}

/** Plain data, which can be hashed and sent to a worker. */
export interface BilstmModel {
  kind: "bilstm";
  labels: string[];
  vocabulary: string[];
  settings: BilstmSettings;
  tokeniserVersion: number;
  weights: Weights<Matrix>;
}
