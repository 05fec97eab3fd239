// What a run removed, in counts that add up, so that an export can be redacted a part at a time.
import { type Kind, type KindMap, kindOf } from "./kinds.ts";
import type { RedactedDocument } from "./redact.ts";

type Treatment = RedactedDocument["spans"][number]["as"];

export interface RedactionCounts {
  documents: number;
  kinds: Partial<Record<Kind, Partial<Record<Treatment, number>>>>;
}

/** Adds these documents to `counts`, and gives it back. */
export function countRedactions(
  documents: readonly Pick<RedactedDocument, "spans">[],
  kinds?: KindMap,
  counts: RedactionCounts = { documents: 0, kinds: {} },
): RedactionCounts {
  counts.documents += documents.length;
  for (const { label, as } of documents.flatMap(({ spans }) => spans)) {
    const kind = kindOf(label, kinds);
    counts.kinds[kind] = { ...counts.kinds[kind], [as]: (counts.kinds[kind]?.[as] ?? 0) + 1 };
  }
  return counts;
}
