import type { Lexicon } from "../../features/lexicons/word-classes.ts";
import { overlapGroups } from "../../text/overlaps.ts";
import { byPosition } from "../../text/spans.ts";
import type { PredictedSpan, Predictor, WordKnowledge } from "../tagger.ts";
import { isUsualName } from "./names.ts";
import { ParsedNote } from "./note.ts";
import { RULE_LABELS, type RuleMatch } from "./recogniser.ts";
import { RECOGNISERS } from "./recognisers/index.ts";
import { veto } from "./veto.ts";
import { isNoWord, type WordType, wordTypeOf } from "./word-types.ts";

type NamedMatch = RuleMatch & { rule: string };

/** Matches that overlap become one span, so that no part of either is left. The longest, then the surest, labels it. */
function spanOf(group: NamedMatch[]): NamedMatch {
  const { label, score, rule } = group.reduce((best, match) =>
    (match.end - match.start - (best.end - best.start) || match.score - best.score) > 0 ? match : best,
  );
  return { start: group[0].start, end: group.reduce((last, { end }) => Math.max(last, end), 0), label, score, rule };
}

function spansOf(note: ParsedNote): PredictedSpan[] {
  const found: NamedMatch[] = [];
  for (const [rule, recognise] of Object.entries(RECOGNISERS)) {
    for (const { start, end, label, score } of [...recognise(note, found)])
      found.push({ start, end, label, score, rule });
  }
  return overlapGroups(found.sort(byPosition)).map(spanOf);
}

const MOST_TYPES = 100_000;

export function rulesTagger(lexicon: Lexicon): Predictor & { words: WordKnowledge } {
  const types = new Map<string, WordType>();
  let latest = { text: "", note: new ParsedNote("", lexicon) };
  /** A text is tagged, and then another model's spans in it are vetoed one by one. */
  const parse = (text: string): ParsedNote => {
    if (types.size > MOST_TYPES) types.clear();
    if (text !== latest.text) latest = { text, note: new ParsedNote(text, lexicon, types) };
    return latest.note;
  };
  return {
    labels: RULE_LABELS,
    tag: (documents) => documents.map(({ text }) => spansOf(parse(text))),
    words: {
      veto: (text, span) => veto(parse(text), span),
      isOrdinary(word) {
        const type = types.get(word) ?? wordTypeOf(word.replace(/['’]s$/i, ""), lexicon);
        return !isNoWord(type) && type.role !== "general" && !isUsualName(type);
      },
    },
  };
}
