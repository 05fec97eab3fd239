import { stemmer } from "stemmer";
import type { FeatureOptions } from "./family.ts";

/** The lower-cased word, stemmed where the options ask for it. */
export function stemOf(word: string, { stem }: FeatureOptions): string {
  const lower = word.toLowerCase();
  return (stem && /^[a-z]{3,40}$/.test(lower) && stemmer(lower)) || lower;
}
