import type { Random } from "../../core/random.ts";
import type { Backend, Matrix, Optimiser, Tensor } from "../tensor/backend.ts";
import { type Weights, weightsFrom } from "./model.ts";

/** Sentences laid end to end. */
export interface SentenceBatch {
  /** [tokens] Rows of the embeddings. */
  words: Int32Array;
  lengths: number[];
}

/** The BiLSTM-CRF's weights on a back end, and what is computed from them. */
export class BilstmNetwork<T extends Tensor> {
  readonly backend: Backend<T>;
  readonly weights: Weights<T>;

  constructor(backend: Backend<T>, weights: Weights<Matrix>) {
    this.backend = backend;
    this.weights = weightsFrom((name) => backend.parameter(weights[name], { sparse: name === "embeddings" }));
  }

  optimiser(clipNorm: number): Optimiser {
    return this.backend.adam(Object.values(this.weights), clipNorm);
  }

  /** Returns the mean loss of a sentence, and leaves its gradient for the optimiser. */
  learn(batch: SentenceBatch, tags: Int32Array, dropout: number, random: Random): number {
    const { backend, weights } = this;
    return backend.differentiate(() => {
      const emissions = this.emissions(batch, (x) => backend.dropout(x, dropout, random.uint32()));
      return backend.crfLoss(emissions, weights.transitions, batch.lengths, tags);
    });
  }

  predict(batch: SentenceBatch): Int32Array {
    const { backend, weights } = this;
    return backend.evaluate(() => backend.viterbi(this.emissions(batch), weights.transitions, batch.lengths));
  }

  /** [tokens × tags] */
  tagScores(batch: SentenceBatch): Float32Array {
    return this.backend.evaluate(() => this.backend.read(this.emissions(batch)).values);
  }

  read(): Weights<Matrix> {
    return weightsFrom((name) => this.backend.read(this.weights[name]));
  }

  /** [tokens × tags] */
  private emissions({ words, lengths }: SentenceBatch, drop = (x: T): T => x): T {
    const { backend, weights } = this;
    const vectors = drop(backend.gather(weights.embeddings, words));
    const [forward, backward] = (["forward", "backward"] as const).map((way) => {
      const lstm = {
        input: weights[`${way}Input`],
        recurrent: weights[`${way}Recurrent`],
        bias: weights[`${way}Bias`],
      };
      return backend.lstm(vectors, lengths, lstm, way);
    });
    return backend.linear(drop(backend.concat(forward, backward)), weights.output, weights.outputBias);
  }
}
