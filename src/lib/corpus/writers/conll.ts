import type { Warning } from "../../core/errors.ts";
import { counted } from "../../core/wording.ts";
import { sentencesOf } from "../../text/sentences.ts";
import { type Extent, longestSpans, type Span, trimExtent } from "../../text/spans.ts";
import type { Document } from "../corpus.ts";
import { loss, lostDetails, lostLinks, oneWordLabels } from "./losses.ts";
import type { CorpusContents, Written } from "./written.ts";

interface TableRow {
  word: string;
  /** Absent outside entities. */
  tag?: string;
}

/**
 * A token, a tab and an IOB2 tag on each line. Tokens are cut at the edges of entities, so that none moves. An
 * unlabelled text has "_" for every tag, as CoNLL-U has for what is not known.
 */
export function toConll(contents: CorpusContents): Written<string> {
  const { documents, unlabelled = [] } = contents;
  const all = [...documents, ...unlabelled];
  const labels = oneWordLabels(documents);
  const lost = { entities: 0, gaps: 0, documents: 0, spacing: false };
  function* pieces(): Iterable<string> {
    for (const [i, document] of all.entries()) {
      const outside = i < documents.length ? "O" : "_";
      const spans = longestSpans(document.spans);
      const sentences = rowsOf(document, spans, labels.names);
      lost.entities += document.spans.length - sentences.flat().filter(({ tag }) => tag?.startsWith("B")).length;
      lost.gaps += spans.filter(({ fragments }) => fragments).length;
      lost.documents += Number(sentences.length === 0);
      lost.spacing ||= sentences.map((rows) => rows.map(({ word }) => word).join(" ")).join("\n") !== document.text;
      const lines = sentences.map((rows) => `${rows.map(({ word, tag = outside }) => `${word}\t${tag}\n`).join("")}\n`);
      yield lines.length > 0 ? `-DOCSTART-\t${outside}\n\n${lines.join("")}` : "";
    }
  }
  const entities = (count: number): string => counted(count, "entity", "entities");
  const warnings = (): Warning[] => [
    ...loss(lost.entities > 0, "entities-lost", `A token has one tag, so overlaps cost ${entities(lost.entities)}.`),
    ...loss(lost.gaps > 0, "gaps-filled", `The gaps between the fragments of ${entities(lost.gaps)} were filled.`),
    ...loss(lost.documents > 0, "documents-lost", `Left out ${counted(lost.documents, "document")} without tokens.`),
    ...labels.warnings,
    ...lostDetails(all, "CoNLL", [
      ...(all.some((each) => !each.anonymous) ? ["id"] : []),
      ...(lost.spacing ? ["spacing"] : []),
    ]),
    ...lostLinks(contents, "CoNLL"),
  ];
  return { pieces: pieces(), warnings };
}

/** The tagged tokens of each sentence. Sentences that an entity runs across are joined. */
function rowsOf(document: Document, spans: readonly Span[], labels: Map<string, string>): TableRow[][] {
  const edges = new Set(spans.flatMap(({ start, end }) => [start, end]));
  const sentences: TableRow[][] = [];
  let next = 0;
  let previous: Span | undefined;
  for (const tokens of sentencesOf(document)) {
    for (const [i, { start, end }] of tokens.flatMap((token) => cut(document.text, token, edges)).entries()) {
      while (next < spans.length && spans[next].end <= start) next++;
      const span = spans[next]?.start <= start ? spans[next] : undefined;
      const continues = span !== undefined && span === previous;
      if (i === 0 && !continues) sentences.push([]);
      const tag = span && `${continues ? "I" : "B"}-${labels.get(span.label)}`;
      sentences[sentences.length - 1].push({ word: document.text.slice(start, end).replace(/\s+/g, " "), tag });
      previous = span;
    }
  }
  return sentences;
}

function cut(text: string, token: Extent, edges: Set<number>): Extent[] {
  const pieces: Extent[] = [];
  for (let start = token.start, end = start + 1; end <= token.end; end++) {
    if (end < token.end && !edges.has(end)) continue;
    pieces.push(trimExtent(text, { start, end }));
    start = end;
  }
  return pieces.filter(({ start, end }) => start < end);
}
