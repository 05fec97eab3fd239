import type { Document } from "../corpus.ts";
import { numberedApart } from "../numbering.ts";
import { foldedPath } from "../paths.ts";

/** In characters, of up to four bytes each: file systems allow 255 bytes. */
const LONGEST_NAME = { ascii: 200, other: 60 };

/** For each document, a safe name without an extension, which no file system takes for another's. */
export function fileNames(documents: readonly Document[]): string[] {
  return numberedApart(documents.map(safeName), foldedPath);
}

function safeName({ id }: Document): string {
  const safe = id.replace(/[\p{C}/\\:*?"<>|]|^[.\s]|[.\s]$/gu, "_");
  const name = [...safe].slice(0, /\P{ASCII}/u.test(safe) ? LONGEST_NAME.other : LONGEST_NAME.ascii).join("");
  return /^(?:(?:con|prn|aux|nul|com\d|lpt\d)(?:\..*)?)?$/i.test(name) ? `_${name}` : name;
}
