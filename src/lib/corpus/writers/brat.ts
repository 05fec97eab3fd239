import type { Warning } from "../../core/errors.ts";
import { counted, quoted, someOf } from "../../core/wording.ts";
import { fragmentsOf, LINE_BREAK, surfaceOf } from "../../text/entities.ts";
import { type Extent, trimExtent } from "../../text/spans.ts";
import type { Document } from "../corpus.ts";
import { codePointOffsets } from "../offsets/counting.ts";
import { fileNames } from "./file-names.ts";
import { loss, lostDetails, oneWordLabels } from "./losses.ts";

export interface OutputFile {
  path: string;
  text: string;
}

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
