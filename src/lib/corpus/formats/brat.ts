import { InputError, type Place } from "../../core/errors.ts";
import { isLinkLine } from "../links.ts";
import { stemOf } from "../paths.ts";
import { excerpt, type Warnings } from "../warnings.ts";
import { type Format, headOf, type Inputs, linesOf, type RawDocument, type RawSpan, type TextFile } from "./format.ts";
import { noteIn } from "./stand-off.ts";

const OPENS_LIKE_BRAT = /^\s*(?:T\d+\t\S+ \d+ \d+[\t;]|[RE]\d+\t[^\t\n]{1,200}:T\d|[AMN#]\d+\t\S+ [TE]\d)/;
const ENTITY = /^(T\S*)\s+(\S[^\t]{0,200}?)\s+(\d+\s+\d+(?:\s?;\s?\d+\s+\d+)*)(?:\s(.*))?$/s;

function textOf(file: TextFile, inputs: Inputs): TextFile | undefined {
  const stem = stemOf(file.path);
  return inputs.near(file, `${stem}.txt`) ?? (/\.txt$/i.test(stem) ? inputs.near(file, stem) : undefined);
}

function parseEntity(content: string, place: Place): RawSpan | undefined {
  const match = ENTITY.exec(content);
  if (!match) return undefined;
  const fragments = match[3].split(";").map((pair) => {
    const [start, end] = pair.trim().split(/\s+/).map(Number);
    return { start, end };
  });
  return { id: match[1], label: match[2], fragments, surface: match[4] || undefined, ...place };
}

/** BioNLP keeps a document's given entities in an .a1 file, and the rest in an .a2. */
function otherHalf(file: TextFile, inputs: Inputs, own: string, other: string): TextFile | undefined {
  return file.path.toLowerCase().endsWith(own) ? inputs.near(file, stemOf(file.path) + other) : undefined;
}

function readAnnotations(files: readonly TextFile[], warnings: Warnings): Pick<RawDocument, "spans" | "links"> {
  const spans: RawSpan[] = [];
  const links: string[] = [];
  const bad: { content: string; place: Place }[] = [];
  for (const { path, text } of files) {
    for (const [index, raw] of linesOf(text).entries()) {
      const [content, place] = [raw.trim(), { file: path, line: index + 1 }];
      const span = parseEntity(content, place);
      if (span) spans.push(span);
      else if (isLinkLine(raw.trimStart())) links.push(raw.trimStart());
      else if (content !== "") bad.push({ content, place });
    }
  }
  const remedy = 'An entity is written as "T1", a tab, "LABEL 0 4", a tab and its text.';
  for (const { content, place } of bad) {
    if (spans.length === 0) throw new InputError(`${excerpt(content)} is not a brat annotation.`, remedy, place);
    warnings.add("bad-line", `${excerpt(content)} is not a brat annotation, and was skipped. ${remedy}`, place);
  }
  return { spans, links };
}

export const brat: Format = {
  name: "brat",
  filePerDocument: true,
  textOf,

  recognises(file, inputs) {
    if (OPENS_LIKE_BRAT.test(headOf(file))) return true;
    // An empty or damaged annotation file has only its name to go by.
    return /\.(?:ann|a[12])$/i.test(file.path) && (file.text.trim() === "" || textOf(file, inputs) !== undefined);
  },

  read(file, warnings, inputs) {
    if (otherHalf(file, inputs, ".a2", ".a1")) return { unit: "code points", documents: [] };
    const source = textOf(file, inputs);
    if (!source && !inputs.predictions) {
      const remedy = "Put a readable .txt file of the same name beside it and load both.";
      throw new InputError("These brat annotations have no text.", remedy, { file: file.path });
    }
    const second = otherHalf(file, inputs, ".a1", ".a2");
    const annotations = readAnnotations(second ? [file, second] : [file], warnings);
    if (!source) return { unit: "code points", documents: [], detached: [{ id: stemOf(file.path), ...annotations }] };
    return { unit: "code points", documents: [{ ...noteIn(source), ...annotations }] };
  },
};
