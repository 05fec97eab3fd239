import type { Warning } from "../../core/errors.ts";
import { counted } from "../../core/wording.ts";
import { type Extent, trimExtent } from "../../text/spans.ts";
import type { Document } from "../corpus.ts";
import { codePointOffsets } from "../counting.ts";
import { fragmentsOf, LINE_BREAK, surfaceOf } from "../offsets.ts";
import { quoted, someOf } from "../warnings.ts";
import { loss, lostDetails, oneWordLabels } from "./losses.ts";

export interface OutputFile {
  path: string;
  text: string;
}

/** In characters, of up to four bytes each: file systems allow 255 bytes. */
const LONGEST_NAME = { ascii: 200, other: 60 };

/** A .txt and an .ann for each document, all in one folder. */
export function toBrat(documents: readonly Document[]): { files: OutputFile[]; warnings: Warning[] } {
  const labels = oneWordLabels(documents);
  const names = fileNames(documents);
  const files = documents.flatMap((document, i) => [
    { path: `${names[i]}.txt`, text: document.text },
    { path: `${names[i]}.ann`, text: annotationsOf(document, labels.names) },
  ]);
  const renamed = documents.filter(({ id }, i) => id !== names[i]).map(({ id }) => quoted(id));
  const message = `${counted(renamed.length, "id")} had to change to make safe file names: ${someOf(renamed)}.`;
  const warnings = [
    ...loss(renamed.length > 0, "id-changed", message),
    ...labels.warnings,
    ...lostDetails(documents, "brat", documents.some(({ sentences }) => sentences) ? ["tokens"] : []),
  ];
  return { files, warnings };
}

function annotationsOf({ text, spans }: Document, labels: Map<string, string>): string {
  const offset = codePointOffsets(text);
  const lines = spans.map((span, i) => {
    const fragments = fragmentsOf(span).flatMap((fragment) => lineByLine(text, fragment));
    const offsets = fragments.map(({ start, end }) => `${offset(start)} ${offset(end)}`).join(";");
    return `T${i + 1}\t${labels.get(span.label)} ${offsets}\t${surfaceOf(text, fragments)}\n`;
  });
  return lines.join("");
}

/** An annotation is one line, so a span over lines becomes a fragment on each. */
function lineByLine(text: string, { start, end }: Extent): Extent[] {
  let next = start;
  return text
    .slice(start, end)
    .split(LINE_BREAK)
    .map((line) => {
      const extent = { start: next, end: next + line.length };
      next = extent.end + 1;
      return trimExtent(text, extent);
    })
    .filter((extent) => extent.start < extent.end);
}

function safeName(id: string): string {
  const safe = id.replace(/[\p{C}/\\:*?"<>|]|^[.\s]|[.\s]$/gu, "_");
  const name = [...safe].slice(0, /\P{ASCII}/u.test(safe) ? LONGEST_NAME.other : LONGEST_NAME.ascii).join("");
  return /^(?:(?:con|prn|aux|nul|com\d|lpt\d)(?:\..*)?)?$/i.test(name) ? `_${name}` : name;
}

/** Names that stay apart on file systems that ignore case and the form of accents. */
function fileNames(documents: readonly Document[]): string[] {
  const fold = (name: string): string => name.normalize("NFC").toLowerCase();
  const wanted = documents.map(({ id }) => safeName(id));
  const taken = new Set(wanted.map(fold));
  const lastNumber = new Map<string, number>();
  return wanted.map((name) => {
    let number = (lastNumber.get(fold(name)) ?? 0) + 1;
    while (number > 1 && taken.has(fold(`${name}-${number}`))) number++;
    lastNumber.set(fold(name), number);
    const unique = number > 1 ? `${name}-${number}` : name;
    taken.add(fold(unique));
    return unique;
  });
}
