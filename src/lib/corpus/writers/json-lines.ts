import { fragmentsOf, surfaceOf } from "../../text/entities.ts";
import type { Extent } from "../../text/spans.ts";
import type { Document } from "../corpus.ts";
import { codePointOffsets } from "../offsets/counting.ts";

/** One document a line, with offsets in code points. It holds everything, so it loads again as the same documents. */
export function toJsonLines(documents: readonly Document[]): string {
  // Some readers take these three for line ends, and JSON.stringify leaves them bare.
  const escaped = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return documents
    .map((each) => `${JSON.stringify(recordOf(each)).replace(/[\x85\u2028\u2029]/g, escaped)}\n`)
    .join("");
}

function recordOf({ id, text, spans, patient, type, split, anonymous, sentences }: Document): object {
  const offset = codePointOffsets(text);
  const pair = ({ start, end }: Extent): number[] => [offset(start), offset(end)];
  return {
    id,
    text,
    spans: spans.map((span) => ({
      start: offset(span.start),
      end: offset(span.end),
      label: span.label,
      text: surfaceOf(text, fragmentsOf(span)),
      fragments: span.fragments?.map(pair),
    })),
    patient,
    type,
    split,
    anonymous,
    sentences: sentences?.map((tokens) => tokens.map(pair)),
  };
}
