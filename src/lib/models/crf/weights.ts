/** Which attribute-state pairs have a weight. A state is a position in the model's list of tags. */
export interface WeightTable {
  /** [attributes + 1]: each attribute's first weight. */
  starts: Int32Array;
  /** [weights]: ascending within an attribute. */
  states: Int32Array;
}

/** A CRF over numbered attributes: those of one `Design`, or those that a saved model names. */
export interface CrfWeights extends WeightTable {
  labels: string[];
  /** [states]: the BIO tag numbers that training saw, ascending. */
  tags: number[];
  /** [weights] */
  values: Float32Array;
  /** [states × states], from row to column. */
  transitions: Float32Array;
}

/** The same CRF with other attributes: `sources[a]` is attribute a's number in `weights`, or -1 when it has none. */
export function selectAttributes(weights: CrfWeights, sources: ArrayLike<number>): CrfWeights {
  const starts = new Int32Array(sources.length + 1);
  for (let a = 0; a < sources.length; a++) {
    const source = sources[a];
    starts[a + 1] = starts[a] + (source < 0 ? 0 : weights.starts[source + 1] - weights.starts[source]);
  }
  const states = new Int32Array(starts[sources.length]);
  const values = new Float32Array(states.length);
  for (let a = 0; a < sources.length; a++) {
    for (let to = starts[a]; to < starts[a + 1]; to++) {
      const from = weights.starts[sources[a]] + to - starts[a];
      states[to] = weights.states[from];
      values[to] = weights.values[from];
    }
  }
  return { ...weights, starts, states, values };
}

export function parameterCount({ values, transitions }: CrfWeights): number {
  return values.length + transitions.length;
}
