// Why a CRF gave a token its tag. Of two paths that differ at one token, the scores differ only by that token's
// attributes and the two transitions beside it.
import { range } from "../../core/collections.ts";
import { sum } from "../../core/math.ts";
import type { Document } from "../../corpus/corpus.ts";
import type { Design } from "../../features/design.ts";
import { extractFeatures } from "../../features/extract.ts";
import { goldTags } from "../../features/gold.ts";
import { bestTags, tagMarginals } from "../../models/crf/decode.ts";
import { attributeFinder, type CrfModel } from "../../models/crf/model.ts";
import { type CrfWeights, selectAttributes } from "../../models/crf/weights.ts";
import { type Extent, overlaps } from "../../text/spans.ts";
import { tagNames } from "../../text/tags.ts";

/** What something adds to the score of the predicted tag, and to that of the other. */
export type ScorePair = [predicted: number, other: number];

export interface ExplainedToken extends Extent {
  text: string;
  predicted: string;
  gold: string;
}

export interface Explanation {
  token: ExplainedToken;
  /** The gold tag where that is another one which the model knows, and else the likeliest of the rest. */
  other: string;
  /** Each weight is multiplied by its attribute's value. Those that part the two tags most come first. */
  attributes: { name: string; value: number; weights: ScorePair }[];
  /** From the tag predicted before the token, and to that predicted after it. */
  transitions: { side: "from" | "to"; tag: string; weights: ScorePair }[];
  total: ScorePair;
  /** Likeliest first. */
  marginals: { tag: string; probability: number }[];
}

interface Located {
  token: ExplainedToken;
  position: number;
  /** Of the predicted tags of the token and its neighbours in the sentence. */
  states: { from?: number; own: number; to?: number };
  marginals: Float32Array;
}

/** Reads a CRF's decisions in one stretch of one document at a time. */
export class Explainer {
  private readonly find: (design: Design) => Int32Array;

  constructor(private readonly model: CrfModel) {
    this.find = attributeFinder(model);
  }

  /** The whole document is read, since a token's section depends on what came before it. */
  read(document: Document, within: Extent): { tokens: ExplainedToken[]; explain(token: number): Explanation } {
    const design = extractFeatures([document], this.model.features, this.model.lexicons);
    const weights = selectAttributes(this.model.weights, this.find(design));
    const located = locate(design, weights, document, within);
    return { tokens: located.map(({ token }) => token), explain: (i) => explain(design, weights, located[i]) };
  }
}

function locate(design: Design, weights: CrfWeights, document: Document, within: Extent): Located[] {
  const { text } = design;
  const labels = [...new Set([...weights.labels, ...document.spans.map(({ label }) => label)])];
  const [names, gold] = [tagNames(labels), goldTags(text, [document.spans], labels)];
  const width = weights.tags.length;
  return text.sentencesIn(0).flatMap((sentence) => {
    const tokens = text.tokensOf(sentence);
    if (!tokens.some((token) => overlaps(token, within))) return [];
    const tags = bestTags(design, weights, Int32Array.of(sentence));
    const marginals = tagMarginals(design, weights, Int32Array.of(sentence));
    const states = Array.from(tags, (tag) => weights.tags.indexOf(tag));
    return tokens.flatMap(({ start, end }, i) => {
      if (!overlaps({ start, end }, within)) return [];
      const position = text.firstPosition[sentence] + i;
      const named = { text: document.text.slice(start, end), predicted: names[tags[i]], gold: names[gold[position]] };
      return {
        token: { start, end, ...named },
        position,
        states: { from: states[i - 1], own: states[i], to: states[i + 1] },
        marginals: marginals.subarray(i * width, (i + 1) * width),
      };
    });
  });
}

function weightOf({ starts, states, values }: CrfWeights, attribute: number, state: number): number {
  for (let k = starts[attribute]; k < starts[attribute + 1]; k++) if (states[k] === state) return values[k];
  return 0;
}

function explain(design: Design, weights: CrfWeights, { token, position, states, marginals }: Located): Explanation {
  const allNames = tagNames(weights.labels);
  const names = weights.tags.map((tag) => allNames[tag]);
  const ranked = range(names.length).sort((a, b) => marginals[b] - marginals[a]);
  const rest = ranked.filter((state) => state !== states.own);
  const other = rest.find((state) => names[state] === token.gold) ?? rest[0] ?? states.own;
  const both = (of: (state: number) => number): ScorePair => [of(states.own), of(other)];
  const gap = ({ weights: [a, b] }: { weights: ScorePair }): number => Math.abs(a - b);
  const attributes = design.attributesAt(position).map(([attribute, value]) => ({
    name: design.nameOf(attribute),
    value,
    weights: both((state) => value * weightOf(weights, attribute, state)),
  }));
  const transitions = (["from", "to"] as const).flatMap((side) => {
    const beside = states[side];
    if (beside === undefined) return [];
    const cell = (state: number): number =>
      side === "from" ? beside * names.length + state : state * names.length + beside;
    return { side, tag: names[beside], weights: both((state) => weights.transitions[cell(state)]) };
  });
  const terms = [...attributes, ...transitions].map((each) => each.weights);
  return {
    token,
    other: names[other],
    attributes: attributes.sort((a, b) => gap(b) - gap(a)),
    transitions,
    total: [sum(terms.map(([own]) => own)), sum(terms.map(([, theirs]) => theirs))],
    marginals: ranked.map((state) => ({ tag: names[state], probability: marginals[state] })),
  };
}
