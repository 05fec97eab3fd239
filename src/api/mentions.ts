import { mentionsOf } from "../lib/phenotypes/mentions.ts";
import { documentsIn } from "./arguments.ts";
import type { Document, Mention } from "./types.ts";

/** The rows of `spanbook tag --out mentions.csv`, for documents that `tag` or `load` gave. */
export function mentions(documents: readonly Document[]): Mention[] {
  // The checked copies of the spans have no scores.
  return documentsIn(documents, "documents").flatMap((each, i) => mentionsOf({ ...each, spans: documents[i].spans }));
}
