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
export interface Operations<T extends Tensor> {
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
