import { InputError } from "../../core/errors.ts";
import { BOM } from "../decode.ts";
import { stemOf } from "../paths.ts";
import { type Format, headOf, type TextFile } from "./format.ts";
import { looksLikeJson } from "./json.ts";
import { rowsOfSheet } from "./tables/xlsx.ts";

/** A name never chooses a reader, but it can show that what no reader knew was not meant as a note. */
const NOT_PROSE = /\.(?:ann|bio|conllu?|csv|html?|iob2?|ipynb|js|jsonl?|pubtator|py|sh|tsv|vec|xmi|xml|ya?ml)$/i;

function looksLikeXml(file: TextFile): boolean {
  const head = headOf(file).trimStart();
  if (/^<(?:\?xml|!DOCTYPE|!--|[\w:.-]+\s+[\w:.-]+=["'])/i.test(head)) return true;
  const root = /^<([\w:.-]+)>/.exec(head)?.[1];
  return (
    root !== undefined && (file.text.trimEnd().endsWith(`</${root}>`) || /^<[^>]+>\s*<[\w:.-]+[\s>].*<\//s.test(head))
  );
}

/** What a file is instead, when it is not a note. */
export function otherKindOf(file: TextFile): string | undefined {
  if (rowsOfSheet(file)) return "sheet";
  if (looksLikeJson(file)) return "JSON";
  if (looksLikeXml(file)) return "XML";
  if (file.text.startsWith("{\\rtf")) return "rich text";
  if (file.text.startsWith("#FORMAT=WebAnno")) return "WebAnno TSV";
  return NOT_PROSE.test(file.path) ? "file" : undefined;
}

export function emptyFileError(file: string): InputError {
  return new InputError("The file is empty.", "Remove it, or save it again.", { file });
}

export const plainText: Format = {
  name: "text",
  filePerDocument: true,

  recognises: (file) => otherKindOf(file) === undefined,

  read({ path, text, hasBom, encoding }) {
    if (text.trim() === "") throw emptyFileError(path);
    // The mark stays, so that predicted offsets agree with brat annotations of the same file.
    const mark = hasBom && encoding === "utf-8" ? BOM : "";
    return { unit: "UTF-16 units", unlabelled: true, documents: [{ id: stemOf(path), text: mark + text, spans: [] }] };
  },
};
