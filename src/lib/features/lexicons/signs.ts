import { fittedValues, type WordVectors } from "./vectors.ts";

export interface VectorSigns {
  words: string[];
  dimensions: number;
  /** [words × dimensions]: 1, -1 or 0. */
  signs: Int32Array;
}

/** Per dimension: 1 above the mean of its positive values, -1 below the mean of its negative ones, else 0. */
export function vectorSigns(vectors: WordVectors): VectorSigns {
  const { words, dimensions, values } = vectors;
  const fitted = fittedValues(vectors);
  const signs = new Int32Array(values.length);
  for (let dimension = 0; dimension < dimensions; dimension++) {
    for (const sign of [1, -1]) {
      let total = 0;
      let count = 0;
      for (let at = dimension; at < fitted.length; at += dimensions) {
        if (sign * fitted[at] <= 0) continue;
        total += sign * fitted[at];
        count++;
      }
      for (let at = dimension; at < values.length; at += dimensions)
        if (sign * values[at] > total / count) signs[at] = sign;
    }
  }
  return { words, dimensions, signs };
}
