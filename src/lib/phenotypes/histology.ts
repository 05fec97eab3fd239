// The histological type, coded as registries do: "ductal with mucinous features" is ductal.
import type { FieldReading, TaggedNote } from "./note.ts";

/** Invasive carcinoma whose type is not given. It shows that there is a cancer, and fills no cell. */
export const UNTYPED = "invasive";

const SPECIAL_TYPES = Object.entries({
  mucinous: /mucinos|mucinous|colloid/i,
  tubular: /\btubular/i,
  micropapillary: /micropapillary/i,
  papillary: /\bpapillary/i,
  metaplastic: /metaplastic/i,
  apocrine: /apocrine/i,
  medullary: /medullar/i,
  cribriform: /cribriform/i,
  "adenoid cystic": /adenoid cystic/i,
});
const DUCTAL = /\bduc[ti](?:al|ale|ular)?\b|\bidc\b|no special type|\bnst\b/i;
const LOBULAR = /l[oö]bular|\bilc\b/i;
const INVASIVE = /invasiv|in[fl]{1,2}[il]{1,2}\/?trat(?:ing|ive)|\bi[dl]c\b/i;
export const IN_SITU = /in[ -]*situ|\b[dl]cis\b|intraductal|non-?invasive/i;
const FEATURES = /\b(?:with|showing|focal(?:ly)?)\b.*|\b\w+ +(?:features|differentiation)/i;

function typeIn(words: string): string | undefined {
  const special = SPECIAL_TYPES.filter(([, pattern]) => pattern.test(words)).map(([name]) => name);
  const [ductal, lobular] = [DUCTAL.test(words), LOBULAR.test(words)];
  if ((ductal && lobular) || /\bmixed\b/i.test(words)) return "mixed";
  if (lobular) return "lobular";
  if (special.length > 1 || (ductal && special.length && /\b(?:and|part\w*)\b/i.test(words))) return "mixed";
  return special[0] ?? (ductal ? "ductal" : undefined);
}

/** Lobular carcinoma in situ is not staged as a cancer, so it gives nothing. */
export function histologyOf(words: string): string | undefined {
  if (IN_SITU.test(words) && !INVASIVE.test(words.replace(/non-?invasive/i, ""))) {
    return LOBULAR.test(words) || /lcis/i.test(words) ? undefined : "dcis";
  }
  return typeIn(words.replace(FEATURES, "")) ?? typeIn(words);
}

const MODIFIER =
  "invasiv\\w*|infiltrati\\w*|in[ -]*situ|intraductal|duct(?:al|ale)?|lobulare?|mixed|and|mammary|breast|multifocal" +
  "|(?:poorly|moderately|well)[ -]+differentiated|mucinous|mucinosum|colloid|tubular|(?:micro)?papillary|medullary|metaplastic";
const LINK =
  "(?:adeno)?carcinoma|with|of|no special|histologic|type|part(?:ly|im)?|in part|focal|features|differentiation";
/** The words of a diagnosis that a tagger may have left out of its span, before it and after it. */
const LEAD = new RegExp(`(?:\\b(?:${MODIFIER})[ ,]+){1,5}$`, "i");
const TAIL = new RegExp(`^(?:[ ,(/]+(?:${MODIFIER}|${LINK})\\b){1,12}`, "i");
/** Where the phrase turns to another lesion. */
const SECOND_LESION = /(?<=carcinoma|cancer|idc|ilc)\W+(?:and|with)\b(?=.*(?:in[ -]*situ|intraductal|[dl]cis)).*/i;
const TYPE_LABEL = /\btype\b[^:]{0,30}: *$/i;
const ALSO_IN_SITU = /^(?:ductal|lobular|cribriform|(?:micro)?papillary)$/;
const MINOR_PART = /(?:component|foc(?:us|i)|areas?|features|suggestive) +of +$|metastatic +$/i;

export function readHistology(note: TaggedNote): FieldReading[] {
  return note.spansOf("histology").flatMap(({ start, end }) => {
    const [before, after] = [note.before(start), note.after(end)];
    const lead = LEAD.exec(before)?.[0] ?? "";
    const tail = TAIL.exec(after)?.[0] ?? "";
    const words = (lead + note.slice({ start, end }) + tail).replace(SECOND_LESION, "");
    const isLabelled = TYPE_LABEL.test(before) && !IN_SITU.test(before.slice(-40));
    const isInvasive = INVASIVE.test(words);
    if (!isInvasive && !isLabelled && !/carcino|cancer|dcis/i.test(words)) return [];
    if (/^\W*(?:hyperplasia|neoplasia)/i.test(after)) return [];
    const value = histologyOf(words) ?? (isInvasive ? UNTYPED : undefined);
    const isMinor = MINOR_PART.test(before.slice(0, before.length - lead.length));
    const isVague = !isInvasive && !isLabelled && ALSO_IN_SITU.test(value ?? "");
    const isQualified = value !== "mixed" && /features|differentiation/i.test(words);
    const doubt = isMinor ? 2 : Number(isVague || isQualified);
    return value ? { field: "histology", value, start, end, doubt, of: value === "dcis" ? "in situ" : undefined } : [];
  });
}
