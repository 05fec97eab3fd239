import { coveredBy } from "../text/entities.ts";
import type { Extent } from "../text/spans.ts";
import { datesIn } from "./date-search.ts";
import type { Target } from "./pieces.ts";

/** Chinese, Japanese and Thai leave no spaces, so there a word is not known from its neighbours. */
const CHARACTER = String.raw`(?![\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmr}\p{sc=Mymr}])[\p{L}\p{M}\p{N}]`;
/** A heading that is often typed hard against its value. */
const HEADING = String.raw`\b(?:MRN|DOB|SSN|NHC|CP|TEL|Tel|FAX|Fax)`;
const WITHIN_WORD = new RegExp(String.raw`(?<=${CHARACTER})(?!(?<=${HEADING})\d)${CHARACTER}`, "uy");

const GROUP = String.raw`(?:[A-Za-z]*\d[A-Za-z\d]*|(?!${HEADING})(?:[A-Z]+|[A-Za-z]{1,2})\b)`;
const RUNS = [
  /(?:https?:\/\/|www\.)[^\s<>"]*[\w/]/gi,
  /@(?<=(?<before>[\p{L}\p{N}._%+-]{1,64})@)[\p{L}\p{N}.-]*[\p{L}\p{N}]/gu,
  // 508-555-0142, CT-14-a62, 09:30
  new RegExp(String.raw`\b(?!${HEADING})${GROUP}(?:(?:[-‐‑–/_]|(?<=\d)[.:](?=\d))${GROUP})+`, "g"),
  // (508) 555-0142, +1 508 555 0142, 078 05 1120
  /(?:\+\d{1,3}[ .-]?)?(?:\(\d{2,5}\) ?\d{2,4}|\b\d{3}[ .-]\d{2,3})[ .-]\d{3,4}(?!\d|[-/.]\d)/g,
  // Voss-Tolvik, O'Brien
  /(?<![\p{L}\p{M}])\p{Lu}[\p{L}\p{M}]*(?:[-‐‑'’]\p{Lu}[\p{L}\p{M}]+)+/gu,
];

/** Only of a number that is known to be a code are the neighbouring numbers a part, as in 26 63514095. */
const SPACE_IN_CODE = /(?<=\d\d) (?=\d{2,}\b(?![-/.:]\w))/g;
const IN_CODE = 1;
const IN_RUN = 2;

/** No identifier is longer, and a note may hold an encoded image that is one word. */
const FURTHEST = 500;

/** Makes a function that widens a piece to the whole of each word, code, address or date that it holds a part of. */
export function widener(text: string, given: readonly Extent[]): (piece: Target) => Target {
  // IN_RUN at each offset that has the same run on both sides.
  const inside = new Uint8Array(text.length + 1);
  const covered = coveredBy(given, text.length);
  for (const { index } of text.matchAll(SPACE_IN_CODE)) {
    if (!covered[index - 1] || !covered[index + 1]) inside.fill(IN_CODE, index, index + 2);
  }
  for (const run of RUNS) {
    for (const { index, groups, 0: match } of text.matchAll(run)) {
      inside.fill(IN_RUN, index - (groups?.before.length ?? 0) + 1, index + match.length);
    }
  }
  let previous: Extent | undefined;
  for (const date of datesIn(text)) {
    inside.fill(IN_RUN, date.start + 1, date.end);
    // A dash between two dates parts them, unless it may be a part of one or of a code, as in 2015-1234.
    const isRange = previous && /^[-–]$/.test(text.slice(previous.end, date.start));
    if (previous && isRange && !text.slice(previous.start, previous.end).match(/^\d+$|-/)) {
      inside.fill(0, previous.end, date.start + 1);
    }
    previous = date;
  }
  const edgeFrom = (offset: number, step: number, least: number): number => {
    let at = offset;
    for (; Math.abs(at - offset) < FURTHEST; at += step) {
      WITHIN_WORD.lastIndex = at;
      if (inside[at] < least && !WITHIN_WORD.test(text)) break;
    }
    return at;
  };
  return (piece) => {
    const least = piece.kind === "id" || piece.kind === "phone" ? IN_CODE : IN_RUN;
    const [start, end] = [edgeFrom(piece.start, -1, least), edgeFrom(piece.end, 1, least)];
    return { ...piece, start, end, surface: text.slice(start, end) };
  };
}
