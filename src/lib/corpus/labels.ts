import { getOrCreate } from "../core/collections.ts";
import { InputError, type Warning } from "../core/errors.ts";
import { quoted, someOf } from "../core/wording.ts";
import { inTextOrder, spanKey } from "../text/entities.ts";
import type { Span } from "../text/spans.ts";
import { type Corpus, type Links, labelsOf } from "./corpus.ts";
import { excerpt } from "./warnings.ts";

/** Pairs of an old label and its new one, or null to drop it. "*" stands for every label that no other pair names. */
export type LabelMap = [from: string, to: string | null][];

const EVERY_OTHER = "*";

/** Reads rules of the forms OLD=NEW, OLD=, *=NEW and *=. */
export function parseLabelMap(rules: string[]): LabelMap {
  const map = new Map<string, string | null>();
  for (const rule of rules.map((each) => each.normalize("NFC"))) {
    const at = rule.lastIndexOf("=");
    const from = rule.slice(0, Math.max(at, 0)).trim();
    const to = rule.slice(at + 1).trim() || null;
    if (from === "" || to === EVERY_OTHER) {
      const remedy = "Write OLD=NEW to rename a label, OLD= to drop it, or *=NEW for all the others.";
      throw new InputError(`${quoted(rule)} is not a label rule.`, remedy);
    }
    if (map.has(from) && map.get(from) !== to) {
      throw new InputError(`Two rules say what becomes of ${quoted(from)}.`, "Keep one of them.");
    }
    map.set(from, to);
  }
  return [...map];
}

/** Renames, merges and drops labels. Each is mapped once, so A=B and B=A swap them. */
export function mapLabels(corpus: Corpus, map: LabelMap): Corpus {
  if (map.length === 0) return corpus;
  const labels = labelsOf(corpus.documents);
  const remedy = labels.length > 0 ? `The labels are ${someOf(labels.map(excerpt))}.` : "The corpus has no labels.";
  const unused = map.flatMap(([from]): Warning[] => {
    const message = `No entity is labelled ${quoted(from)}, so its rule did nothing. ${remedy}`;
    return from === EVERY_OTHER || labels.includes(from) ? [] : [{ code: "unknown-label", message }];
  });
  return {
    ...corpus,
    documents: corpus.documents.map((document) => ({ ...document, spans: mapSpans(document.spans, map) })),
    links: corpus.links && new Map([...corpus.links].map(([id, links]) => [id, mapLinks(links, map)])),
    warnings: [...corpus.warnings, ...unused],
  };
}

function mapLinks({ lines, entities }: Links, map: LabelMap): Links {
  const mapped = [...entities].flatMap(([id, span]) => mapSpans([span], map).map((each) => [id, each] as const));
  return { lines, entities: new Map(mapped) };
}

/** Spans that the map makes identical count once. */
export function mapSpans<T extends Span>(spans: readonly T[], map: LabelMap): T[] {
  const rules = new Map(map);
  const firstLabels = new Map<string, string>();
  const mapped = spans.flatMap((span) => {
    const label = rules.get(rules.has(span.label) ? span.label : EVERY_OTHER);
    if (label === null) return [];
    const renamed = { ...span, label: label ?? span.label };
    return getOrCreate(firstLabels, spanKey(renamed), () => span.label) === span.label ? [renamed] : [];
  });
  return mapped.sort(inTextOrder);
}
