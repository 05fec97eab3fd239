import { distinct } from "../core/collections.ts";
import { InputError } from "../core/errors.ts";
import { affixes } from "./families/affixes.ts";
import { brown } from "./families/brown.ts";
import { discrete } from "./families/discrete.ts";
import { embedding } from "./families/embedding.ts";
import { neighbours } from "./families/neighbours.ts";
import { ngrams } from "./families/ngrams.ts";
import { patterns } from "./families/patterns.ts";
import { section } from "./families/section.ts";
import { sentence } from "./families/sentence.ts";
import { shape } from "./families/shape.ts";
import { vectors } from "./families/vectors.ts";
import { wordTypes } from "./families/word-types.ts";
import { DEFAULT_FEATURE_OPTIONS, type Family, type FeatureOptions } from "./family.ts";
import type { LexiconKind } from "./lexicons/lexicons.ts";

/** Raised whenever a family's attributes change, because saved models depend on them. */
export const FEATURES_VERSION = 1;

export const FAMILIES = {
  BC: brown,
  DWE: discrete,
  NG: ngrams,
  PS: affixes,
  RI: neighbours,
  S: section,
  SP: sentence,
  WE: embedding,
  WS: shape,
  WRE: patterns,
  VEC: vectors,
  WT: wordTypes,
} satisfies Record<string, Family>;

export type FamilyCode = keyof typeof FAMILIES;
export const FAMILY_CODES = Object.keys(FAMILIES) as FamilyCode[];
/** Those that any text can be given. Word types come only with the default de-identifier, and models refined from it. */
export const OFFERED_FAMILIES = FAMILY_CODES.filter((code) => FAMILIES[code].lexicon !== "types");

export const M4: FamilyCode[] = ["NG", "PS", "WE", "WS"];
export const M10: FamilyCode[] = ["BC", "DWE", "NG", "PS", "RI", "S", "SP", "WE", "WS", "WRE"];

/** Which attributes a CRF sees. */
export interface FeatureSet {
  families: FamilyCode[];
  options: FeatureOptions;
}

/** A feature set in its one spelling: families in order, and options that none of them reads at their defaults. */
export function featureSet(families: readonly FamilyCode[], given: Partial<FeatureOptions> = {}): FeatureSet {
  const options = { ...DEFAULT_FEATURE_OPTIONS };
  for (const option of families.flatMap((code) => FAMILIES[code].options))
    options[option] = given[option] ?? options[option];
  return { families: FAMILY_CODES.filter((code) => families.includes(code)), options };
}

/** Those that must be learned. */
export function lexiconsNeeded(families: readonly FamilyCode[]): LexiconKind[] {
  return distinct(families.flatMap((code) => FAMILIES[code].lexicon ?? [])).filter((kind) => kind !== "types");
}

/** Reads a list such as "NG,PS", "M4" or "M4+BC". */
export function parseFamilies(list: string): FamilyCode[] {
  const names = list.split(/[\s,+]+/).filter(Boolean);
  const remedy = `Use M4, M10 or a list of ${OFFERED_FAMILIES.join(", ")}.`;
  if (!names.length) throw new InputError("No feature family was named.", remedy);
  return distinct(
    names.flatMap((name) => {
      const code = name.toUpperCase();
      const families = code === "M4" ? M4 : code === "M10" ? M10 : OFFERED_FAMILIES.filter((known) => known === code);
      if (!families.length) throw new InputError(`"${name}" is not a feature family.`, remedy);
      return families;
    }),
  );
}
