import { distinct } from "../../core/collections.ts";
import { listed } from "../../core/wording.ts";
import type { PredictedSpan, Tagger } from "../tagger.ts";
import { mergeFinds } from "./merge.ts";

/** The union of named taggers. Each is given the threshold and the wish for scores, and each span says which found it. */
export function combine(members: readonly { name: string; tagger: Tagger }[]): Tagger {
  const taggers = members.map(({ tagger }) => tagger);
  return {
    labels: distinct(taggers.flatMap(({ labels }) => labels)),
    words: taggers.find(({ words }) => words)?.words,
    get runsOn() {
      return listed(distinct(taggers.map(({ runsOn }) => runsOn)));
    },
    async tag(documents, options) {
      const found: PredictedSpan[][][] = [];
      for (const tagger of taggers) found.push(await tagger.tag(documents, options));
      return documents.map(({ text }, i) =>
        mergeFinds(
          text,
          members.map(({ name }, member) => ({ name, spans: found[member][i] })),
        ),
      );
    },
    async close() {
      for (const tagger of taggers) await tagger.close();
    },
  };
}
