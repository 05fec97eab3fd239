import { compareText, distinct, groupBy } from "../core/collections.ts";
import type { Warning } from "../core/errors.ts";
import { counted, listed, someOf } from "../core/wording.ts";
import { fragmentsOf, surfaceOf } from "../text/entities.ts";
import { type Corpus, countsByLabel, type Document } from "./corpus.ts";
import { nearDuplicateGroups } from "./duplicates.ts";
import { excerpt, Warnings } from "./warnings.ts";

/** What would flatter or muddle a score, though every file was read rightly. The messages quote the corpus. */
export function auditCorpus({ documents, origins }: Corpus): Warning[] {
  const warnings = new Warnings();
  const warn: Warn = (code, message, { id }) => warnings.add(code, message, { file: origins?.get(id)?.path });
  const placed = documents.filter(({ split }) => split);
  if (splitsOf(placed).length > 1) {
    findDuplicates(placed, warn);
    findPatients(placed, warn);
  }
  findLabelledTwoWays(documents, warn);
  return warnings.list();
}

type Warn = (code: string, message: string, document: Document) => void;

function splitsOf(documents: readonly Document[]): string[] {
  return distinct(documents.flatMap(({ split }) => split ?? []));
}

function acrossSplits<K>(documents: readonly Document[], keyOf: (document: Document) => K): Document[][] {
  return [...groupBy(documents, keyOf).values()].filter((group) => splitsOf(group).length > 1);
}

/** The first document of each split, by name. */
function named(group: readonly Document[]): string {
  return listed([...groupBy(group, ({ split }) => split)].map(([split, [{ id }]]) => `${excerpt(id)} (${split})`));
}

function findDuplicates(documents: readonly Document[], warn: Warn): void {
  const remedy = "so a model is scored on what it has seen. Keep such documents in one split.";
  const groups = new Map(nearDuplicateGroups(documents).map((group, i) => [documents[i], group]));
  for (const group of acrossSplits(documents, (document) => groups.get(document))) {
    const exact = acrossSplits(group, ({ text }) => text);
    for (const same of exact) warn("duplicate-across-splits", `${named(same)} have the same text, ${remedy}`, same[0]);
    if (exact.length === 0) {
      warn("near-duplicate-across-splits", `${named(group)} have nearly the same text, ${remedy}`, group[0]);
    }
  }
}

function findPatients(documents: readonly Document[], warn: Warn): void {
  for (const group of acrossSplits(documents, ({ patient }) => patient)) {
    const [{ patient }] = group;
    if (patient === undefined) continue;
    const message = `The patient ${excerpt(patient)} has documents in more than one split: ${named(group)}. Keep each patient in one.`;
    warn("patient-across-splits", message, group[0]);
  }
}

function findLabelledTwoWays(documents: readonly Document[], warn: Warn): void {
  const mentions = documents.flatMap((document) =>
    document.spans.map((span) => ({
      document,
      label: span.label,
      surface: surfaceOf(document.text, fragmentsOf(span)).replace(/\s+/g, " "),
    })),
  );
  const mixed = [...groupBy(mentions, ({ surface }) => surface)]
    .filter(([, group]) => group.some(({ label }) => label !== group[0].label))
    .sort(([a, m], [b, n]) => n.length - m.length || compareText(a, b));
  for (const [surface, group] of mixed) {
    const counts = countsByLabel(group);
    const rarest = counts[counts.length - 1][0];
    const { document } = group.find(({ label }) => label === rarest) ?? group[0];
    const uses = someOf(counts.map(([label, count]) => `${excerpt(label)} ${counted(count, "time")}`));
    const message = `${excerpt(surface)} is labelled ${uses}. Check that this is meant, as in ${excerpt(document.id)}.`;
    warn("labelled-two-ways", message, document);
  }
}
