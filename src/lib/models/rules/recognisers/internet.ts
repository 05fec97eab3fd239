import type { ParsedNote } from "../note.ts";
import { matchesOf, type RuleMatch } from "../recogniser.ts";

const LOCAL_PART = /[\p{L}\p{M}\d][\p{L}\p{M}\d._%+'-]*(?:\r?\n)?$/u;
const DOMAIN =
  /(?:@| ?[[(]at[\])] ?)(?:\r?\n)?[\p{L}\p{M}\d-]{1,63}(?:(?:\.(?:\r?\n(?=(?:com|org|net|edu|gov)\b))?| ?[[(]dot[\])] ?)[\p{L}\p{M}\d-]{1,63}){0,6}/gu;
const SPELT_OUT = /\b[\w.]{2,40}(?: dot \w{1,30})? at [\w-]{2,40}(?: dot [a-z]{2,20}){1,3}\b/gi;
const LONGEST_LOCAL_PART = 64;

export function* emails({ text }: ParsedNote): Generator<RuleMatch> {
  for (const { start, end, value } of matchesOf(DOMAIN, text)) {
    const local = LOCAL_PART.exec(text.slice(Math.max(0, start - LONGEST_LOCAL_PART), start))?.[0];
    if (local && /(?:\.|dot\W+)\s*\p{L}{2,}$/u.test(value))
      yield { start: start - local.length, end, label: "EMAIL", score: 1 };
    else if (!local && /^@[a-z][\w.]{3}/i.test(value)) {
      yield { start, end: end + (/^\w*/.exec(text.slice(end, end + 30))?.[0].length ?? 0), label: "ID", score: 0.7 };
    }
  }
  if (text.includes(" dot "))
    for (const match of matchesOf(SPELT_OUT, text)) yield { ...match, label: "EMAIL", score: 0.9 };
}

const REST = String.raw`(?:[^\s<>"]|(?<=[/=&_-])\r?\n(?=[a-z\d]\S*[/=.\d]\w))`;
const URL = new RegExp(
  String.raw`\b(?:(?:(?:https?|HTTPS?|s?ftp):\/\/|(?:www|WWW)\.)${REST}+|(?<![\w.@-])(?:[\w-]{1,63}\.){1,5}(?:com|org|net|edu|gov|mil|info|biz|io|health|uk|ca|au|nz|de|fr|COM|ORG|EDU|GOV)\b(?:[/?:]${REST}*)?|(?<![\w.@-])(?:[a-z][a-z\d-]{2,62}\.){1,5}[a-z]{3,12}\/${REST}{3,})`,
  "g",
);

export function* urls({ text }: ParsedNote): Generator<RuleMatch> {
  for (const { start, end, value } of matchesOf(URL, text)) {
    let kept = value.length;
    while (/[.,;:!?)\]'”]/.test(value[kept - 1])) kept--;
    yield { start, end: end - value.length + kept, label: "URL", score: 0.97 };
  }
}

const OCTET = String.raw`(?:25[0-5]|2[0-4]\d|[01]?\d?\d)`;
const V4 = String.raw`(?:${OCTET}\.){3}${OCTET}`;
const IP_V4 = new RegExp(String.raw`\b(?<!\d\.)${V4}(?::\d{2,5}|\/\d\d?)?\b(?!\.\d)`, "g");
const IP_V6 = new RegExp(String.raw`(?<![\w:])(?:[\da-f]{0,4}:){2,7}(?:${V4}|[\da-f]{1,4}|(?<=::))(?![\w:])`, "gi");
const MAC = /\b[\da-f]{2}(?:[:-][\da-f]{2}){5}\b/gi;

export function* networkAddresses({ text }: ParsedNote): Generator<RuleMatch> {
  for (const match of matchesOf(IP_V4, text)) yield { ...match, label: "IP", score: 0.97 };
  for (const match of matchesOf(MAC, text)) yield { ...match, label: "ID", score: 0.98 };
  for (const match of matchesOf(IP_V6, text)) {
    const isWhole = match.value.includes("::")
      ? /[\da-f]{3}/i.test(match.value) && /\d/.test(match.value)
      : match.value.split(":").length > 6;
    if (isWhole) yield { ...match, label: "IP", score: 0.97 };
  }
}
