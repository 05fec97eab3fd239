import type { Document } from "../corpus/corpus.ts";
import { encodeTags, tagNames } from "../text/tags.ts";
import type { Design } from "./design.ts";

/** CRFsuite escapes colons and backslashes. It has no escape for tabs and line ends, so those become their pictures. */
function escapeName(name: string): string {
  return name
    .replace(/[\\:]/g, "\\$&")
    .replace(/[\t\n\r]/g, (control) => String.fromCharCode(0x2400 + control.charCodeAt(0)));
}

/** Each document in CRFsuite's training format: a line per token (its tag, then its attributes) and one between sentences. */
export function* crfsuiteText(design: Design, documents: readonly Document[], labels: string[]): Generator<string> {
  const { text } = design;
  const names = tagNames(labels).map(escapeName);
  for (const [document, { spans }] of documents.entries()) {
    const sentences = text.sentencesIn(document);
    const tags = encodeTags(
      sentences.flatMap((sentence) => text.tokensOf(sentence)),
      spans,
      labels,
    );
    let token = 0;
    const lines = sentences.flatMap((sentence) => [
      ...Array.from({ length: text.lengthOf(sentence) }, (_, i) => {
        const attributes = design
          .attributesAt(text.firstPosition[sentence] + i)
          .map(([id, value]) => escapeName(design.nameOf(id)) + (value === 1 ? "" : `:${value}`));
        return `${[names[tags[token++]], ...attributes].join("\t")}\n`;
      }),
      "\n",
    ]);
    yield lines.join("");
  }
}
