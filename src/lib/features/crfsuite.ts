import { range } from "../core/collections.ts";
import type { Document } from "../corpus/corpus.ts";
import { tagNames } from "../text/tags.ts";
import type { Design } from "./design.ts";
import { goldTags } from "./gold.ts";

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
  const gold = goldTags(
    text,
    documents.map(({ spans }) => spans),
    labels,
  );
  // A word's many attributes are spelled out once, and an n-gram's one each time.
  const spelled = new Map<number, string>();
  const fieldsOf = (bundle: number): string => {
    const known = spelled.get(bundle);
    if (known !== undefined) return known;
    const fields = design
      .attributesOf(bundle)
      .map(([id, value]) => `\t${escapeName(design.nameOf(id))}${value === 1 ? "" : `:${value}`}`);
    const joined = fields.join("");
    if (fields.length > 2) spelled.set(bundle, joined);
    return joined;
  };
  const lineAt = (position: number): string =>
    `${names[gold[position]]}${design.bundlesAt(position).map(fieldsOf).join("")}\n`;
  for (const document of documents.keys()) {
    const sentences = text
      .sentencesIn(document)
      .map((sentence) => range(text.lengthOf(sentence)).map((i) => lineAt(text.firstPosition[sentence] + i)));
    yield sentences.map((lines) => `${lines.join("")}\n`).join("");
  }
}
