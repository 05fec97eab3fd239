import { fragmentsOf, surfaceOf } from "../../text/entities.ts";
import type { Extent } from "../../text/spans.ts";
import type { Document } from "../corpus.ts";
import { entityId, linkLines } from "../links.ts";
import { codePointOffsets } from "../offsets/counting.ts";
import { orphanedLinks } from "./losses.ts";
import type { CorpusContents, Written } from "./written.ts";

/**
 * One document a line, with offsets in code points and any `more` fields. It holds everything, so it loads again as
 * the same corpus.
 */
export function jsonLinesOf(contents: CorpusContents, more?: (document: Document) => object): Written<string> {
  const { documents, unlabelled = [], links } = contents;
  function* pieces(): Iterable<string> {
    for (const each of documents) {
      yield lineOf({ ...recordOf(each, linkLines(links?.get(each.id), each.spans)), ...more?.(each) });
    }
    // An empty list would say that the text has no entities.
    for (const each of unlabelled) yield lineOf({ ...recordOf(each, []), spans: undefined, ...more?.(each) });
  }
  return { pieces: pieces(), warnings: () => orphanedLinks(contents) };
}

/** For a batch of annotated documents that is small enough for one string. */
export function toJsonLines(documents: readonly Document[]): string {
  return documents.map((each) => lineOf(recordOf(each, []))).join("");
}

function lineOf(record: object): string {
  // Some readers take these three for line ends, and JSON.stringify leaves them bare.
  const escaped = (char: string): string => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return `${JSON.stringify(record).replace(/[\x85\u2028\u2029]/g, escaped)}\n`;
}

function recordOf({ id, text, spans, patient, type, split, anonymous, sentences }: Document, brat: string[]): object {
  const hasLinks = brat.length > 0;
  const offset = codePointOffsets(text);
  const pair = ({ start, end }: Extent): number[] => [offset(start), offset(end)];
  return {
    id,
    text,
    spans: spans.map((span, i) => ({
      id: hasLinks ? entityId(i) : undefined,
      start: offset(span.start),
      end: offset(span.end),
      label: span.label,
      text: surfaceOf(text, fragmentsOf(span)),
      fragments: span.fragments?.map(pair),
      foundBy: span.foundBy,
    })),
    brat: hasLinks ? brat : undefined,
    patient,
    type,
    split,
    anonymous,
    sentences: sentences?.map((tokens) => tokens.map(pair)),
  };
}
