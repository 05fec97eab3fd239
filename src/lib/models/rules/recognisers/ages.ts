import { startsWithMeasure } from "../measures.ts";
import type { ParsedNote } from "../note.ts";
import { matchesOf, type RuleMatch } from "../recogniser.ts";

const ONES =
  "(?:one|two|three|four|five|six|seven|eight|nine|first|second|third|fourth|fifth|sixth|seventh|eighth|ninth)";
const OVER_89 = new RegExp(
  String.raw`\b(?<!\d[.,/])(?:(?:9\d|1[01]\d)(?:\.\d|st|nd|rd|th|'?s\b)?(?!\d)|ninet(?:ies|ieth|y(?:[\s-]${ONES})?)\b|(?:one|a)[\s-]hundred(?:[\s-](?:and[\s-])?(?:${ONES}|ten))?\b|nonagenarian|centenarian)`,
  "gi",
);
const AFTER_AGE =
  /^(?:\+?[\s-]{0,2}(?:y(?:ea)?rs?\.?[\s-]{1,2}(?:old|of age|young)|y[./ ]?o[mf]?\b|y\b|y(?:ea)?rs? (?:[mf]|(?:fe)?male|(?:wo)?man)\b|birthday))/i;
const AFTER_AGE_OR_FEVER = /^ ?\/?(?:[MF]|(?:fe)?male|(?:wo)?man)\b/;
const BEFORE_FEVER = /\b(?:t|tmax|tm|temp\w*|fevers?|febrile|up to|room|bed)\b[^\n]{0,14}$/i;
const BEFORE_AGE = /\b(?:aged?(?:\/sex)?(?: of| is| was)?|turn(?:s|ed|ing)?|lived to(?: be)?)[\s:=-]{1,3}$/i;
/** These may be said of a measure too. */
const BEFORE_AGE_OR_MEASURE =
  /(?:\b(?:s?he|who|patient|pt|mother|father|mom|mum|dad|husband|wife|grand\w+|aunt|uncle|sister|brother|i)(?: is| was| am|'[sm]| will be|'ll be)?,?(?: now| almost| nearly| only)? \(?|\b(?:died|passed(?: away)?|deceased)\b[^.\n]{0,24} at |\b(?:his|her|their|my) (?:early |mid-?|late )?)$/i;
const BETWEEN_COMMAS = /\b[A-Z][a-z]+(?:, | \()$/;

export function* ages(note: ParsedNote): Generator<RuleMatch> {
  for (const match of matchesOf(OVER_89, note.text)) {
    const [before, after] = [note.before(match.start), note.after(match.end)];
    const isYears = /^ y(?:ea)?rs?\b(?! ago)/i.test(after);
    const isNoMeasure = isYears || !(startsWithMeasure(after) || /^[\w/]/.test(after));
    if (AFTER_AGE.test(after) || /arian$/i.test(match.value) || (isNoMeasure && BEFORE_AGE.test(before))) {
      yield { ...match, label: "AGE", score: 0.97 };
    } else if (
      (AFTER_AGE_OR_FEVER.test(after) && !match.value.includes(".") && !BEFORE_FEVER.test(before)) ||
      (isNoMeasure && BEFORE_AGE_OR_MEASURE.test(before)) ||
      (isYears && /, $|\($/.test(before)) ||
      (/^[,)]/.test(after) && BETWEEN_COMMAS.test(before) && note.at(note.indexAt(match.start) - 1).role !== "clinical")
    ) {
      yield { ...match, label: "AGE", score: 0.75 };
    }
  }
}
