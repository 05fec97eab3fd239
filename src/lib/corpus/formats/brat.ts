import { InputError } from "../../core/errors.ts";
import { stemOf } from "../paths.ts";
import { excerpt } from "../warnings.ts";
import { type Format, headOf, type Inputs, linesOf, type RawSpan, type TextFile } from "./format.ts";
import { noteIn } from "./stand-off.ts";

const OPENS_LIKE_BRAT = /^\s*(?:T\d+\t\S+ \d+ \d+[\t;]|[RE]\d+\t[^\t\n]{1,200}:T\d|[AMN#]\d+\t\S+ [TE]\d)/;
/** Relations, events, attributes, normalisations, notes and equivalences. */
const NOT_AN_ENTITY = /^(?:[REAMN]\d+\S*\s|[#*])/;
const ENTITY = /^T\S*\s+(\S[^\t]{0,200}?)\s+(\d+\s+\d+(?:\s?;\s?\d+\s+\d+)*)(?:\s(.*))?$/s;

function textOf(file: TextFile, inputs: Inputs): TextFile | undefined {
  const stem = stemOf(file.path);
  return inputs.near(file, `${stem}.txt`) ?? (/\.txt$/i.test(stem) ? inputs.near(file, stem) : undefined);
}

function parseEntity(content: string, line: number): RawSpan | undefined {
  const match = ENTITY.exec(content);
  if (!match) return undefined;
  const fragments = match[2].split(";").map((pair) => {
    const [start, end] = pair.trim().split(/\s+/).map(Number);
    return { start, end };
  });
  return { label: match[1], fragments, surface: match[3] || undefined, line };
}

export const brat: Format = {
  name: "brat",
  filePerDocument: true,
  textOf,

  recognises(file, inputs) {
    if (OPENS_LIKE_BRAT.test(headOf(file))) return true;
    // An empty or damaged annotation file has only its name to go by.
    return /\.ann$/i.test(file.path) && (file.text.trim() === "" || textOf(file, inputs) !== undefined);
  },

  read(file, warnings, inputs) {
    const source = textOf(file, inputs);
    if (!source && !inputs.predictions) {
      const remedy = "Put a readable .txt file of the same name beside it and load both.";
      throw new InputError("These brat annotations have no text.", remedy, { file: file.path });
    }
    const spans: RawSpan[] = [];
    const bad: { content: string; line: number }[] = [];
    for (const [index, raw] of linesOf(file.text).entries()) {
      const content = raw.trim();
      if (content === "" || NOT_AN_ENTITY.test(content)) continue;
      const span = parseEntity(content, index + 1);
      if (span) spans.push(span);
      else bad.push({ content, line: index + 1 });
    }
    const remedy = 'An entity is written as "T1", a tab, "LABEL 0 4", a tab and its text.';
    if (spans.length === 0 && bad.length > 0) {
      const [{ content, line }] = bad;
      throw new InputError(`${excerpt(content)} is not a brat annotation.`, remedy, { file: file.path, line });
    }
    for (const { content, line } of bad) {
      const message = `${excerpt(content)} is not a brat annotation, and was skipped. ${remedy}`;
      warnings.add("bad-line", message, { file: file.path, line });
    }
    if (!source) return { unit: "code points", documents: [], detached: [{ id: stemOf(file.path), spans }] };
    return { unit: "code points", documents: [{ ...noteIn(source), spans }] };
  },
};
