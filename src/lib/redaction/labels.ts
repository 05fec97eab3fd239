import { type LabelMap, mapLabels } from "../corpus/labels.ts";
import type { FoundSpan } from "./options.ts";

/** One document's predictions under a label map. */
export function relabelled(spans: FoundSpan[], labels: LabelMap = []): FoundSpan[] {
  const documents = [{ id: "", text: "", spans }];
  return mapLabels({ format: "", documents, unlabelled: [], warnings: [] }, labels).documents[0].spans;
}
