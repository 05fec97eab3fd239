/** A matrix of 32-bit floats. Its values belong to the back end that made it. */
export interface Tensor {
  readonly rows: number;
  readonly columns: number;
}

/** A matrix as plain, row-major data. */
export interface Matrix extends Tensor {
  readonly values: Float32Array;
}

/** Gates are in PyTorch's order: input, forget, candidate, output. The number of units is a multiple of 4. */
export interface LstmWeights<T> {
  /** [inputs × 4·units] */
  input: T;
  /** [units × 4·units] */
  recurrent: T;
  /** [1 × 4·units] */
  bias: T;
}

/**
 * What models are written in. A batch is one row per token, sentence after sentence with no padding; `lengths` says
 * how many rows each sentence has, and none is zero.
 */
interface Operations<T extends Tensor> {
  /** The rows of `table` at `ids`. */
  gather(table: T, ids: Int32Array): T;
  /** x · weights + bias */
  linear(x: T, weights: T, bias: T): T;
  /** The columns of `left`, then those of `right`. */
  concat(left: T, right: T): T;
  /** Zeroes a share `rate` of the values, chosen by `seed`, and scales the rest up to keep the mean. */
  dropout(x: T, rate: number, seed: number): T;
  /** Each token's state, after reading its sentence up to it from the start or from the end. */
  lstm(x: T, lengths: readonly number[], weights: LstmWeights<T>, direction: "forward" | "backward"): T;
  /**
   * [sentences × 1] The negative log-likelihood of `tags`. Transitions are [(tags + 2) × tags]: from each tag, then
   * from the start of a sentence, then to its end.
   */
  crfLoss(emissions: T, transitions: T, lengths: readonly number[], tags: Int32Array): T;
  /** The best tag of each row. */
  viterbi(emissions: T, transitions: T, lengths: readonly number[]): Int32Array;
}

export interface Optimiser {
  /** Moves the parameters against their gradients, and clears those. */
  step(learningRate: number): void;
}

export interface Backend<T extends Tensor> extends Operations<T> {
  /** For run records: results from different back ends agree only within a tolerance. */
  readonly name: string;
  /** A tensor that lasts. A `sparse` one is read only by `gather`, and a step moves only the rows that were read. */
  parameter(matrix: Matrix, options?: { sparse?: boolean }): T;
  read(tensor: T): Matrix;
  readGradient(parameter: T): Matrix;
  /** Runs operations without gradients. Their tensors are freed afterwards. */
  evaluate<Result>(run: () => Result): Result;
  /** Returns the mean of the values that `losses` gives, and adds that mean's gradient to each parameter's. */
  differentiate(losses: () => T): number;
  /** Adam, with the gradients first scaled down together to a norm of at most `clipNorm`. */
  adam(parameters: readonly T[], clipNorm: number): Optimiser;
}

/** What a transformer is written in. Batches are laid out as for `Operations`. */
export interface EncoderOperations<T extends Tensor> extends Pick<Operations<T>, "gather" | "dropout" | "crfLoss"> {
  /** x · weightsᵀ + bias, with the weights [outputs × inputs] as PyTorch keeps them. */
  project(x: T, weights: T, bias: T): T;
  add(left: T, right: T): T;
  /** Brings each row to mean 0 and variance 1, then scales and shifts it. The columns are a multiple of 4. */
  layerNorm(x: T, gain: T, bias: T, epsilon: number): T;
  /** x · Φ(x), not its approximation by tanh. */
  gelu(x: T): T;
  /** Scaled dot-product attention within each sentence. Each head has its own run of columns. */
  attention(queries: T, keys: T, values: T, options: AttentionOptions): T;
  /** [rows × 1] The negative log of the softmax of each row at its target. */
  crossEntropy(logits: T, targets: Int32Array): T;
}

export interface AttentionOptions {
  lengths: readonly number[];
  heads: number;
  /** The share of attention weights that is dropped, chosen by `seed`. */
  rate: number;
  seed: number;
}

export interface Trainable<T> {
  tensor: T;
  /** Weight decay, as a share of the learning rate. */
  decay: number;
  /** Multiplies the learning rate. */
  boost: number;
}

export type Awaitable<Value> = Value | Promise<Value>;

/** A parameter's state is its weights and their two moments. It is given as by `view`. */
export interface AdamW<T> extends Optimiser {
  state(parameter: T): Awaitable<Float32Array[]>;
  restore(parameter: T, state: readonly Float32Array[]): void;
}

/** A back end whose results may have to be waited for, as a GPU's do. Wait for each before the next call. */
export interface EncoderBackend<T extends Tensor = Tensor>
  extends EncoderOperations<T>,
    Pick<Backend<T>, "name" | "parameter"> {
  read(tensor: T): Awaitable<Matrix>;
  /** Its values, without a copy where that can be. They hold only until the next operation or step. */
  view(tensor: T): Awaitable<Float32Array>;
  /** The values that `run` gives, without gradients. Its tensors are freed afterwards. */
  compute(run: () => T): Awaitable<Matrix>;
  /** As `Backend`'s, with the gradient multiplied by `weight`. A CRF loss may only be the last operation. */
  differentiate(losses: () => T, weight?: number): Awaitable<number>;
  /** AdamW, with the gradients first scaled down together to a norm of at most `clipNorm`. */
  adamW(parameters: readonly Trainable<T>[], clipNorm: number, stepsDone?: number): AdamW<T>;
  /** Frees what the garbage collector cannot. The back end must not be used again. */
  dispose(): Awaitable<void>;
}
