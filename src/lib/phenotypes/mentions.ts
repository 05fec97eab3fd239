// Tagged documents as a row for each mention.
import type { Document } from "../corpus/corpus.ts";
import type { KeptColumn } from "../corpus/kept-columns.ts";
import type { OutputTable } from "../corpus/note-tables/write.ts";
import { codePointOffsets } from "../corpus/offsets/counting.ts";
import type { PredictedSpan } from "../models/tagger.ts";
import { fragmentsOf, surfaceOf } from "../text/entities.ts";
import type { Extent } from "../text/spans.ts";
import { CONTEXT_FLAGS, type ContextFlags, contextOf } from "./context.ts";
import { sentencePerLine } from "./context-sentences.ts";

type Tagged = Pick<Document, "id" | "text" | "patient"> & { spans: PredictedSpan[] };

interface Mention extends Extent, ContextFlags {
  document: string;
  patient?: string;
  label: string;
  text: string;
  sentence: string;
  score?: number;
}

const COLUMNS = [
  "document",
  "patient",
  "label",
  "text",
  "start",
  "end",
  "sentence",
  "score",
  ...CONTEXT_FLAGS,
] as const;
/** Characters to each side of a mention. Without a limit, a note with no full stop would be copied into every row. */
const SENTENCE_REACH = 500;

export function mentionsOf({ id, text, patient, spans }: Tagged): Mention[] {
  if (!spans.length) return [];
  const [lines, flags] = [sentencePerLine(text), contextOf(text, spans)];
  return spans.map((span, i) => {
    const { label, start, end, score } = span;
    const before =
      lines
        .slice(Math.max(0, start - SENTENCE_REACH), start)
        .split("\n")
        .at(-1) ?? "";
    const [after] = lines.slice(end, end + SENTENCE_REACH).split("\n");
    // With its closing mark, and without a list's bullet, which a spreadsheet would take for a formula.
    const sentence = text
      .slice(start - before.length, end + after.length + 1)
      .replace(/[\s\p{Cc}]+/gu, " ")
      .replace(/^ ?[-*•] (?=\S)/, "")
      .trim();
    const surface = surfaceOf(text, fragmentsOf(span));
    return { document: id, patient, label, text: surface, start, end, sentence, score, ...flags[i] };
  });
}

/** Its offsets are in code points, as in every file that we write. */
export function mentionsTable(
  documents: Iterable<Tagged> | AsyncIterable<Tagged>,
  kept: readonly KeptColumn[] = [],
): OutputTable {
  async function* rows(): AsyncGenerator<unknown[]> {
    for await (const document of documents) {
      const offset = codePointOffsets(document.text);
      const more = kept.map(({ values }) => values.get(document.id));
      for (const { start, end, score, ...rest } of mentionsOf(document)) {
        const cells = { ...rest, start: offset(start), end: offset(end), score: score && Number(score.toFixed(4)) };
        yield [...COLUMNS.map((name) => cells[name]), ...more];
      }
    }
  }
  const added = kept.map(({ name }) => (COLUMNS.some((own) => own === name) ? `document_${name}` : name));
  return { names: [...COLUMNS, ...added], dialect: {}, rows: rows() };
}
