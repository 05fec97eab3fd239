import type { Lexicon } from "../../features/lexicons/word-classes.ts";
import { byPosition } from "../../text/spans.ts";
import type { PredictedSpan, Predictor, WordKnowledge } from "../tagger.ts";
import { ParsedNote } from "./note.ts";
import { RULE_LABELS, type RuleMatch } from "./recogniser.ts";
import { RECOGNISERS } from "./recognisers/index.ts";
import { isOrdinary, veto } from "./veto.ts";

type NamedMatch = RuleMatch & { rule: string };

/** Matches that overlap become one span, so that no part of either is left. The longest, then the surest, labels it. */
function merged(matches: NamedMatch[]): PredictedSpan[] {
  const groups: { start: number; end: number; best: NamedMatch }[] = [];
  for (const match of matches.sort(byPosition)) {
    const group = groups.at(-1);
    if (!group || match.start >= group.end) {
      groups.push({ start: match.start, end: match.end, best: match });
      continue;
    }
    group.end = Math.max(group.end, match.end);
    const { best } = group;
    if ((match.end - match.start - (best.end - best.start) || match.score - best.score) > 0) group.best = match;
  }
  return groups.map(({ start, end, best: { label, score, rule } }) => ({ start, end, label, score, rule }));
}

function spansOf(note: ParsedNote): PredictedSpan[] {
  const found: NamedMatch[] = [];
  for (const [rule, recognise] of Object.entries(RECOGNISERS)) {
    for (const { start, end, label, score } of [...recognise(note, found)])
      found.push({ start, end, label, score, rule });
  }
  return merged(found);
}

export function rulesTagger(lexicon: Lexicon): Predictor & { words: WordKnowledge } {
  /** The spans of one text are vetoed one after another. */
  let latest = new ParsedNote("", lexicon);
  return {
    words: {
      veto(text, span) {
        if (text !== latest.text) latest = new ParsedNote(text, lexicon);
        return veto(latest, span);
      },
      isOrdinary: (word) => new ParsedNote(word, lexicon).words.every(isOrdinary),
    },
    labels: RULE_LABELS,
    tag(documents) {
      const types = new Map();
      return documents.map(({ text }) => spansOf(new ParsedNote(text, lexicon, types)));
    },
  };
}
