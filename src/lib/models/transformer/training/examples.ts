import { InputError } from "../../../core/errors.ts";
import type { Random } from "../../../core/random.ts";
import type { Document } from "../../../corpus/corpus.ts";
import { encodeTags, OUTSIDE } from "../../../text/tags.ts";
import { joined } from "../../tensor/arrays.ts";
import type { TransformerModel } from "../encoder.ts";
import { tokenizerOf } from "../tokenizer.ts";
import { documentWindows } from "../windows.ts";
import { batchOf, windowSettings } from "./batches.ts";
import type { TaggingBatch } from "./network.ts";

/** A window with the tag of each of its tokens. */
export interface Example {
  ids: Int32Array;
  firstPieces: Int32Array;
  tags: Int32Array;
}

export function examplesOf(
  documents: readonly Document[],
  { encoder, labels }: TransformerModel,
  window: number,
): Example[] {
  const tokenizer = tokenizerOf(encoder);
  const examples: Example[] = [];
  for (const document of documents) {
    const sentences = documentWindows(document, tokenizer, windowSettings(encoder.config, window));
    const tags = encodeTags(
      sentences.flatMap(({ tokens }) => tokens),
      document.spans,
      labels,
    );
    let first = 0;
    for (const { tokens, windows } of sentences) {
      for (const { ids, firstPieces, firstToken } of windows) {
        const start = first + firstToken;
        examples.push({ ids, firstPieces, tags: tags.subarray(start, start + firstPieces.length) });
      }
      first += tokens.length;
    }
  }
  if (examples.length > 0) return examples;
  throw new InputError("There is no text to train on.", "Give at least one annotated document for training.");
}

export function taggingBatch(examples: readonly Example[]): TaggingBatch {
  const parts = examples.map(({ tags }) => tags);
  return { ...batchOf(examples), targets: joined(parts), tokens: parts.map(({ length }) => length) };
}

interface Thinning {
  /** Windows without an entity, and how many of them a pass has. */
  emptyWindows: number;
  emptyKept: number;
  drawPass(): Example[];
}

/** Each pass has every window with an entity, and a fresh sample of the others. Text with no entity is left whole. */
export function thinned(examples: readonly Example[], emptyRatio: number | null, random: Random): Thinning {
  const isEmpty = ({ tags }: Example): boolean => tags.every((tag) => tag === OUTSIDE);
  const empty = examples.filter(isEmpty);
  const full = examples.filter((example) => !isEmpty(example));
  const most = emptyRatio === null || full.length === 0 ? Infinity : Math.ceil(emptyRatio * full.length);
  const emptyKept = Math.min(empty.length, most);
  return {
    emptyWindows: empty.length,
    emptyKept,
    drawPass: () => full.concat(random.shuffled(empty).slice(0, emptyKept)),
  };
}
