import { ratio, sum } from "../core/math.ts";
import type { Document } from "../corpus/corpus.ts";
import { splitUnits } from "../corpus/splits.ts";
import { countLeaks, identifyingTokens, type Leaks } from "../scoring/leaks.ts";
import { recallInterval } from "../stats/recall-bounds.ts";
import { coveredBy, fragmentsOf, touches } from "../text/entities.ts";
import { sentencesOf } from "../text/sentences.ts";
import type { Extent, Span } from "../text/spans.ts";
import { KINDS, type Kind, kindOf } from "./kinds.ts";
import type { MentionOptions } from "./options.ts";
import { byPatient, targetsOf } from "./targets.ts";

export interface Recall extends Pick<Leaks, "tokens" | "coveredTokens"> {
  /** Of token recall: at 95%, over patients, or else documents. */
  interval: [low: number, high: number];
}

/** Labels do not count: text that is removed under the wrong one is still removed. A share of nothing is null. */
export interface LeakReport extends Leaks, Recall {
  /** By the kind of the annotation. */
  byKind: Partial<Record<Kind, Recall>>;
  entities: number;
  /** Entities of which no token is left. */
  coveredEntities: number;
  /** Tokens that are removed in whole or in part, rightly or not. */
  removedTokens: number;
  tokenRecall: number | null;
  entityRecall: number | null;
  /** The share of the removed tokens that are annotated. */
  precision: number | null;
  leakingShare: number | null;
}

/** What would be left of the annotated identifiers, were the documents redacted by `predicted` with these options. */
export function measureLeaks(
  gold: readonly Document[],
  predicted: readonly Span[][],
  options: MentionOptions = {},
): LeakReport {
  const identifying = gold.map(identifyingTokens);
  const found = gold.map((document, i) => ({ ...document, spans: predicted[i] }));
  const removed = [...byPatient(found, (own) => targetsOf(own, options))];
  const leaks = countLeaks(identifying, removed);
  const counts = { entities: 0, coveredEntities: 0, removedTokens: 0 };
  let rightlyRemoved = 0;
  for (const [i, document] of gold.entries()) {
    const [gone, annotated] = [removed[i], identifying[i]].map((extents) => coveredBy(extents, document.text.length));
    const left = annotated.map((inside, at) => (gone[at] ? 0 : inside));
    const tokens = sentencesOf(document).flatMap((sentence) => sentence.filter((token) => touches(gone, token)));
    counts.entities += document.spans.length;
    counts.coveredEntities += document.spans.filter((span) => !fragmentsOf(span).some((f) => touches(left, f))).length;
    counts.removedTokens += tokens.length;
    rightlyRemoved += tokens.filter((token) => touches(annotated, token)).length;
  }
  const units = splitUnits(gold, true);
  const recallOf = (tokens: readonly Extent[][]): Recall => {
    const each = units.map((unit) =>
      countLeaks(
        unit.map((i) => tokens[i]),
        unit.map((i) => removed[i]),
      ),
    );
    const clusters = each.map((own) => ({ tokens: own.tokens, missed: own.tokens - own.coveredTokens }));
    const total = (field: "tokens" | "coveredTokens"): number => sum(each.map((own) => own[field]));
    return { tokens: total("tokens"), coveredTokens: total("coveredTokens"), interval: recallInterval(clusters) };
  };
  const byKind = KINDS.flatMap((kind) => {
    const tokens = gold.map(({ text, spans }, i) => {
      const own = spans.filter(({ label }) => kindOf(label, options.kinds) === kind);
      const inside = coveredBy(own.flatMap(fragmentsOf), own.length && text.length);
      return identifying[i].filter(({ start }) => inside[start]);
    });
    return tokens.some(({ length }) => length) ? [[kind, recallOf(tokens)]] : [];
  });
  return {
    ...leaks,
    ...recallOf(identifying),
    byKind: Object.fromEntries(byKind),
    ...counts,
    tokenRecall: ratio(leaks.coveredTokens, leaks.tokens),
    entityRecall: ratio(counts.coveredEntities, counts.entities),
    precision: ratio(rightlyRemoved, counts.removedTokens),
    leakingShare: ratio(leaks.leakingDocuments, leaks.documents),
  };
}
