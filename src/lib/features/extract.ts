import type { Segmentable } from "../text/sentences.ts";
import type { Channel } from "./channel.ts";
import { Design } from "./design.ts";
import { EncodedText } from "./encoded.ts";
import { FAMILIES, type FeatureSet } from "./families.ts";
import type { Lexicons } from "./lexicons/lexicons.ts";

export function channelsOf(text: EncodedText, { families, options }: FeatureSet, lexicons: Lexicons): Channel[] {
  return families.flatMap((code) => FAMILIES[code].channels({ text, options, lexicons }));
}

export function extractFeatures(
  source: EncodedText | readonly Segmentable[],
  features: FeatureSet,
  lexicons: Lexicons,
): Design {
  const text = source instanceof EncodedText ? source : new EncodedText(source);
  return new Design(text, channelsOf(text, features, lexicons));
}
