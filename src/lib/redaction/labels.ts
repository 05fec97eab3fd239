import { type LabelMap, mapSpans } from "../corpus/labels.ts";
import type { FoundSpan } from "./options.ts";

/** One document's predictions under a label map. */
export function relabelled(spans: FoundSpan[], labels: LabelMap = []): FoundSpan[] {
  return labels.length > 0 ? mapSpans(spans, labels) : spans;
}
