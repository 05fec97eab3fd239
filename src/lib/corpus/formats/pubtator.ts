import { excerpt } from "../warnings.ts";
import { type Format, headOf, linesOf, type RawDocument } from "./format.ts";

const PASSAGE = /^([^\s|]+)\|([ta])\|(.*)$/s;

export const pubtator: Format = {
  name: "pubtator",

  recognises: (file) =>
    linesOf(headOf(file).trimStart())
      .slice(0, 10)
      .some((line) => /^[^\s|]+\|t\|/.test(line.trim())),

  read(file, warnings) {
    const documents: RawDocument[] = [];
    const latest = new Map<string, RawDocument>();
    let awaitsAbstract: RawDocument | undefined;
    for (const [index, raw] of linesOf(file.text).entries()) {
      const content = raw.trimStart();
      if (content === "") continue;
      const line = index + 1;
      const [, id, part, text] = PASSAGE.exec(content) ?? [];
      if (part === "t") {
        awaitsAbstract = { id, text, spans: [], line };
        documents.push(awaitsAbstract);
        latest.set(id, awaitsAbstract);
      } else if (part === "a" && awaitsAbstract?.id === id) {
        // Offsets allow one character between the title and the abstract.
        awaitsAbstract.text += `\n${text}`;
        awaitsAbstract = undefined;
      } else if (part === "a" || !readRow(content, line, latest)) {
        const message = `${excerpt(content)} was skipped. A PubTator record is "ID|t|title", "ID|a|abstract", then rows of ID, start, end, text and label, with tabs between.`;
        warnings.add("bad-line", message, { file: file.path, line });
      }
    }
    return { unit: "code points", documents };
  },
};

/** Whether the row was understood. Relations are, though they are not kept. */
function readRow(content: string, line: number, documents: Map<string, RawDocument>): boolean {
  const [id, start, end, surface, label] = content.split("\t").map((cell) => cell.trim());
  const document = documents.get(id);
  if (!document || end === undefined) return false;
  if (/^\p{L}/u.test(start)) return true;
  if (!/^\d+$/.test(start) || !/^\d+$/.test(end) || !label) return false;
  document.spans.push({ label, fragments: [{ start: Number(start), end: Number(end) }], surface, line });
  return true;
}
