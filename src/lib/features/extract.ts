import type { Segmentable } from "../text/sentences.ts";
import { Design } from "./design.ts";
import { EncodedText } from "./encoded.ts";
import { FAMILIES, type FeatureSet } from "./families.ts";
import type { Lexicons } from "./lexicons/lexicons.ts";

export function extractFeatures(
  source: EncodedText | readonly Segmentable[],
  { families, options }: FeatureSet,
  lexicons: Lexicons,
): Design {
  const text = source instanceof EncodedText ? source : new EncodedText(source);
  return new Design(
    text,
    families.flatMap((code) => FAMILIES[code].channels({ text, options, lexicons })),
  );
}
