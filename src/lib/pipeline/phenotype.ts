import { groupBy } from "../core/collections.ts";
import type { Document } from "../corpus/corpus.ts";
import { findingsOf } from "../phenotypes/findings.ts";
import { resolve } from "../phenotypes/resolve.ts";
import type { PhenotypeRow } from "../phenotypes/rows.ts";
import type { OpenModel } from "./model.ts";
import { type TaggingOptions, tag } from "./tag.ts";

/** A row for each patient, in the order in which they first appear, and two where both breasts have a cancer. */
export async function phenotype(
  model: OpenModel,
  documents: readonly Document[],
  options: TaggingOptions = {},
): Promise<PhenotypeRow[]> {
  const spans = await tag(model, documents, options);
  const notes = documents.map((document, i) => ({ ...document, spans: spans[i] }));
  return [...groupBy(notes, ({ patient, id }) => patient ?? id)].flatMap(([patient, own]) =>
    resolve(
      patient,
      own.flatMap((note) => findingsOf(note, note.spans)),
    ),
  );
}
