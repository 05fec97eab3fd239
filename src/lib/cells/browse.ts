import { counted } from "../core/wording.ts";
import { type Corpus, type Document, labelsOf } from "../corpus/corpus.ts";
import type { Extent } from "../text/spans.ts";
import { passagesOf } from "../views/passages.ts";
import { spansHtml } from "../views/spans.ts";

/** An empty or missing field lets everything through. */
export interface DocumentFilter {
  /** Looked for in texts and ids, whatever the case. */
  search?: string;
  label?: string;
  type?: string;
  split?: string;
}

/** One passage of one of the documents that pass a filter. Positions count from 0. */
export interface BrowsedPassage {
  document: number;
  documents: number;
  passage: number;
  /** Where the filter points to places in the text, only the passages that hold one are counted. */
  passages: number;
  id: string;
  details: string[];
  html: string;
}

/** Pages through a corpus, so that a page is only ever sent a few thousand characters of it. */
export class CorpusBrowser {
  private readonly corpus: Corpus;
  private readonly labels: string[];
  private last?: { key: string; documents: Document[] };

  constructor(corpus: Corpus) {
    this.corpus = corpus;
    this.labels = labelsOf(corpus.documents);
  }

  /** Positions out of range give the nearest one. Gives nothing when no document passes. */
  passage(filter: DocumentFilter, document: number, passage: number): BrowsedPassage | undefined {
    const documents = this.passing(filter);
    if (!documents.length) return undefined;
    document = nearest(document, documents.length);
    const shown = documents[document];
    const { id, text, spans } = shown;
    const pattern = patternOf(filter, "g");
    const found = pattern ? Array.from(text.matchAll(pattern), extentOf) : [];
    const places = found.length ? found : spans.filter(({ label }) => label === filter.label);
    const passages = holding(passagesOf(text), places);
    passage = nearest(passage, passages.length);
    const html = spansHtml(text, spans, { labels: this.labels, within: passages[passage], found });
    const details = this.detailsOf(shown, found.length);
    return { document, documents: documents.length, passage, passages: passages.length, id, details, html };
  }

  private passing(filter: DocumentFilter): Document[] {
    const key = JSON.stringify(filter);
    if (this.last?.key === key) return this.last.documents;
    const pattern = patternOf(filter, "");
    const documents = [...this.corpus.documents, ...this.corpus.unlabelled].filter(
      ({ id, text, spans, type, split }) =>
        (!filter.type || type === filter.type) &&
        (!filter.split || split === filter.split) &&
        (!filter.label || spans.some(({ label }) => label === filter.label)) &&
        (!pattern || pattern.test(id) || pattern.test(text)),
    );
    this.last = { key, documents };
    return documents;
  }

  private detailsOf(document: Document, hits: number): string[] {
    const { spans, patient, type, split } = document;
    return [
      this.corpus.unlabelled.includes(document) ? "unlabelled" : counted(spans.length, "entity", "entities"),
      patient && `patient ${patient}`,
      type && `type ${type}`,
      split && `${split} split`,
      hits > 0 && counted(hits, "match", "matches"),
    ].flatMap((detail) => detail || []);
  }
}

export function nearest(position: number, count: number): number {
  return Math.max(0, Math.min(Math.trunc(position) || 0, count - 1));
}

/** The words are taken literally, but any white space may stand between them. */
function patternOf({ search = "" }: DocumentFilter, flags: string): RegExp | undefined {
  const literal = search.trim().replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
  return literal ? new RegExp(literal.replace(/\s+/g, "\\s+"), `i${flags}`) : undefined;
}

function extentOf({ index, 0: match }: RegExpExecArray): Extent {
  return { start: index, end: index + match.length };
}

/** The passages in which one of `places` starts, or all where there are none. Both are in text order. */
function holding(passages: Extent[], places: readonly Extent[]): Extent[] {
  if (!places.length) return passages;
  let next = 0;
  return passages.filter(({ start, end }) => {
    while (places[next]?.start < start) next++;
    return places[next]?.start < end;
  });
}
