import { groupBy, tally } from "../../core/collections.ts";
import { counted, someOf } from "../../core/wording.ts";
import type { Document } from "../corpus.ts";
import { FORMATS } from "../formats/index.ts";
import { excerpt, type Warnings } from "../warnings.ts";
import { type Draft, entriesOf, type FileBatch } from "./batch.ts";

interface Original {
  document: Draft;
  /** Its text without white space, which formats do not all keep. */
  letters: string;
  batch: FileBatch;
}

/** How much of a text's opening is used to look it up. */
const OPENING = 12;
const MOST_CANDIDATES = 50;

/** Of a document that comes in two formats, keeps the copy in the format that is listed first. */
export function dropCopies(batches: readonly FileBatch[], warnings: Warnings): void {
  const groups = [false, true]
    .flatMap((unlabelled) =>
      FORMATS.map((format) => batches.filter((b) => b.format === format && b.unlabelled === unlabelled)),
    )
    .filter((group) => group.length > 0);
  compareNamesakes(batches);
  const originals: Original[] = [];
  for (const [index, group] of groups.entries()) {
    if (index > 0) dropFrom(group, originals, warnings);
    if (index === groups.length - 1) break;
    for (const { batch, document } of entriesOf(group))
      originals.push({ document, letters: lettersOf(document), batch });
  }
}

function lettersOf({ text }: Pick<Document, "text">): string {
  return text.replace(/\s+/g, "");
}

function mentionsIn({ text, spans }: Document): string[] {
  return spans.map(({ start, end }) => lettersOf({ text: text.slice(start, end) }));
}

function compareEntities(document: Draft, copies: readonly Document[]): void {
  const others = copies.flatMap(mentionsIn);
  if (!others.length) return;
  const kept = tally(mentionsIn(document));
  if ([...tally(others)].some(([mention, count]) => count > (kept.get(mention) ?? 0))) {
    document.aside.incomplete ??= "another copy of it has other entities";
  }
}

/** Copies within one format are all kept, and each may lack entities that another has. */
function compareNamesakes(batches: readonly FileBatch[]): void {
  const named = batches.flatMap(({ documents }) => documents).filter(({ anonymous }) => !anonymous);
  for (const namesakes of groupBy(named, ({ id }) => id).values()) {
    if (namesakes.length === 1) continue;
    for (const same of groupBy(namesakes, lettersOf).values()) {
      for (const document of same)
        for (const other of same.slice(0, MOST_CANDIDATES)) compareEntities(document, [other]);
    }
  }
}

function dropFrom(group: readonly FileBatch[], originals: readonly Original[], warnings: Warnings): void {
  const byText = groupBy(originals, ({ letters }) => letters);
  const byId = groupBy(originals, ({ document }) => document.id);
  const byOpening = groupBy(originals, ({ letters }) => letters.slice(0, OPENING));
  const dropped: Original[] = [];
  for (const batch of group) {
    const { documents } = batch;
    const letters = documents.map(lettersOf);
    batch.documents = [];
    for (let i = 0; i < documents.length; ) {
      const { id, anonymous } = documents[i];
      // Short reports repeat word for word, so two that both have ids are one only if the ids agree.
      const [first] = byText.get(letters[i]) ?? [];
      const namesake = byId.get(id)?.find((original) => original.letters === letters[i]);
      const twin = namesake ?? ((anonymous || first?.document.anonymous) && first);
      const copy = twin ? { original: twin, length: 1 } : anonymous && runAt(letters, i, byOpening);
      if (copy) {
        dropped.push(copy.original);
        compareEntities(copy.original.document, documents.slice(i, i + copy.length));
      } else batch.documents.push(documents[i]);
      i += copy ? copy.length : 1;
    }
  }
  for (const [format, copies] of groupBy(dropped, ({ batch }) => batch.dialect)) {
    const ids = someOf(copies.map(({ document }) => excerpt(document.id)));
    const message = `${counted(copies.length, "document")} came as both ${format} and ${group[0].dialect} (${ids}). Only the ${format} copies were loaded; load the other files by themselves to use those.`;
    warnings.add("duplicate-document", message);
  }
}

/** An original that the texts from `first` on spell out together, as the sentences of unmarked CoNLL do. */
function runAt(
  texts: readonly string[],
  first: number,
  byOpening: Map<string, Original[]>,
): { original: Original; length: number } | undefined {
  const opening = texts
    .slice(first, first + OPENING)
    .map((text) => text.slice(0, OPENING))
    .join("")
    .slice(0, OPENING);
  for (const original of byOpening.get(opening)?.slice(0, MOST_CANDIDATES) ?? []) {
    let reached = 0;
    for (let next = first; texts[next] && original.letters.startsWith(texts[next], reached); next++) {
      reached += texts[next].length;
      if (reached === original.letters.length) return { original, length: next + 1 - first };
    }
  }
  return undefined;
}
