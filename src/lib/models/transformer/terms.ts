import { InputError } from "../../core/errors.ts";
import { decode } from "../../corpus/decode.ts";

/** A text file with a term on each line. */
export function readTerms(bytes: Uint8Array, file: string): string[] {
  const terms = (decode(bytes)?.text ?? "").split(/[\r\n]+/).filter((line) => /\p{L}/u.test(line));
  if (terms.length) return terms;
  throw new InputError("This file has no terms.", "Give a text file with a term on each line.", { file });
}
