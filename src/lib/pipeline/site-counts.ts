// What a site returns in place of its notes: how some models that it was sent did on them.
import { z } from "zod";
import { compareText, distinct, groupBy, range } from "../core/collections.ts";
import { InputError } from "../core/errors.ts";
import { hashOf } from "../core/hash.ts";
import { LIMITS } from "../core/limits.ts";
import { counted, someOf } from "../core/wording.ts";
import { type Document, labelsOf } from "../corpus/corpus.ts";
import { decode } from "../corpus/decode.ts";
import type { SourceFile } from "../corpus/source.ts";
import { addCounts, countMatches, FN, TP, totalsPerLabel } from "../scoring/counts.ts";
import { distinctSpans } from "../text/entities.ts";
import type { Span } from "../text/spans.ts";
import { CARD_FILE } from "./card.ts";
import { filesOf, type StoredModel } from "./model.ts";

const FORMAT = { format: "spanbook-counts", version: 1 } as const;
const Envelope = z.object({ format: z.literal(FORMAT.format), version: z.int().min(1) });
/** Over that of the most documents under the most models. */
const MOST_BYTES = 64e6;

const Content = z
  .object({
    /** Those that were counted. */
    labels: z.array(z.string().max(200)).min(1).max(LIMITS.labels),
    documents: z.int().min(1),
    /** The fingerprint of each. */
    models: z.array(z.string().regex(/^[\da-f]{32}$/)).min(1),
    /** [patients, or documents without one][models × 3]: strict tp, fp and fn. Sorted, so that the order tells nothing. */
    counts: z.array(z.array(z.int().min(0).max(1e6))).min(1),
  })
  .refine(({ documents, counts }) => counts.length <= documents)
  .refine(({ models, counts }) => {
    const goldOf = (row: number[], model: number): number => row[3 * model + TP] + row[3 * model + FN];
    return counts.every(
      (row) => row.length === 3 * models.length && models.every((_, model) => goldOf(row, model) === goldOf(row, 0)),
    );
  });

export type SiteCounts = z.infer<typeof Content>;

export interface TestedModel {
  fingerprint: string;
  labels: readonly string[];
  /** [documents] */
  predicted: readonly Span[][];
}

/** A hash of all that decides what a model finds, whatever its file is called. */
export async function fingerprintOf(model: StoredModel): Promise<string> {
  const hashes: string[] = [];
  for (const { path, bytes } of filesOf(model)) {
    if (path !== CARD_FILE) hashes.push(hashOf([path, new Uint8Array(await bytes())]));
  }
  return hashOf([hashes, model.card.labelMap]);
}

/** Only labels that both the documents and the models have are counted. */
export function countAtSite(documents: readonly Document[], models: readonly TestedModel[]): SiteCounts {
  const [own, known] = [labelsOf(documents), distinct(models.flatMap(({ labels }) => labels)).sort(compareText)];
  const labels = own.filter((label) => known.includes(label));
  if (!labels.length) {
    throw new InputError(
      `The documents have no label in common with the models: they have ${someOf(own) || "none"}, and the models find ${someOf(known)}.`,
      "Map the labels of the documents to those of the models.",
    );
  }
  const units = groupBy(range(documents.length), (i) => documents[i].patient ?? i);
  const counts = [...units.values()].map((members) =>
    models.flatMap(({ predicted }) => {
      const gold = members.map((i) => distinctSpans(documents[i].spans));
      const found = members.map((i) => predicted[i]);
      const { tp, fp, fn } = addCounts(totalsPerLabel(countMatches(gold, found, labels, "strict"), labels.length));
      return [tp, fp, fn];
    }),
  );
  counts.sort((a, b) => a.reduce((order, count, i) => order || count - b[i], 0));
  return { labels, documents: documents.length, models: models.map(({ fingerprint }) => fingerprint), counts };
}

/** A line for each row, so that whoever must approve its release can read it. */
export function siteCountsJson(counts: SiteCounts): string {
  const { counts: rows, ...header } = { ...FORMAT, ...counts };
  return `${JSON.stringify(header).slice(0, -1)},"counts":[\n${rows.map((row) => `[${row}]`).join(",\n")}\n]}\n`;
}

/** Gives nothing for a file that does not claim to be one of counts. */
export async function readSiteCounts({ path: file, size, bytes }: SourceFile): Promise<SiteCounts | undefined> {
  const text = size > MOST_BYTES ? undefined : decode(await bytes())?.text;
  if (!text?.includes(`"${FORMAT.format}"`)) return undefined;
  let version: number;
  try {
    const value: unknown = JSON.parse(text);
    ({ version } = Envelope.parse(value));
    if (version <= FORMAT.version) return Content.parse(value);
  } catch {
    throw new InputError("This file of counts is damaged or cut short.", "Ask its site to send it again.", { file });
  }
  const fault = `This file of counts is in version ${version}, and this release reads up to ${FORMAT.version}.`;
  throw new InputError(fault, "Update Spanbook.", { file });
}

export function describeCounts({ models, documents }: SiteCounts): string {
  return `Counts of ${counted(models.length, "model")} on ${counted(documents, "document")}`;
}
