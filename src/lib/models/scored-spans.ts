import { maxIndex, mean, sum } from "d3-array";
import { byPosition, type Extent } from "../text/spans.ts";
import { decodeTags, OUTSIDE } from "../text/tags.ts";
import type { PredictedSpan } from "./tagger.ts";
import type { TagPath } from "./tensor/decode.ts";

/**
 * A sentence's spans, each scored by the mean probability of its words' tags. Under a threshold below 1 they are joined
 * by every other word whose chance of lying in an entity reaches it.
 */
export function scoredSpans(
  words: readonly Extent[],
  { tags, probabilities, marginals }: TagPath,
  labels: readonly string[],
  threshold = 1,
): PredictedSpan[] {
  const places = words.map((_, i) => ({ start: i, end: i + 1 }));
  const found = decodeTags(places, tags, labels).map(({ start, end, label }) => ({
    start: words[start].start,
    end: words[end - 1].end,
    label,
    score: mean(probabilities.subarray(start, end)),
  }));
  if (threshold === 1) return found;
  const width = 2 * labels.length + 1;
  const suspected = words.flatMap(({ start, end }, i): PredictedSpan[] => {
    const chances = marginals.subarray(i * width + 1, (i + 1) * width);
    // Summed, since 1 − P(O) would round small probabilities away.
    const score = sum(chances);
    if (tags[i] !== OUTSIDE || score < threshold) return [];
    return [{ start, end, label: labels[maxIndex(chances) >> 1], score, by: "threshold" }];
  });
  return [...found, ...suspected].sort(byPosition);
}
