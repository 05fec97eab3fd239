import type { Matrix } from "./backend.ts";

/** The first score of a transition that BIO forbids. Data can still outweigh it. */
const UNLIKELY = -4;

/** A CRF's transitions over `tags` BIO tags, of which the first keep their scores from `old`. */
export function extendedTransitions(old: Matrix, tags: number): Matrix {
  const known = old.columns;
  const values = new Float32Array((tags + 2) * tags).map((_, at) => {
    const [from, to] = [Math.floor(at / tags), at % tags];
    if (to < known && from < known) return old.values[from * known + to];
    if (to < known && from >= tags) return old.values[(from - tags + known) * known + to];
    const isInside = to > 0 && to % 2 === 0;
    return isInside && from !== tags + 1 && from !== to && from !== to - 1 ? UNLIKELY : 0;
  });
  return { rows: tags + 2, columns: tags, values };
}
