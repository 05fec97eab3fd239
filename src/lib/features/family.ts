import { binaryTable, type Channel, HERE, WINDOW } from "./channel.ts";
import type { EncodedText, SymbolLayer } from "./encoded.ts";
import type { Lexicons } from "./lexicons/lexicons.ts";

export interface FeatureOptions {
  /** Whether NG and WS stem words, by Porter's rules for English. */
  stem: boolean;
  /** Whether WS carries the word itself beside its shape, as CLAMP's does. */
  shapeWithWord: boolean;
  /** Whether every family sees two tokens to each side, and not NG and WE alone. */
  equalWindows: boolean;
}

export const DEFAULT_FEATURE_OPTIONS: FeatureOptions = { stem: true, shapeWithWord: true, equalWindows: false };

export interface FeatureContext {
  text: EncodedText;
  options: FeatureOptions;
  lexicons: Lexicons;
}

export interface Family {
  name: string;
  /** What a token gets from it, for readers. */
  summary: string;
  lexicon?: keyof Lexicons;
  /** The options that change its attributes. */
  options: (keyof FeatureOptions)[];
  channels(context: FeatureContext): Channel[];
}

/** The channel of a family that describes a token by itself: by its word, unless another layer is given. */
export function tokenChannel(
  name: string,
  { text, options }: FeatureContext,
  attributesOf: (symbol: string) => string[],
  layer: SymbolLayer = text.words,
): Channel {
  return { name, layer, offsets: options.equalWindows ? WINDOW : HERE, table: binaryTable(layer, attributesOf) };
}

export function lexiconFor<Kind extends keyof Lexicons>(
  { lexicons }: FeatureContext,
  kind: Kind,
): NonNullable<Lexicons[Kind]> {
  const lexicon = lexicons[kind];
  if (!lexicon) throw new Error(`The features need the ${kind} lexicon, which was not given.`);
  return lexicon;
}
