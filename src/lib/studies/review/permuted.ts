import { InputError } from "../../core/errors.ts";
import { Random } from "../../core/random.ts";
import { counted, listed } from "../../core/wording.ts";
import { type Document, labelsOf } from "../../corpus/corpus.ts";
import { pairPredictions } from "../../scoring/pairing.ts";
import type { Span } from "../../text/spans.ts";
import { permutationPools, permute, type StringPool } from "../portability/permutation.ts";
import { notesOf } from "../study.ts";
import type { ReviewSets } from "./sets.ts";

export interface PermutedSet {
  /** One for each test document, in the same order. */
  documents: Document[];
  pools: StringPool[];
  notes: string[];
}

/**
 * The test set with the donor's entity strings in it. Its ids are ordinals, which survive in every format and cannot be
 * mistaken for those of the original.
 */
export function permutedSet({ gold, test, train }: ReviewSets, donor: Document[], seed: number): PermutedSet {
  const pools = permutationPools([...gold, ...train], { documents: donor }, labelsOf(test));
  const empty = pools.filter(({ strings }) => !strings.length).map(({ label }) => label);
  if (empty.length === pools.length) {
    throw new InputError(
      "The corpus of new strings has no entity that is new and has one of the gold labels.",
      `Rename its labels to those of the gold corpus (${listed(empty)}), or load another.`,
    );
  }
  const random = new Random(seed, "permutation");
  const documents = test.map((document, i): Document => {
    const { text, spans, sentences } = permute(document, pools, random);
    const id = `permuted-${String(i + 1).padStart(String(test.length).length, "0")}`;
    return { id, text, spans, ...(sentences && { sentences }) };
  });
  const lost = test.reduce((count, { spans }, i) => count + spans.length - documents[i].spans.length, 0);
  const notes = notesOf(
    empty.length > 0 &&
      `There is no new string for ${listed(empty)}. Those entities stay as they are, and are left out of the permuted scores.`,
    lost > 0 &&
      `Of overlapping entities only the longest is replaced, so the permuted set has ${counted(lost, "entity", "entities")} fewer.`,
  );
  return { documents, pools, notes };
}

/** Output for another draw has the right ids and the wrong text, and would get a score that means nothing. */
export function permutedOutput(
  { documents }: PermutedSet,
  output: readonly Document[],
): { spans: Span[][]; notes: string[] } {
  const { spans, warnings } = pairPredictions(documents, output);
  if (warnings.some(({ code }) => code === "text-differs")) {
    throw new InputError(
      "The output for the permuted set has other text than the permuted set.",
      "Use the corpora and the seed with which you downloaded it, or download it again and rerun your system.",
    );
  }
  return { spans, notes: warnings.map(({ message }) => `On the permuted set: ${message}`) };
}
