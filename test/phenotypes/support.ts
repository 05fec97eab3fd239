import { readFileSync } from "node:fs";
import { memoryFile } from "../../src/lib/corpus/source.ts";
import { LABELS, TaggedNote } from "../../src/lib/phenotypes/note.ts";
import { FIELDS, type PhenotypeRow } from "../../src/lib/phenotypes/rows.ts";
import { type OpenModel, openModel, readModel } from "../../src/lib/pipeline/model.ts";
import { DEFAULT_MODELS } from "../../src/platform/node/places.ts";
import { nodeResources } from "../../src/platform/node/resources.ts";

/** As if a tagger had marked all of it with every label, so that a step is tested without one. */
export function markedNote(text: string): TaggedNote {
  return new TaggedNote(
    text,
    Object.values(LABELS).map((label) => ({ start: 0, end: text.length, label })),
  );
}

export async function oncologyTagger(): Promise<OpenModel> {
  const file = memoryFile("oncology.model", readFileSync(`${DEFAULT_MODELS}/oncology.model`));
  return openModel(await readModel([file]), nodeResources(1));
}

/** The cells that are not simply empty, as "t=T2* n=conflict", where a star marks a derived value. */
export function summary({ cells }: PhenotypeRow): string {
  return FIELDS.flatMap((field) => {
    const { value, basis } = cells[field];
    return basis === "none" ? [] : `${field}=${value ?? basis}${basis === "derived" ? "*" : ""}`;
  }).join(" ");
}
