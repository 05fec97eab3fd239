import { range } from "../../core/collections.ts";
import type { Vocabulary } from "./wordpiece.ts";

/** Row-major, and shaped as in PyTorch: a dense layer's weight is [outputs, inputs]. */
export interface Weight {
  shape: number[];
  values: Float32Array;
}

/** A BERT with absolute positions and the exact (erf) GELU. */
export interface EncoderConfig {
  layers: number;
  hidden: number;
  heads: number;
  intermediate: number;
  /** The most pieces in a window. */
  positions: number;
  /** The row of the position embeddings that a window's first piece takes, if not 0. */
  firstPosition?: number;
  /** 0 for an architecture that has none. */
  tokenTypes: number;
  layerNormEpsilon: number;
  hiddenDropout: number;
  attentionDropout: number;
}

/** A pretrained encoder of any of the architectures, as plain data. */
export interface Encoder extends Vocabulary {
  name: string;
  /** Its architecture's `model_type`, if not "bert". */
  modelType?: string;
  config: EncoderConfig;
  /** By BERT's names without "bert.", whatever the architecture: all of `encoderShapes`, and all or none of `maskedLmShapes`. */
  weights: Record<string, Weight>;
}

/** An encoder with a CRF head, which reads each token's first piece. */
export interface TransformerModel {
  kind: "transformer";
  encoder: Encoder;
  labels: string[];
  /** [tags, hidden] and [tags], over `tagNames(labels)`. */
  classifier: { weight: Weight; bias: Weight };
  /** [tags + 2, tags]: from each tag, then from the start of a sentence, then to its end. */
  transitions: Weight;
  /** Set where nothing else holds these weights, so that training them further may overwrite them. */
  isFresh?: true;
}

export type Shapes = Record<string, number[]>;

export const WORD_EMBEDDINGS = "embeddings.word_embeddings.weight";
export const MASKED_LM_BIAS = "cls.predictions.bias";

function dense(name: string, outputs: number, inputs: number): Shapes {
  return { [`${name}.weight`]: [outputs, inputs], [`${name}.bias`]: [outputs] };
}

function norm(name: string, size: number): Shapes {
  return { [`${name}.LayerNorm.weight`]: [size], [`${name}.LayerNorm.bias`]: [size] };
}

export function encoderShapes(config: EncoderConfig, pieces: number): Shapes {
  const { hidden, intermediate } = config;
  const layers = range(config.layers).map((layer) => ({
    ...dense(`encoder.layer.${layer}.attention.self.query`, hidden, hidden),
    ...dense(`encoder.layer.${layer}.attention.self.key`, hidden, hidden),
    ...dense(`encoder.layer.${layer}.attention.self.value`, hidden, hidden),
    ...dense(`encoder.layer.${layer}.attention.output.dense`, hidden, hidden),
    ...norm(`encoder.layer.${layer}.attention.output`, hidden),
    ...dense(`encoder.layer.${layer}.intermediate.dense`, intermediate, hidden),
    ...dense(`encoder.layer.${layer}.output.dense`, hidden, intermediate),
    ...norm(`encoder.layer.${layer}.output`, hidden),
  }));
  const embeddings = {
    [WORD_EMBEDDINGS]: [pieces, hidden],
    "embeddings.position_embeddings.weight": [(config.firstPosition ?? 0) + config.positions, hidden],
    ...(config.tokenTypes > 0 && { "embeddings.token_type_embeddings.weight": [config.tokenTypes, hidden] }),
    ...norm("embeddings", hidden),
  };
  return Object.assign(embeddings, ...layers);
}

/** The head's output matrix is tied to the word embeddings, so it has no entry of its own. */
export function maskedLmShapes({ hidden }: EncoderConfig, pieces: number): Shapes {
  return {
    ...dense("cls.predictions.transform.dense", hidden, hidden),
    ...norm("cls.predictions.transform", hidden),
    [MASKED_LM_BIAS]: [pieces],
  };
}

export function hasMaskedLmHead({ weights }: Encoder): boolean {
  return MASKED_LM_BIAS in weights;
}

export function sizeOf(shape: readonly number[]): number {
  return shape.reduce((product, length) => product * length, 1);
}
