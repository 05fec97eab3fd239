import type { Warning } from "../../core/errors.ts";
import type { Corpus } from "../corpus.ts";

/** What is written of a corpus. */
export type CorpusContents = Pick<Corpus, "documents"> & Partial<Pick<Corpus, "unlabelled" | "links">>;

export interface Written<Piece> {
  /** Made as they are asked for, because a whole corpus may not fit in one string. */
  pieces: Iterable<Piece>;
  /** What the format could not hold. The list is whole once the pieces have been taken. */
  warnings(): Warning[];
}
