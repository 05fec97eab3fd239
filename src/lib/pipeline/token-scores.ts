import type { Document } from "../corpus/corpus.ts";
import { splitUnits } from "../corpus/splits.ts";
import type { PredictedSpan } from "../models/tagger.ts";
import { identifyingTokens } from "../scoring/leaks.ts";
import { coveredBy, fragmentsOf, touches } from "../text/entities.ts";
import { sentencesOf } from "../text/sentences.ts";
import type { Extent } from "../text/spans.ts";

/** The highest threshold that removes each token. It is 1 on the best path, and 0 where no threshold does. */
export interface TokenScores {
  /** [patients][annotated tokens] */
  identifying: number[][];
  /** Of the words and numbers that are not annotated. */
  others: number[];
  unit: "patient" | "document";
}

/** `found` is what a tagger gives at a threshold of 0. */
export function tokenScores(documents: readonly Document[], found: readonly PredictedSpan[][]): TokenScores {
  const each = documents.map((document, i) => {
    const { text, spans } = document;
    const byOffset = new Float64Array(text.length);
    for (const { start, end, by, score = 0 } of found[i]) {
      for (let at = start; at < end; at++) byOffset[at] = Math.max(byOffset[at], by === "threshold" ? score : 1);
    }
    const scoreOf = ({ start, end }: Extent): number => byOffset.subarray(start, end).reduce((a, b) => Math.min(a, b));
    const annotated = coveredBy(spans.flatMap(fragmentsOf), text.length);
    const isOther = (token: Extent): boolean =>
      !touches(annotated, token) && /[\p{L}\p{N}]/u.test(text.slice(token.start, token.end));
    return {
      identifying: identifyingTokens(document).map(scoreOf),
      others: sentencesOf(document).flat().filter(isOther).map(scoreOf),
    };
  });
  return {
    identifying: splitUnits(documents, true).map((unit) => unit.flatMap((i) => each[i].identifying)),
    others: each.flatMap(({ others }) => others),
    unit: documents.some(({ patient }) => patient) ? "patient" : "document",
  };
}
