import { counted, someOf } from "../../core/wording.ts";
import { fragmentsOf, LINE_BREAK, surfaceOf } from "../../text/entities.ts";
import { type Extent, trimExtent } from "../../text/spans.ts";
import type { Document } from "../corpus.ts";
import { entityId, linkLines } from "../links.ts";
import { codePointOffsets } from "../offsets/counting.ts";
import { excerpt } from "../warnings.ts";
import { fileNames } from "./file-names.ts";
import { loss, lostDetails, oneWordLabels, orphanedLinks } from "./losses.ts";
import type { CorpusContents, Written } from "./written.ts";

export interface OutputFile {
  path: string;
  text: string;
}

/** A .txt and an .ann for each document, all in one folder. An unlabelled text has no .ann. */
export function toBrat(contents: CorpusContents): Written<OutputFile> & { paths: string[] } {
  const { documents, unlabelled = [], links } = contents;
  const all = [...documents, ...unlabelled];
  const labels = oneWordLabels(documents);
  const names = fileNames(all);
  function* pieces(): Iterable<OutputFile> {
    for (const [i, document] of all.entries()) {
      yield { path: `${names[i]}.txt`, text: document.text };
      if (i >= documents.length) continue;
      const lines = [...entityLines(document, labels.names), ...linkLines(links?.get(document.id), document.spans)];
      yield { path: `${names[i]}.ann`, text: lines.map((line) => `${line}\n`).join("") };
    }
  }
  const renamed = all.filter(({ id }, i) => id !== names[i]).map(({ id }) => excerpt(id));
  const message = `${counted(renamed.length, "id")} had to change to make safe file names: ${someOf(renamed)}.`;
  return {
    paths: names.flatMap((name, i) => (i < documents.length ? [`${name}.txt`, `${name}.ann`] : `${name}.txt`)),
    pieces: pieces(),
    warnings: () => [
      ...loss(renamed.length > 0, "id-changed", message),
      ...labels.warnings,
      ...lostDetails(all, "brat", all.some(({ sentences }) => sentences) ? ["tokens"] : []),
      ...orphanedLinks(contents),
    ],
  };
}

function entityLines({ text, spans }: Document, labels: Map<string, string>): string[] {
  const offset = codePointOffsets(text);
  return spans.map((span, i) => {
    const fragments = fragmentsOf(span).flatMap((fragment) => lineByLine(text, fragment));
    const offsets = fragments.map(({ start, end }) => `${offset(start)} ${offset(end)}`).join(";");
    return `${entityId(i)}\t${labels.get(span.label)} ${offsets}\t${surfaceOf(text, fragments)}`;
  });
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
