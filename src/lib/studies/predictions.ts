import type { Span } from "../text/spans.ts";

/** The spans of some documents, in a form that is cheap to send and to keep. */
export interface Predictions {
  labels: string[];
  /** [documents]: how many spans each has. */
  lengths: Int32Array;
  /** [spans × 3]: start, end and label. */
  spans: Int32Array;
  /** Of a transformer, which more than one runtime can run. */
  taggedBy?: string;
}

export function packPredictions(documents: readonly Span[][], labels: readonly string[]): Predictions {
  return {
    labels: [...labels],
    lengths: Int32Array.from(documents, (spans) => spans.length),
    spans: Int32Array.from(documents.flat().flatMap(({ start, end, label }) => [start, end, labels.indexOf(label)])),
  };
}

export function unpackPredictions({ labels, lengths, spans }: Predictions): Span[][] {
  let at = -3;
  return Array.from(lengths, (length) =>
    Array.from({ length }, () => {
      at += 3;
      return { start: spans[at], end: spans[at + 1], label: labels[spans[at + 2]] };
    }),
  );
}
