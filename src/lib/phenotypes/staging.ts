// T, N, M and the stage group, as they are stated.
import { categoryOf, stageOf } from "./normalise.ts";
import type { FieldReading, TaggedNote } from "./note.ts";

const PREFIX = "(?:[yr]? ?[pcP]|C(?=[TN]|M[01])|[yY][pP]?)?";
const MODIFIER = String.raw`(?: ?(?:\([^()\n]{1,24}\)|sn\b))`;
const GAP = String.raw`${MODIFIER}{0,2}[\s,;/.]{0,3}`;
const SUFFIX = "(?:mic?|[a-dA-D])?";
const T = `(?:T|(?<=p)t) ?(is|IS|[0-4]${SUFFIX}|[Ili](?:mic?|[a-cA-C])|(?<=pT)[Il]|[Xx])`;
/** Without a prefix, "NO" is a category only after a T, and when no sentence goes on from it. */
const N = String.raw`N ?([0-3]${SUFFIX}|(?<=[pcP]N ?)[Oo]|[Oo](?! +(?![pcP]?M[X0O1x]|STAGE)[A-Za-z]{3})|[Il](?:mic?|[a-c]|\b|(?=M[X0O1x]))|[Xx])`;
const M = "M ?([01Xx]|O(?![A-Z]{2}|F))";
const END = String.raw`(?![a-z\d]{2}|\d|[.,]\d|-weight)`;
const RUN = new RegExp(
  String.raw`(?<![A-Za-z\d](?<!AJCC))(?=${PREFIX}[TNMt])(?:(${PREFIX})${T})?(?:${GAP}(${PREFIX})${N})?(?:${GAP}(${PREFIX})${M})?${END}`,
  "g",
);
const LABELLED = /\b([TNM])[ -](?:stage|category) *: *([0-4][a-d]?)\b/gi;
const STAGING = /stag(?:e|ing)|tnm|ajcc|categor|classif|primary tumor|regional|distant|cancer|carcinoma|\bi[dl]c\b/i;
const GROUP = /\bstage(?: +group(?:ing)?)?[ :]+(IV|[0-4]|[Iil]{1,3}) ?([A-C]\b)?(?![a-z\d]|[.,]\d)/gi;
const CLINICAL = /\b(?:clinical(?:ly)?|ctnm)\b(?!.*patholog)/i;
const LETTERS = ["T", "N", "M"] as const;

export function readCategories(note: TaggedNote): FieldReading[] {
  const runs = note.marked("stage", RUN).flatMap(({ start, end, groups }) => {
    const parts = LETTERS.flatMap((letter, i) =>
      groups[2 * i + 2] ? { letter, prefix: groups[2 * i + 1], words: groups[2 * i + 2] } : [],
    );
    const before = note.before(start);
    if (parts[0]?.letter !== "T" && !parts[0]?.prefix && !/^\d/.test(parts[0]?.words)) return [];
    // Alone, T1 may be a cassette or an MRI sequence.
    const isBare = parts.length === 1 && !parts[0].prefix;
    if (
      isBare &&
      !(/^\d/.test(parts[0].words) && !/^\w/.test(note.after(end)) && STAGING.test(before + note.after(end)))
    )
      return [];
    const isClinical = /c/i.test(parts[0]?.prefix) || (!parts[0]?.prefix && CLINICAL.test(before));
    return parts.flatMap(({ letter, prefix, words }) => {
      const of = (prefix ? /c/i.test(prefix) : isClinical) && letter !== "M" ? "clinical" : undefined;
      return reading(letter, words, { start, end, of });
    });
  });
  const labelled = note
    .marked("stage", LABELLED)
    .flatMap(({ start, end, groups }) => reading(groups[1].toUpperCase() as "T", groups[2], { start, end }));
  return [...runs, ...labelled];
}

function reading(letter: "T" | "N" | "M", words: string, rest: Omit<FieldReading, "field" | "value">): FieldReading[] {
  const value = categoryOf(letter, words);
  return value ? [{ field: letter.toLowerCase() as "t", value, ...rest }] : [];
}

export function readStages(note: TaggedNote): FieldReading[] {
  return note.marked("stage", GROUP).flatMap(({ start, end, groups: [, numeral, letter = ""] }) => {
    const [value, before] = [stageOf(numeral + letter), note.before(start)];
    if (!value || /\b[TNM][ -]$/.test(before)) return [];
    const isClinical = CLINICAL.test(before) || /\bcT[1-4]/.test(before + note.after(end));
    return { field: "stage", value, start, end, of: isClinical ? "clinical" : undefined };
  });
}
