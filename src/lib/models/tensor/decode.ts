import type { Matrix } from "./backend.ts";
import { cpuBackend } from "./cpu.ts";

/** A sentence's tags, and the probability of each. */
export interface TagPath {
  tags: Int32Array;
  probabilities: Float32Array;
  /** [tokens × tags]: the probability of every tag. */
  marginals: Float32Array;
}

export type PathDecoder = (emissions: Float32Array) => TagPath;

/** Finds the best path through a sentence's [tokens × tags] emissions, with each tag's marginal under the CRF. */
export function pathDecoder(transitions: Matrix): PathDecoder {
  const backend = cpuBackend({ plain: true });
  const moves = backend.parameter(transitions);
  const { columns } = transitions;
  return (values) =>
    backend.evaluate(() => {
      const rows = values.length / columns;
      const emissions = backend.parameter({ rows, columns, values });
      const tags = backend.viterbi(emissions, moves, [rows]);
      // The loss's gradient at each tag is that tag's marginal, less 1 on the path.
      backend.differentiate(() => backend.crfLoss(emissions, moves, [rows], tags));
      const marginals = backend.readGradient(emissions).values.slice();
      const probabilities = Float32Array.from(tags, (tag, row) => ++marginals[row * columns + tag]);
      return { tags, probabilities, marginals };
    });
}
