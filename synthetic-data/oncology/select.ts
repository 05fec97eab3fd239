import { getOrCreate } from "../../src/lib/core/collections.ts";
import { unmark } from "../markup.ts";
import type { Ledger, PassageDraft } from "./ledger.ts";
import type { Passage, Section } from "./script.ts";

export interface Candidate {
  section: Section;
  passage: Passage;
}

/** Takes the required passages, then those with mentions that the ledger wants, then others while there is room. */
export function select(
  candidates: Candidate[],
  mayMention: (passage: Passage) => boolean,
  draft: (candidate: Candidate) => string,
  ledger: Ledger,
): Map<Passage, string> {
  const drafts = new Map<Passage, PassageDraft & { marked: string }>();
  const written = new Map<Passage, string>();
  const topics = new Set<string>();
  const take = (considers: (passage: Passage) => boolean, accepts: (draft: PassageDraft) => boolean): void => {
    for (const candidate of candidates) {
      const { passage } = candidate;
      if (written.has(passage) || topics.has(passage.topic ?? "") || !considers(passage)) continue;
      const drafted = getOrCreate(drafts, passage, () => {
        const marked = draft(candidate);
        return { marked, ...unmark(marked) };
      });
      if (!accepts(drafted)) continue;
      written.set(passage, drafted.marked);
      if (passage.topic) topics.add(passage.topic);
      ledger.spend(drafted);
    }
  };
  take(
    ({ required }) => required,
    () => true,
  );
  take(mayMention, (drafted) => ledger.wants(drafted));
  take(
    () => ledger.hasRoomForText,
    ({ spans }) => !spans.length,
  );
  return written;
}
