import { learnLexicons } from "../features/lexicons/learn.ts";
import type { LexiconKind, Lexicons } from "../features/lexicons/lexicons.ts";
import type { WordVectors } from "../features/lexicons/vectors.ts";
import type { TrainRequest } from "./kind.ts";
import type { ProgressListener } from "./progress.ts";

/** A saved model keeps this many of a vector file's first words beside the corpus's own, for the text it will meet. */
const COMMON_WORDS = 50_000;

export function givenVectors({ train, vectors }: TrainRequest): Promise<WordVectors> | undefined {
  return vectors?.(train, COMMON_WORDS);
}

/** Learned from the training and the unlabelled text alone. */
export async function lexiconsFor(
  kinds: LexiconKind[],
  request: TrainRequest,
  onProgress: ProgressListener,
): Promise<Lexicons> {
  const { train, unlabelled, seed } = request;
  const vectors = await givenVectors(request);
  if (kinds.length) onProgress({ status: "Learning word clusters and vectors" });
  return learnLexicons(kinds, [...train, ...unlabelled], { seed, vectors });
}
