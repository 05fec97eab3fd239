import { compareText } from "../../core/collections.ts";
import type { Random } from "../../core/random.ts";
import type { Document } from "../../corpus/corpus.ts";
import { termOf, termTallies } from "../../scoring/coverage.ts";
import type { Sentence } from "../../text/sentences.ts";
import { type Extent, longestSpans, type Span } from "../../text/spans.ts";
import { tokenise } from "../../text/tokens.ts";
import type { SiteCorpus } from "./sites.ts";

export interface StringPool {
  label: string;
  strings: string[];
}

/** For each label, the target's distinct entity strings that are no entity anywhere in the source. */
export function permutationPools(
  source: readonly Document[],
  { documents, noise }: Pick<SiteCorpus, "documents" | "noise">,
  labels: readonly string[],
): StringPool[] {
  const known = termTallies(source);
  const pools = new Map(labels.map((label) => [label, new Map<string, string>()]));
  for (const { id, text, spans } of documents) {
    const isNoise = ({ start, end }: Span): boolean =>
      noise?.get(id)?.some((other) => other.start === start && other.end === end) ?? false;
    for (const span of spans) {
      const [term, pool] = [termOf(text, span), pools.get(span.label)];
      if (span.fragments || known.has(term) || pool?.has(term) || isNoise(span)) continue;
      pool?.set(term, text.slice(span.start, span.end).replace(/\s+/g, " "));
    }
  }
  return [...pools].map(([label, pool]) => ({ label, strings: [...pool.values()].sort(compareText) }));
}

interface Edit {
  old: Extent;
  /** The new string's tokens, where they lie in the new text. */
  tokens: Extent[];
  /** How far the text after it has moved. */
  shift: number;
}

const JOINS = /^[\p{L}\p{N}]{2}$/u;

/**
 * Replaces each entity by a uniform draw from its label's pool, and leaves it where that is empty. Of overlapping
 * entities the longest remains. A space is put in where the new string would run into its neighbour, as in "ER+".
 */
export function permute(document: Document, pools: readonly StringPool[], random: Random): Document {
  const spans: Span[] = [];
  const edits: Edit[] = [];
  let [text, done] = ["", 0];
  const append = (piece: string, isNew: boolean): void => {
    if (piece) text += isNew && JOINS.test(text.slice(-1) + piece[0]) ? ` ${piece}` : piece;
  };
  const followsEdit = (): boolean => edits.at(-1)?.old.end === done;
  const copyTo = (end: number): void => {
    const last = followsEdit() ? edits.at(-1) : undefined;
    append(document.text.slice(done, end), last !== undefined);
    if (last && end > done) last.shift = text.length - end;
    done = end;
  };
  for (const old of longestSpans(document.spans)) {
    const strings = pools.find(({ label }) => label === old.label)?.strings ?? [];
    copyTo(old.start);
    const string = strings.length ? random.pick(strings) : document.text.slice(old.start, old.end);
    if (strings.length) append(string, true);
    else copyTo(old.end);
    const start = text.length - string.length;
    spans.push({ start, end: text.length, label: old.label });
    done = old.end;
    const tokens = (): Extent[] => tokenise(string).map((token) => moved(token, start));
    if (strings.length) edits.push({ old, tokens: tokens(), shift: text.length - old.end });
  }
  copyTo(document.text.length);
  return { ...document, text, spans, sentences: document.sentences && editSentences(document.sentences, edits) };
}

function moved({ start, end }: Extent, shift: number): Extent {
  return { start: start + shift, end: end + shift };
}

/** Text that came tokenised keeps its tokens and sentences around the new strings. */
function editSentences(sentences: Sentence[], edits: Edit[]): Sentence[] {
  let [next, shift, done] = [0, 0, 0];
  const edit = (token: Extent): Extent[] => {
    const tokens: Extent[] = [];
    const keepTo = (end: number): void => {
      const start = Math.max(token.start, done);
      if (start < end) tokens.push(moved({ start, end }, shift));
    };
    for (; edits[next]?.old.start < token.end; next++) {
      keepTo(edits[next].old.start);
      tokens.push(...edits[next].tokens);
      [shift, done] = [edits[next].shift, edits[next].old.end];
    }
    keepTo(token.end);
    return tokens;
  };
  return sentences.map((sentence) => sentence.flatMap(edit)).filter(({ length }) => length);
}
