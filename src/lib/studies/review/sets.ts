import { distinct } from "../../core/collections.ts";
import { InputError } from "../../core/errors.ts";
import { counted, listed } from "../../core/wording.ts";
import { type Corpus, type Document, labelsOf, withDistinctSpans } from "../../corpus/corpus.ts";
import { pairPredictions } from "../../scoring/pairing.ts";
import type { Span } from "../../text/spans.ts";
import { notesOf } from "../study.ts";

/** Which gold documents are scored. `auto` is the test split where there is one, and otherwise all. */
export type Scope = "auto" | "dev" | "all";

export interface ReviewSets {
  /** Every gold document, scored or not. */
  gold: Document[];
  test: Document[];
  /** What the systems learned from. It is empty when that is not known. */
  train: Document[];
  unlabelled: Document[];
  notes: string[];
}

/** A training corpus that is given stands in for the gold corpus's training split. */
export function reviewSets(gold: Corpus, training: Corpus | undefined, scope: Scope): ReviewSets {
  const inSplit = ({ documents }: Corpus, split: string): Document[] =>
    documents.filter((each) => each.split === split);
  const split = scope === "dev" ? "dev" : scope === "auto" && inSplit(gold, "test").length ? "test" : undefined;
  const all = gold.documents.map(withDistinctSpans);
  const test = split ? all.filter((each) => each.split === split) : all;
  if (!labelsOf(test).length) {
    throw new InputError(
      `The gold corpus has no entities${split ? ` in a ${split} split` : ""}, so there is nothing to score against.`,
      "Load annotated documents, or score another part of the corpus.",
    );
  }
  const marked = training ? inSplit(training, "train") : split ? inSplit(gold, "train") : [];
  const train = training && !marked.length ? training.documents : marked;
  const source = training ? (marked.length ? "the added corpus's train split" : "the added corpus") : "the train split";
  const texts = new Set(train.map(({ text }) => text));
  const seen = test.filter(({ text }) => texts.has(text)).length;
  const notes = notesOf(
    `Scored on ${split ? `the ${split} split` : "the whole corpus"}: ${counted(test.length, "document")}.`,
    train.length && `The training data are ${source}: ${counted(train.length, "document")}.`,
    seen && `The training data hold the text of ${counted(seen, "scored document")}, which flatters the scores.`,
  );
  return { gold: all, test, train, unlabelled: (training ?? gold).unlabelled, notes };
}

/** A system's spans for each test document. Its output may cover those alone, or the whole gold corpus. */
export function outputFor(
  { gold, test }: ReviewSets,
  output: readonly Document[],
): { spans: Span[][]; notes: string[] } {
  const whole = output.length === gold.length ? gold : test;
  const { spans, warnings } = pairPredictions(whole, output);
  const byDocument = new Map(whole.map((document, i) => [document, spans[i]]));
  const tested = test.map((document) => byDocument.get(document) ?? []);
  const known = new Set(labelsOf(test));
  const others = distinct(tested.flat().map(({ label }) => label)).filter((label) => !known.has(label));
  const unfair = `No gold entity is labelled ${listed(others)}, so those predictions count as wrong. Rename or drop the labels if that is unfair.`;
  return { spans: tested, notes: notesOf(...warnings.map(({ message }) => message), others.length && unfair) };
}
