// CRFs on the course's reports. Their features are extracted once, however many are trained.
import { EncodedText } from "../features/encoded.ts";
import { extractFeatures } from "../features/extract.ts";
import { FAMILIES, type FamilyCode, featureSet } from "../features/families.ts";
import { goldTags } from "../features/gold.ts";
import { predictSpans } from "../models/crf/decode.ts";
import { type FitInput, fitCrf } from "../models/crf/fit.ts";
import { microScores, type Scores } from "../scoring/counts.ts";
import type { Span } from "../text/spans.ts";
import type { Course } from "./course.ts";
import { goldOf, partsOf, reportsAt, reportsOf } from "./reports.ts";

/** Three of the paper's four families. The fourth needs word vectors, which take longer to learn than a CRF does. */
export const USUAL: FamilyCode[] = ["NG", "PS", "WS"];

export const familyName = (code: FamilyCode): string => `${FAMILIES[code].name} (${code})`;

export function trainingInput(course: Course, documents: readonly number[], families = USUAL): FitInput {
  const { labels } = course.corpus;
  const text = course.once("encoded", () => new EncodedText(reportsOf(course)));
  const design = course.once(["design", families], () => extractFeatures(text, featureSet(families), {}));
  const gold = course.once("gold", () => goldTags(text, goldOf(reportsOf(course)), labels));
  return { design, gold, labels, documents };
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
  return microScores(goldOf(reportsAt(course, test)), predicted);
}
