import { range } from "../../../core/collections.ts";
import { InputError } from "../../../core/errors.ts";
import type { Random } from "../../../core/random.ts";
import type { AdamW, EncoderBackend, Matrix, Tensor } from "../../tensor/backend.ts";
import { type EncoderConfig, MASKED_LM_BIAS, type Weight, WORD_EMBEDDINGS } from "../encoder.ts";
import type { KeptRows } from "./kept-rows.ts";
import type { StageSettings } from "./settings.ts";

export const TRANSITIONS = "crf.transitions";

/** Windows laid end to end. */
export interface Batch {
  /** [pieces] */
  ids: Int32Array;
  lengths: number[];
  /** The pieces that the head reads, counted from the start of the batch. */
  picked: Int32Array;
}

export interface MaskedBatch extends Batch {
  /** What was at each picked place. */
  targets: Int32Array;
}

export interface TaggingBatch extends Batch {
  /** The tag of each picked piece. */
  targets: Int32Array;
  /** How many of the picked pieces each window has. */
  tokens: number[];
}

interface Dropout {
  rate: number;
  nextSeed(): number;
}

const NO_DROPOUT: Dropout = { rate: 0, nextSeed: () => 0 };

export function dropoutOf(rate: number, random: Random): Dropout {
  return { rate, nextSeed: () => random.uint32() };
}

export function matrixOf({ shape, values }: Weight): Matrix {
  return { rows: shape.length === 1 ? 1 : shape[0], columns: shape[shape.length - 1], values };
}

/** An encoder's weights on a back end, with those of a tagging or a masked-LM head, and what is computed from them. */
export class Network<T extends Tensor = Tensor> {
  readonly backend: EncoderBackend<T>;
  readonly config: EncoderConfig;
  readonly tensors: Record<string, T> = {};
  private readonly kept?: KeptRows;

  /** With `kept` it knows only those pieces, and a masked-LM head chooses among them. */
  constructor(backend: EncoderBackend<T>, config: EncoderConfig, weights: Record<string, Weight>, kept?: KeptRows) {
    if (config.hidden % 4 !== 0) {
      throw new InputError(`This encoder is ${config.hidden} wide.`, "Use one whose width is a multiple of 4.");
    }
    this.backend = backend;
    this.config = config;
    this.kept = kept;
    const isTied = MASKED_LM_BIAS in weights;
    for (const [name, weight] of Object.entries(weights)) {
      const matrix = matrixOf(this.held(name, weight));
      this.tensors[name] = backend.parameter(matrix, { sparse: name === WORD_EMBEDDINGS && !isTied });
    }
  }

  /** Only the matrices of dense layers decay. */
  optimiser(
    { weightDecay, headBoost, clipNorm }: Pick<StageSettings, "weightDecay" | "headBoost" | "clipNorm">,
    stepsDone = 0,
  ): AdamW<T> {
    const parameters = Object.entries(this.tensors).map(([name, tensor]) => ({
      tensor,
      decay: /(query|key|value|dense|classifier)\.weight$/.test(name) ? weightDecay : 0,
      boost: /^(embeddings|encoder)\./.test(name) ? 1 : headBoost,
    }));
    return this.backend.adamW(parameters, clipNorm, stepsDone);
  }

  /** The part of a whole weight that is on the back end. */
  held(name: string, whole: Weight): Weight {
    return this.kept?.cut(name, whole) ?? whole;
  }

  /** Overwrites that part. */
  putBack(name: string, values: Float32Array, whole: Weight): void {
    if (this.kept) this.kept.paste(name, values, whole);
    else whole.values.set(values);
  }

  async readInto(weights: Record<string, Weight>): Promise<void> {
    for (const [name, tensor] of Object.entries(this.tensors)) {
      this.putBack(name, await this.backend.view(tensor), weights[name]);
    }
  }

  /** [picked × tags] */
  emissions(batch: Batch, dropout = NO_DROPOUT): T {
    return this.dense("classifier", this.dropped(this.states(batch, dropout), dropout));
  }

  /** [windows × 1] */
  taggingLosses(batch: TaggingBatch, dropout = NO_DROPOUT): T {
    return this.backend.crfLoss(this.emissions(batch, dropout), this.tensors[TRANSITIONS], batch.tokens, batch.targets);
  }

  /** [picked × vocabulary] */
  pieceLogits(batch: Batch, dropout = NO_DROPOUT): T {
    const { backend, tensors } = this;
    const head = "cls.predictions.transform";
    const states = this.norm(head, backend.gelu(this.dense(`${head}.dense`, this.states(batch, dropout))));
    return backend.project(states, tensors[WORD_EMBEDDINGS], tensors[MASKED_LM_BIAS]);
  }

  /** [picked × 1] */
  maskedLosses(batch: MaskedBatch, dropout = NO_DROPOUT): T {
    return this.backend.crossEntropy(this.pieceLogits(batch, dropout), this.rows(batch.targets));
  }

  private rows(ids: Int32Array): Int32Array {
    return this.kept?.rows(ids) ?? ids;
  }

  /** [picked × hidden] */
  private states({ ids, lengths, picked }: Batch, dropout: Dropout): T {
    const { backend, config, tensors } = this;
    const words = backend.gather(tensors[WORD_EMBEDDINGS], this.rows(ids));
    const positions = backend.gather(
      tensors["embeddings.position_embeddings.weight"],
      Int32Array.from(lengths.flatMap(range), (place) => place + (config.firstPosition ?? 0)),
    );
    const types = tensors["embeddings.token_type_embeddings.weight"];
    const typed = types ? backend.add(words, backend.gather(types, new Int32Array(ids.length))) : words;
    let x = this.dropped(this.norm("embeddings", backend.add(typed, positions)), dropout);
    for (let layer = 0; layer < config.layers; layer++) {
      const name = `encoder.layer.${layer}`;
      const [queries, keys, values] = ["query", "key", "value"].map((part) =>
        this.dense(`${name}.attention.self.${part}`, x),
      );
      const options = { lengths, heads: config.heads, rate: dropout.rate, seed: dropout.nextSeed() };
      const attended = backend.attention(queries, keys, values, options);
      // After the last attention no piece reads another, so only the picked ones go on.
      const needed = (rows: T): T => (layer === config.layers - 1 ? backend.gather(rows, picked) : rows);
      x = this.residual(`${name}.attention.output`, needed(attended), needed(x), dropout);
      x = this.residual(`${name}.output`, backend.gelu(this.dense(`${name}.intermediate.dense`, x)), x, dropout);
    }
    return x;
  }

  private residual(name: string, change: T, x: T, dropout: Dropout): T {
    return this.norm(name, this.backend.add(this.dropped(this.dense(`${name}.dense`, change), dropout), x));
  }

  private dense(name: string, x: T): T {
    return this.backend.project(x, this.tensors[`${name}.weight`], this.tensors[`${name}.bias`]);
  }

  private norm(name: string, x: T): T {
    const [gain, bias] = ["weight", "bias"].map((part) => this.tensors[`${name}.LayerNorm.${part}`]);
    return this.backend.layerNorm(x, gain, bias, this.config.layerNormEpsilon);
  }

  private dropped(x: T, { rate, nextSeed }: Dropout): T {
    return this.backend.dropout(x, rate, nextSeed());
  }
}
