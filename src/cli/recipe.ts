// CancerBERT's recipe before fine-tuning: new words in the vocabulary, then masked-LM training.
import { readFile } from "node:fs/promises";
import { counted, decimal } from "../lib/core/wording.ts";
import type { Document } from "../lib/corpus/corpus.ts";
import type { Encoder } from "../lib/models/transformer/encoder.ts";
import { readTerms } from "../lib/models/transformer/terms.ts";
import {
  continueMaskedLm,
  extendVocabulary,
  frequentMissingWords,
  missingTerms,
} from "../lib/models/transformer/training/index.ts";
import { note, status } from "../platform/node/log.ts";

export interface RecipeFlags {
  addWords?: number;
  terms?: string;
  maskedLm?: boolean;
  tokenBudget?: number;
  seed: number;
}

const SHOWN = 3;

export async function adapted(
  general: Encoder,
  text: readonly Document[],
  heldOut: readonly Document[],
  { addWords, terms, maskedLm, tokenBudget, seed }: RecipeFlags,
): Promise<Encoder> {
  let encoder = general;
  if (terms !== undefined || addWords !== undefined) {
    const words = terms
      ? missingTerms(general, readTerms(await readFile(terms), terms), addWords ?? Infinity)
      : frequentMissingWords(general, text, addWords ?? 0);
    const extended = extendVocabulary(general, words);
    const examples = extended.splits.slice(0, SHOWN).map(({ word, before }) => ` ${word} was ${before.join(" ")}.`);
    note(`Added ${counted(words.length, "word")} to the vocabulary.${examples.join("")}`);
    encoder = extended.encoder;
  }
  if (!maskedLm) return encoder;
  const result = await continueMaskedLm({
    ...{ encoder, text, heldOut, seed, settings: { tokenBudget } },
    onStep: ({ step, steps, loss }) => status(`Masked-LM step ${step} of ${steps}, loss ${decimal(loss)}`),
  });
  status("");
  const { before, after } = result.heldOut ?? {};
  note(`Masked-LM loss on the development text: ${decimal(before)} before, ${decimal(after)} after.`);
  return result.encoder;
}
