import { InputError } from "../../core/errors.ts";
import { baseName } from "../paths.ts";
import { excerpt } from "../warnings.ts";
import { type Format, headOf, type Inputs, linesOf, type RawSpan, type TextFile } from "./format.ts";
import { closest, extentOf, noteIn } from "./stand-off.ts";

const HEADER = /^\s*Start\tEnd\tSemantic\t/;
const KEYED_ROW = /^NamedEntity\t\d+\t\d+\tsemantic=/m;

function isClampText(file: TextFile): boolean {
  const head = headOf(file);
  return HEADER.test(head) || KEYED_ROW.test(head);
}

/** CLAMP gives its output the name of the input, in another folder. */
function textOf(file: TextFile, inputs: Inputs): TextFile | undefined {
  const namesakes = inputs.named(baseName(file.path));
  const notes = namesakes.filter((each) => !isClampText(each));
  return closest(file, notes);
}

function keyedRow([, start, end, ...cells]: string[]): RawSpan {
  const value = (key: string): string | undefined => cells.find((cell) => cell.startsWith(key))?.slice(key.length);
  return { label: value("semantic=") ?? "", fragments: [extentOf(start, end)], surface: value("ne=") };
}

/** The table that CLAMP writes beside each XMI file: under a header, or as rows of "NamedEntity" and keys. */
export const clampText: Format = {
  name: "clamp-text",
  filePerDocument: true,
  textOf,
  recognises: isClampText,

  read(file, warnings, inputs) {
    const source = textOf(file, inputs);
    if (!source) {
      const remedy = "Load its .xmi file instead, or CLAMP's input folder together with the output folder.";
      throw new InputError("This CLAMP output has no text.", remedy, { file: file.path });
    }
    const spans: RawSpan[] = [];
    let columns: string[] | undefined;
    for (const [index, content] of linesOf(file.text).entries()) {
      const cells = content.split("\t");
      if (HEADER.test(content)) columns = cells.map((cell) => cell.trim());
      // Rows of other kinds are sentences, tokens and relations.
      else if (columns ? content.trim() !== "" : cells[0] === "NamedEntity") {
        const span = columns
          ? { label: cells[2], fragments: [extentOf(cells[0], cells[1])], surface: cells[columns.indexOf("Entity")] }
          : keyedRow(cells);
        const [{ start, end }] = span.fragments;
        if (span.label && !Number.isNaN(start + end)) spans.push({ ...span, line: index + 1 });
        else {
          const message = `${excerpt(content)} was skipped. A row holds a start, an end and a label, with tabs between.`;
          warnings.add("bad-line", message, { file: file.path, line: index + 1 });
        }
      }
    }
    return { unit: "UTF-16 units", documents: [{ ...noteIn(source), spans }] };
  },
};
