// CRFs on the course's reports. Their features are extracted once, however many are trained.
import type { Design } from "../features/design.ts";
import { EncodedText } from "../features/encoded.ts";
import { extractFeatures } from "../features/extract.ts";
import { type FamilyCode, featureSet } from "../features/families.ts";
import { goldTags } from "../features/gold.ts";
import { predictSpans } from "../models/crf/decode.ts";
import { type FitInput, fitCrf } from "../models/crf/fit.ts";
import { microScores, type Scores } from "../scoring/counts.ts";
import { overlaps, type Span } from "../text/spans.ts";
import { comparisonHtml } from "../views/spans.ts";
import type { Course } from "./course.ts";
import { extentOf, LABELS, type LessonText, partsOf, reportsAt, reportsOf } from "./reports.ts";

/** Three of the paper's four families. The fourth needs word vectors, which take longer to learn than a CRF does. */
export const USUAL: FamilyCode[] = ["NG", "PS", "WS"];

function designOf(course: Course, families: readonly FamilyCode[] = USUAL): Design {
  const text = course.once("encoded", () => new EncodedText(reportsOf(course)));
  return course.once(["design", families], () => extractFeatures(text, featureSet(families), {}));
}

export function trainingInput(course: Course, documents: readonly number[], families = USUAL): FitInput {
  const design = designOf(course, families);
  const spans = reportsOf(course).map((report) => report.spans);
  const gold = course.once("gold", () => goldTags(design.text, spans, LABELS));
  return { design, gold, labels: LABELS, documents };
}

/** What a CRF that is trained on some reports finds in others. */
export function trial(
  course: Course,
  train: readonly number[],
  families = USUAL,
  test = partsOf(course).test,
): Span[][] {
  return course.once(["trial", train, families, test], () => {
    const input = trainingInput(course, train, families);
    return predictSpans(input.design, fitCrf(input).weights, test);
  });
}

export function strictScores(course: Course, predicted: Span[][], test = partsOf(course).test): Scores {
  return microScores(
    reportsAt(course, test).map(({ spans }) => spans),
    predicted,
  );
}

/** A report's first few sentences with identifiers, and what a model made of them. */
export function sampleHtml({ text, spans, sentences }: LessonText, predicted: readonly Span[]): string {
  const lines = sentences.map(extentOf).filter((sentence) => spans.some((span) => overlaps(span, sentence)));
  return lines
    .slice(0, 4)
    .map((within) => comparisonHtml(text, spans, predicted, { within }))
    .join("");
}
