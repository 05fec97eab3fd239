import { WordClass } from "../../features/lexicons/word-classes.ts";
import type { ParsedNote } from "./note.ts";
import { BRANDS } from "./vocabulary/clinical.ts";
import { anyOf } from "./vocabulary/list.ts";
import { has } from "./word-types.ts";

const BEFORE_DRUG = new RegExp(
  String.raw`\b${anyOf(`(?<!(?:lives?|lived|living|house|located)_)on start(?:ed|ing)? tak(?:e|es|ing) took prescrib(?:e|ed|ing) (?:dis)?continued? stop(?:ped)? h[oe]ld failed
  allergic_to treated_with switch(?:ed|ing)?_to dos(?:es?|age|ing)_(?:of|for) effects_of refill(?:_of|_for)? (?:in|de)creased?
  resumed? receiv(?:ed|ing) using`)} $`,
  "i",
);
const AFTER_DRUG = new RegExp(
  String.raw`^(?:[®™]| \(?(?:[\d./]+ ?(?:mg|mcg|g|ml|units?|meq)|${anyOf(`po iv sq prn [btq]id qhs daily nightly weekly monthly twice
  x[rl] sr drip infusion injections? inhaler patch cream tablets? therapy dos(?:e|es|age|ing) indicated contraindicated`)})\b)`,
  "i",
);

/** "Lasix or X", "X, metformin" */
function isListedWithDrug(note: ParsedNote, index: number): boolean {
  return [-1, 1].some((side) => {
    const isJoined = /^(?:and|or|vs|versus)$/.test(note.at(index + side).key);
    if (!isJoined && note.at(Math.max(index, index + side)).gap !== ", ") return false;
    const { key, role, shape } = note.at(index + (isJoined ? 2 : 1) * side);
    return BRANDS.has(key) || (role === "clinical" && shape === "title" && key.length > 5);
  });
}

/** Whether a word stands where a drug does. New brands are in no list. */
export function isInPlaceOfDrug(note: ParsedNote, index: number): boolean {
  const word = note.at(index);
  if (AFTER_DRUG.test(note.after(word.end))) return true;
  if (has(word, WordClass.frequent | WordClass.given | WordClass.city)) return false;
  return BEFORE_DRUG.test(note.before(word.start)) || (word.role === "unknown" && isListedWithDrug(note, index));
}
