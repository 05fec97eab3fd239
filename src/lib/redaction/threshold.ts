import { InputError } from "../core/errors.ts";
import type { Document } from "../corpus/corpus.ts";
import type { Doubt } from "../models/crf/decode.ts";
import { type CrfModel, crfDoubts } from "../models/crf/model.ts";
import { onePassTagger } from "../models/crf/one-pass.ts";
import { identifyingTokens } from "../scoring/leaks.ts";
import type { Segmentable } from "../text/sentences.ts";
import { byPosition } from "../text/spans.ts";
import type { FoundSpan } from "./options.ts";

/** The spans of the best path, as they are, and the other tokens whose chance of identifying reaches the threshold. */
export function findSpans(model: CrfModel, documents: readonly Segmentable[], threshold = 1): FoundSpan[][] {
  if (!(threshold >= 0 && threshold <= 1)) {
    throw new InputError(`A threshold cannot be ${threshold}.`, "Give a probability from 0 to 1, such as 0.05.");
  }
  if (threshold === 1) return onePassTagger(model).tag(documents);
  return Array.from(crfDoubts(model, documents, threshold), ({ spans, doubts }, i) =>
    [...spans, ...joined(documents[i].text, doubts)].sort(byPosition),
  );
}

/** Tokens of one label with at most a space between them make one span. */
function joined(text: string, doubts: readonly Doubt[]): FoundSpan[] {
  const spans: FoundSpan[] = [];
  for (const { start, end, label } of doubts) {
    const last = spans.at(-1);
    if (last?.label === label && /^ ?$/.test(text.slice(last.end, start))) last.end = end;
    else spans.push({ start, end, label, by: "threshold" });
  }
  return spans;
}

/** The highest threshold at which these documents reach a token recall. It is 1 when the best path does. */
export function chooseThreshold(model: CrfModel, development: readonly Document[], recall: number): number {
  if (!(recall > 0 && recall <= 1)) {
    throw new InputError(`A recall cannot be ${recall}.`, "Give a share above 0 and at most 1, such as 0.99.");
  }
  const missed = Array.from(crfDoubts(model, development, 0), ({ doubts }, i) => {
    const tokens = identifyingTokens(development[i]);
    let next = 0;
    const chances = tokens.flatMap(({ start }) => {
      while (next < doubts.length && doubts[next].end <= start) next++;
      return doubts[next]?.start <= start ? [doubts[next].probability] : [];
    });
    return { tokens: tokens.length, chances };
  });
  const tokens = missed.reduce((total, each) => total + each.tokens, 0);
  if (!tokens) {
    throw new InputError("The development documents hold no entities.", "Give documents with annotated identifiers.");
  }
  // The margin keeps 0.9 of 10 tokens from rounding up to all ten.
  const mayMiss = tokens - Math.ceil(recall * tokens - 1e-9);
  const needed = missed.flatMap(({ chances }) => chances).sort((a, b) => a - b)[mayMiss];
  return needed === undefined ? 1 : roundedDown(Math.min(needed, 0.999));
}

/** To three figures, so that the threshold that is printed is the one that was measured. */
function roundedDown(value: number): number {
  const [digits, exponent] = value.toExponential().split("e");
  return Number(`${digits.slice(0, 4)}e${exponent}`);
}
