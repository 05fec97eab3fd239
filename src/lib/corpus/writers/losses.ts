import type { Warning } from "../../core/errors.ts";
import { sum } from "../../core/math.ts";
import { counted, quoted, someOf, thousands } from "../../core/wording.ts";
import { type Document, labelsOf } from "../corpus.ts";
import { linkLines } from "../links.ts";
import { DETAILS } from "../metadata.ts";
import type { CorpusContents } from "./written.ts";

/** A warning when there is anything to warn of. */
export function loss(happened: boolean, code: string, message: string): Warning[] {
  return happened ? [{ code, message: `${message} JSON Lines keeps everything.` }] : [];
}

export function lostDetails(documents: readonly Document[], format: string, others: readonly string[]): Warning[] {
  const fields = DETAILS.filter((name) => documents.some((each) => each[name]));
  const lost = [...others, ...fields];
  return loss(lost.length > 0, "details-lost", `${format} has no place for a document's ${lost.join(", ")}.`);
}

/** A name without white space for each label, with no two alike. */
export function oneWordLabels(documents: readonly Document[]): { names: Map<string, string>; warnings: Warning[] } {
  const labels = labelsOf(documents);
  const taken = new Set(labels);
  const names = new Map<string, string>();
  for (const label of labels) {
    let name = label.replace(/[\s\x85]+/g, "_");
    while (name !== label && taken.has(name)) name += "_";
    taken.add(name);
    names.set(label, name);
  }
  const changed = labels.filter((label) => names.get(label) !== label).map(quoted);
  const message = `Spaces became underscores in the labels ${someOf(changed)}.`;
  return { names, warnings: loss(changed.length > 0, "label-renamed", message) };
}

const LINKS = "brat's attributes, relations, events, notes, normalisations and equivalences";

export function lostLinks({ links }: CorpusContents, format: string): Warning[] {
  const count = sum(Array.from(links?.values() ?? [], ({ lines }) => lines.length));
  const message = `${format} has no place for ${LINKS}, which costs ${counted(count, "annotation")}.`;
  return loss(count > 0, "links-lost", message);
}

export function orphanedLinks({ documents, links }: CorpusContents): Warning[] {
  const counts = documents.map(({ id, spans }) => {
    const own = links?.get(id);
    return (own?.lines.length ?? 0) - linkLines(own, spans).length;
  });
  const message = `Of ${LINKS}, those that refer to a missing entity were dropped: ${thousands(sum(counts))}.`;
  return counts.some(Boolean) ? [{ code: "links-lost", message }] : [];
}
