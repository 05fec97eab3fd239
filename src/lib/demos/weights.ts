// What each family adds to a CRF's choice between an identifier and an ordinary word, for every token of one sentence.
import { groupBy } from "../core/collections.ts";
import { FAMILIES, type FamilyCode, featureSet, lexiconsNeeded, M10 } from "../features/families.ts";
import type { Course } from "../lessons/course.ts";
import { lexiconOf } from "../lessons/features/lexicons.ts";
import { partsOf, reportsAt } from "../lessons/reports.ts";
import { type CrfModel, trainCrf } from "../models/crf/model.ts";
import { Explainer, type Explanation, type ScorePair } from "../studies/drill/explain.ts";
import { attributeInWords, FAMILY_WORDINGS, type TokenInContext } from "./attribute-words.ts";
import { identifierMark, identifierName, type TextMark } from "./marks.ts";

/** Two words here look like names, and one is. */
const SENTENCE = "HISTORY: Foley catheter placed by Dr. Okafor on 03/14/2019.";

/** The weights are written into the page. */
const DECIMALS = 3;

/** A positive weight is for the identifier. */
export type WeightedClue = [phrase: string, weight: number];

export interface WeighedToken {
  text: string;
  /** The identifier that the model chose, or else the one that came nearest. */
  mark: Pick<TextMark, "classes" | "caption">;
  /** Of each of the sentence's `sources`, the strongest first. */
  clues: WeightedClue[][];
}

export interface WeighedSentence {
  sources: { name: string; gloss: string }[];
  tokens: WeighedToken[];
}

const CODES = Object.keys(FAMILY_WORDINGS) as (FamilyCode & keyof typeof FAMILY_WORDINGS)[];

export function tenFamilyCrf(course: Course): CrfModel {
  const lexicons = Object.fromEntries(lexiconsNeeded(M10).map((kind) => [kind, lexiconOf(course, kind)]));
  return trainCrf(reportsAt(course, partsOf(course).train), featureSet(M10), lexicons).model;
}

export function weighSentence(model: CrfModel): WeighedSentence {
  const text = SENTENCE;
  // With no spans the gold tag is O throughout, so an identifier is weighed against an ordinary word.
  const { tokens, explain } = new Explainer(model).read({ id: "", text, spans: [] }, { start: 0, end: text.length });
  const lexicons = model.lexicons as TokenInContext["lexicons"];
  const families = CODES.map((code) => ({
    name: `${FAMILIES[code].name} (${code})`,
    gloss: FAMILY_WORDINGS[code].gloss,
  }));
  return {
    sources: [...families, { name: "Tag order", gloss: "no family: which tag may follow which" }],
    tokens: tokens.map((_, at) => weighToken(explain(at), { text, tokens, at, lexicons })),
  };
}

const labelOf = (tag: string): string => tag.slice("B-".length);

function weighToken({ token, other, attributes, transitions }: Explanation, context: TokenInContext): WeighedToken {
  const isOrdinary = token.predicted === "O";
  const lead = ([own, theirs]: ScorePair): number =>
    Number((isOrdinary ? theirs - own : own - theirs).toFixed(DECIMALS));
  const worded = attributes.map(({ name, weights }) => ({ ...attributeInWords(name, context), weight: lead(weights) }));
  const byFamily = groupBy(worded, ({ family }) => family);
  const families = CODES.map((code) =>
    (byFamily.get(code) ?? []).map(({ phrase, weight }): WeightedClue => [phrase, weight]),
  );
  const beside = transitions.map(({ side, tag, weights }): WeightedClue => {
    const tagged = tag === "O" ? "ordinary" : `tagged ${identifierName(labelOf(tag))}`;
    return [`the word ${side === "from" ? "before" : "after"} is ${tagged}`, lead(weights)];
  });
  const { classes, caption } = identifierMark({ ...token, label: labelOf(isOrdinary ? other : token.predicted) });
  return {
    text: token.text,
    mark: { classes, caption },
    clues: [...families, beside.sort(([, a], [, b]) => Math.abs(b) - Math.abs(a))],
  };
}
