import { binaryTable, type Channel, HERE, pairLayer, WINDOW } from "../channel.ts";
import type { EncodedText, SymbolLayer } from "../encoded.ts";
import { type Family, lexiconFor } from "../family.ts";
import { type WordDescription, wordTyper } from "../lexicons/word-types.ts";
import { casingLayer, chunkLayer, runLayers } from "../surroundings.ts";

const NEIGHBOURS = [-1, 0, 1];
const BIGRAMS = [-2, -1, 0, 1];

/** How a rare word is spelt, which tells a drug from a surname. */
function spelling(word: string, { form, listed }: WordDescription): string[] {
  if (form !== listed || !/^<(?:unknown|short|medical|family|town)/.test(listed)) return [];
  const small = word.toLowerCase();
  return [
    ...[1, 2, 3].map((length) => `-${small.slice(-length)}`),
    `${small.slice(0, 3)}-`,
    `length${Math.min(small.length, 12)}`,
    ...(/[^a-z]/.test(small) ? ["accent"] : []),
    ...(/[aeiouy]/.test(small) ? [] : ["no-vowel"]),
  ];
}

/** What a token's type and case give. They share one layer, and so one look-up at each offset. */
function tokenChannels(casing: SymbolLayer, types: SymbolLayer): Channel[] {
  const layer = pairLayer(casing, 0, types, 0);
  const channel = (
    name: string,
    offsets: readonly number[],
    describe: (type: WordDescription, cased: string) => string[],
  ): Channel => {
    const table = binaryTable(layer, (symbol) => {
      const [cased, form, listed, group, coarse] = symbol.split(" ");
      return describe({ form, listed, group, coarse }, cased);
    });
    return { name, layer, offsets, table };
  };
  return [
    channel("WTown", HERE, ({ form, listed }, cased) => [
      `${cased}=${form}`,
      `${cased}:${listed}`,
      ...listed.split(/[<+>]/).flatMap((part) => (part ? `is:${part}` : [])),
    ]),
    channel("WTnear", NEIGHBOURS, ({ group }, cased) => [`${cased}/${group}`, cased]),
    channel("WTfar", WINDOW, ({ form, coarse }, cased) => [`=${form}`, `:${coarse}`, `${cased}/${coarse}`]),
  ];
}

function typeChannels(text: EncodedText, typeOf: (word: string) => WordDescription): Channel[] {
  const known = new Map<string, WordDescription>();
  const types = text.wordLayer((word) => {
    const type = typeOf(word);
    known.set(word, type);
    return `${type.form} ${type.listed} ${type.group} ${type.coarse}`;
  });
  const typed = (word: string): WordDescription => known.get(word) as WordDescription;
  const [form, group, coarse] = (["form", "group", "coarse"] as const).map((level) =>
    text.wordLayer((word) => typed(word)[level]),
  );
  const casing = casingLayer(text);
  const pairs = pairLayer(casing, 0, coarse, 0);
  // The right part of a pair may hold no space.
  const cased = {
    ids: pairs.ids,
    symbols: pairs.symbols,
    nameOf: (pair: number) => pairs.nameOf(pair).replace(" ", "/"),
  };
  const here = {
    after: pairLayer(form, -1, cased, 0),
    before: pairLayer(cased, 0, form, 1),
    casings: pairLayer(pairLayer(casing, -1, casing, 0), 0, casing, 1),
    chunk: chunkLayer(text),
    ...runLayers(text, { casing, form, group, coarse }),
  };
  return [
    {
      name: "WT",
      layer: text.words,
      offsets: HERE,
      table: binaryTable(text.words, (word) => spelling(word, typed(word))),
    },
    ...tokenChannels(casing, types),
    { name: "WTcased", layer: pairLayer(cased, 0, cased, 1), offsets: BIGRAMS },
    ...Object.entries(here).map(([name, layer]) => ({ name: `WT${name}`, layer, offsets: HERE })),
  ];
}

/** The default de-identifier's. Rare words count only by their classes, so it carries over to text that it has not seen. */
export const wordTypes: Family = {
  name: "Word types",
  summary:
    "Common words, the classes that word lists give all others, their case, and what surrounds a run of capitals",
  lexicon: "types",
  options: [],
  channels: (context) => typeChannels(context.text, wordTyper(lexiconFor(context, "types"))),
};
