import { classifyErrors, type Outcome } from "../scoring/errors.ts";
import { longestSpans, overlaps, type Span } from "../text/spans.ts";
import { labelName } from "../views/portability/names.ts";
import type { TextMark } from "./marks.ts";

const CAPTIONS: Record<Outcome, (label: string) => string> = {
  correct: (label) => `✓ ${label}`,
  missed: () => "missed",
  spurious: (label) => `✗ not a ${label}`,
  label: (label) => `✗ not a ${label}`,
  both: (label) => `✗ not a ${label}`,
  boundary: () => "✗ wrong edges",
};

const nameOf = ({ label }: Span): string => labelName(label).toLowerCase();

export function goldMarks(gold: Span[]): TextMark[] {
  return gold.map((span) => ({ start: span.start, end: span.end, classes: "colour-0", caption: nameOf(span) }));
}

/** What a model marked, each as right or wrong, and what it missed altogether. */
export function judgedMarks(gold: Span[], found: Span[]): TextMark[] {
  const marks = classifyErrors(gold, found).map((judgement) => {
    const span = (judgement.predicted ?? judgement.gold) as Span;
    // Scoring pairs only one piece of an entity that was split, but the others are no less part of it.
    const isPiece =
      judgement.outcome === "spurious" && gold.some((own) => own.label === span.label && overlaps(own, span));
    const outcome = isPiece ? "boundary" : judgement.outcome;
    const classes = outcome === "correct" || outcome === "missed" ? `is-${outcome}` : "is-spurious";
    return { start: span.start, end: span.end, classes, caption: CAPTIONS[outcome](nameOf(span)) };
  });
  // An entity that was run together with another is missed, but lies under the model's mark.
  return longestSpans(marks);
}
