import type { Extent } from "../../../text/spans.ts";
import { isMonth, partialScore } from "../date-cues.ts";
import { startsWithMeasure } from "../measures.ts";
import type { ParsedNote } from "../note.ts";
import { matchesOf, type RuleMatch } from "../recogniser.ts";
import { anyOf } from "../vocabulary/list.ts";

const MONTH = `${anyOf(`jan(?:uary)? feb(?:ruary)? mar(?:ch)? apr(?:il)? may june? july? aug(?:ust)? sep(?:t(?:ember)?)?
  oct(?:ober)? nov(?:ember)? dec(?:ember)?`)}(?![a-z])`;
const WEEKDAY = String.raw`(?:(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\.?,?\s(?:the\s)?)?`;
const ORDINAL = `(?:(?:twenty|thirty)[ -])?${anyOf(`first second third fourth fifth sixth seventh eighth ninth tenth eleventh
  twelfth (?:thir|four|fif|six|seven|eigh|nine)teenth twentieth thirtieth`)}`;
const D = String.raw`(?:3[01]|[12]\d|0?[1-9])`;
const M = "(?:1[0-2]|0?[1-9])";
const Y = String.raw`(?:1[89]|2[01])\d\d`;
const DAY = String.raw`(?:${D}(?:st|nd|rd|th)?(?!\d|[:.]\d\d?\b(?![.-]))|${ORDINAL})`;
const DAYS = String.raw`${DAY}(?:(?:\s?[-–&]\s?|\s(?:and|to|through)\s)${DAY}(?![/\d]))?`;
const GAP = String.raw`(?:\sof\s|\sday\sof\s|\sthe\s|\.?\s?,?\s{0,3}|[-/])`;
const AND_YEAR = String.raw`${GAP}(?:${Y}|['‘]\d\d)(?!\d)`;
const TIME = String.raw`(?:T\d\d:?\d\d(?::?\d\d(?:\.\d+)?)?(?:Z|[+-]\d\d:?\d\d)?)?`;

const WITH_MONTH = new RegExp(
  String.raw`\b${WEEKDAY}(?:${[
    String.raw`${Y}[ -]${MONTH}[ -]${D}\b`,
    String.raw`(?<!\d[./:])${DAYS}${GAP}${MONTH}(?!\s${DAY}${AND_YEAR})(?:${AND_YEAR}|[-/]?\d\d\b|\s\d\d(?=[.,;)]?(?:\s|$))(?!\s[a-z]))?`,
    String.raw`${MONTH}(?:${GAP}${DAYS}(?![a-z])(?:${AND_YEAR}|[-/]\d\d\b|,\s\d\d(?=[.;)]))?|${AND_YEAR}|-\d\d\b)?`,
  ].join("|")})`,
  "gi",
);
const MARK = String.raw` ?[/.\u2012\u2013-](?:\r?\n| )?`;
const NUMERIC = new RegExp(
  String.raw`(?<!\d[/.]?)(?:${[
    String.raw`(?:${M}${MARK}${D}|${D}${MARK}${M})${MARK}(?:${Y}|\d\d)`,
    `${Y}[/.-]${M}[/.-]${D}${TIME}`,
    String.raw`${Y}(?:0[1-9]|1[0-2])(?:0[1-9]|[12]\d|3[01])(?:\d{4}|\d{6})?`,
  ].join("|")})(?!\d|[/.]\d)`,
  "g",
);
const PARTIAL = new RegExp(
  String.raw`\b(?<!\d[/.])(?:${M}[/-]${Y}|${Y}[/-](?:0[1-9]|1[0-2])|${M}\/(?:${D}|\d\d)|${D}\/${M})(?:-${D}(?![/\d]))?\b(?![/.]\d)`,
  "g",
);
const DAY_ALONE = new RegExp(
  String.raw`\b(?:on|since|until|by|for|from) (?:\w{3,6}day,? )?the (?<value>${D}(?:st|nd|rd|th))(?=[.,;?!)]|$| (?:at|of this|of last|and|for|to|but|with|because|when|so|if|i)\b)`,
  "gim",
);
const HOLIDAY = new RegExp(
  String.raw`\b${anyOf(`christmas(?:_eve|_day)?(?!_(?:disease|factor|tree)) thanksgiving easter(?:_sunday|_monday)? halloween
  new_year'?s(?:_eve|_day)? (?:memorial|labou?r|independence|veterans|boxing|valentine'?s|mother'?s|father'?s)_day
  good_friday passover hanukkah yom_kippur diwali`)}\b`,
  "gi",
);

const LEAD =
  /\b(?:last|next|this|early|mid|late|(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|satur|sun)(?:day)?\.?,?)[ -]$/i;

/** With the word that belongs to it in "last March" and "Thurs 6/12". */
function dateAt(note: ParsedNote, { start, end }: Extent, score: number): RuleMatch {
  return { start: start - (LEAD.exec(note.before(start))?.[0].length ?? 0), end, label: "DATE", score };
}

export function* dates(note: ParsedNote): Generator<RuleMatch> {
  const { text } = note;
  for (const match of matchesOf(WITH_MONTH, text)) {
    if (isMonth(match.value, note.before(match.start), note.after(match.end))) {
      yield dateAt(note, match, /\d/.test(match.value) ? 0.98 : 0.7);
    }
  }
  for (const match of matchesOf(NUMERIC, text)) {
    const marks = new Set(match.value.match(/[/.-]/g));
    const isSure = /\d{4}/.test(match.value);
    const isMeasure = marks.size > 1 || / /.test(match.value) || startsWithMeasure(note.after(match.end));
    const isVersion = /\b(?:version|v)\.? ?$/i.test(note.before(match.start));
    if ((isSure || !isMeasure) && !isVersion) yield dateAt(note, match, marks.size ? 0.96 : 0.8);
  }
  for (const match of matchesOf(PARTIAL, text)) {
    const score = partialScore(match.value, note.before(match.start), note.after(match.end));
    if (score) yield dateAt(note, match, score);
  }
  for (const pattern of [DAY_ALONE, HOLIDAY]) {
    for (const match of matchesOf(pattern, text)) yield { ...match, label: "DATE", score: 0.7 };
  }
}

/** Whether a stretch that another model takes for a date could be one: not a year alone, a weekday, a time or a score. */
export function isDateLike(value: string, before: string, after: string): boolean {
  const [named] = value.match(WITH_MONTH) ?? [];
  if (named) {
    const isWhole = named.length > value.length - 6;
    return isWhole && (isMonth(named, before, after) || (/^[A-Z][a-z]/.test(named) && /[a-z] $/.test(before)));
  }
  if (/^\d\d?\/\d\d?$/.test(value)) return partialScore(value, before, after) > 0;
  if (/^\d\d?(?:st|nd|rd|th)$/.test(value))
    return /\bthe $/i.test(before) && !/^[ -](?!at|and|for|to|of)[a-z]/i.test(after);
  return /^\d{1,4}([ /-])\d\d?\1\d{2,4}$|^\d{6}$|^\d{8}$/.test(value) && !startsWithMeasure(after);
}
