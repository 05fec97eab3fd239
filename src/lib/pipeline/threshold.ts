// The threshold that redaction applies, and what can be said for it.
import { counted, percent } from "../core/wording.ts";
import type { KindDescription } from "../models/kind.ts";
import type { ProgressListener } from "../models/progress.ts";
import type { ModelCard, RecallTarget } from "./card.ts";

/** For want of data. CRFs of 20 to 250 MEDDOCAN documents lose 3% to 1% of the other tokens at it. */
export const FALLBACK_THRESHOLD = 0.02;

interface Thresholded {
  kind: Pick<KindDescription, "takesThreshold">;
  card: ModelCard;
}

function lacksThreshold({ kind, card }: Thresholded): boolean {
  return Boolean(kind.takesThreshold) && card.threshold === 1 && !card.target;
}

/** The model's own, or else the fallback. `onProgress` is warned where no recall was shown for it. */
export function thresholdOf(model: Thresholded, onProgress?: ProgressListener): number {
  const { threshold, target } = model.card;
  if (target) warnOfTarget(threshold, target, onProgress);
  if (!lacksThreshold(model)) return threshold;
  const message = `This model stores no threshold, so a cautious ${FALLBACK_THRESHOLD} is applied, and its recall is unknown. Set one on annotated notes.`;
  onProgress?.({ warning: { code: "no-threshold", message } });
  return FALLBACK_THRESHOLD;
}

export function warnOfTarget(threshold: number, target: RecallTarget, onProgress?: ProgressListener): void {
  if (!target.shortfall) return;
  onProgress?.({ warning: { code: "recall-not-shown", message: describeTarget(threshold, target) } });
}

export function describeTarget(threshold: number, target: RecallTarget): string {
  const { recall, lowerBound, wordsLost, unit, units, unitsNeeded = 0, shortfall } = target;
  const [wanted, sample] = [`token recall of ${+(100 * recall).toFixed(3)}%`, counted(units, `held-out ${unit}`)];
  const setting = threshold < 1 ? `a threshold of ${threshold}` : "no threshold";
  const outcome = `the 95% lower bound is ${percent(lowerBound, 2)}, and ${percent(wordsLost)} of the other words go`;
  if (!shortfall) return `A ${wanted} is reached on ${sample}, with ${setting}: ${outcome}.`;
  const reasons = {
    size: `That is too few: it takes at least ${counted(unitsNeeded, unit)}.`,
    words: "It would cost too many other words: train on more notes, or ask for that recall.",
    model: "No threshold and no number of them would show it.",
  };
  return `A ${wanted} is not shown on ${sample}. ${reasons[shortfall]} With a cautious threshold of ${threshold}, ${outcome}.`;
}
