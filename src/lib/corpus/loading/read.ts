import { groupBy } from "../../core/collections.ts";
import { InputError, isInputError } from "../../core/errors.ts";
import { LIMITS } from "../../core/limits.ts";
import { wordsFor } from "../../core/remedies.ts";
import { clampText } from "../formats/clamp-text.ts";
import type { Format, Inputs, ReadOptions, TextFile } from "../formats/format.ts";
import { FORMATS } from "../formats/index.ts";
import { inline } from "../formats/inline.ts";
import { emptyFileError, otherKindOf, plainText } from "../formats/plain-text.ts";
import { fieldUse } from "../formats/records.ts";
import { unknownTable } from "../formats/tables/unknown.ts";
import { baseName, folderOf, withoutExtension } from "../paths.ts";
import type { Warnings } from "../warnings.ts";
import { batchOf, type FileBatch, hasNoEntities, type Parsed } from "./batch.ts";
import { inputsOf } from "./inputs.ts";
import { chooseLayers, chosenSpans } from "./layers.ts";
import type { Opened } from "./open.ts";
import { sortProjects } from "./projects.ts";

/** Names that a note could have too count only in capitals, as such files are written. */
const ABOUT_THE_CORPUS = [
  /^(?:(?:read_?me|licen[cs]e)(?:[._-].*)?|.*\.(?:conf|cff))$/i,
  /^(?:COPYING|NOTICE|DISCLAIMER|CHANGELOG|CITATION|SOURCE|CONTRIBUTING)(?:\.(?:txt|md|rst))?$/,
];

/** Reads every text file in its format. A file that fails is added to `opened.failures` and costs no other. */
export function readBatches(opened: Opened, warnings: Warnings, options: ReadOptions, onFile: () => void): FileBatch[] {
  const { texts, versions } = sortProjects(opened, options.annotator, warnings);
  const inputs = { ...options, ...inputsOf(texts) };
  const found = texts.map((file) => ({
    file,
    format: attempt(() => FORMATS.find((each) => each.recognises(file, inputs))),
  }));
  const standOff = found.flatMap(({ file, format }) =>
    format instanceof Error || !format?.textOf ? [] : [{ file, format, text: format.textOf(file, inputs) }],
  );
  const taken = new Set(standOff.map(({ text }) => text));
  const annotatedFolders = new Map([
    ...found.flatMap(({ file, format }) => (format === inline ? [[folderOf(file.path), format] as const] : [])),
    ...standOff.map(({ file, text, format }) => [folderOf((text ?? file).path), format] as const),
  ]);
  const paths = new Set(texts.map(({ path }) => path));
  // Files with layers wait until all are read, because one choice must serve them all.
  const batches: (FileBatch | Parsed)[] = [];
  let total = 0;
  for (const { file, format } of found) {
    onFile();
    const { path } = file;
    const isAbout =
      (!format || format === plainText) &&
      found.length > 1 &&
      ABOUT_THE_CORPUS.some((name) => name.test(baseName(path)));
    if (taken.has(file)) warnOfEncoding(file, warnings);
    else if (isAbout || (format === clampText && hasXmi(path, paths))) opened.clutter.push(path);
    else if (!format) opened.failures.push({ code: "unknown-format", file: path, error: unknownFormat(file) });
    else {
      const parsed = format instanceof Error ? format : attempt(() => parse(file, format, inputs, warnings));
      if (parsed instanceof Error) {
        opened.failures.push({ code: "unreadable-file", file: path, error: parsed });
        continue;
      }
      if (format === plainText) warnOfNoAnnotations(path, annotatedFolders.get(folderOf(path)), warnings);
      parsed.version = versions.get(file);
      const { documents } = parsed.reading;
      batches.push(documents.some(({ marks }) => marks) ? parsed : batchOf(parsed, warnings));
      total += documents.length;
      if (total > LIMITS.documents) {
        const remedy = "Load a part of the corpus; in CoNLL, group sentences with -DOCSTART- lines.";
        throw new InputError(`There are more than the limit of ${LIMITS.documents} documents.`, remedy, { file: path });
      }
    }
  }
  const read = withLayers(batches, options.layer, warnings);
  // Notes in XML are documents without entities only among others that have some.
  const wrapped = read.filter(({ format }) => format === inline);
  if (wrapped.every(hasNoEntities)) for (const batch of wrapped) batch.unlabelled = true;
  return read;
}

function withLayers(
  batches: readonly (FileBatch | Parsed)[],
  asked: string | undefined,
  warnings: Warnings,
): FileBatch[] {
  const waiting = batches.filter((each) => "reading" in each);
  const groups = [...groupBy(waiting, ({ format }) => format).values()].map((files) =>
    files.flatMap(({ reading }) => reading.documents.flatMap(({ marks }) => marks ?? [])),
  );
  const choice = chooseLayers(groups, asked, warnings);
  return batches.map((each) => {
    if (!("reading" in each)) return each;
    each.reading.documents = each.reading.documents.map((raw) =>
      warnings.tracking(() => ({ ...raw, spans: chosenSpans(raw.marks ?? [], choice, each.path, warnings) })),
    );
    return { ...batchOf(each, warnings), layers: choice.layers };
  });
}

/** CLAMP writes each document's entities twice, and only the XMI has the text. */
function hasXmi(path: string, paths: ReadonlySet<string>): boolean {
  return paths.has(`${path}.xmi`) || paths.has(`${withoutExtension(path)}.xmi`);
}

function warnOfNoAnnotations(file: string, neighbours: Format | undefined, warnings: Warnings): void {
  if (!neighbours) return;
  const remedy =
    neighbours === inline
      ? "If it has no entities, put <doc> before it and </doc> after it."
      : neighbours.name === "brat"
        ? "Add an .ann file of the same name, empty if the text has no entities."
        : "Save it in the annotation tool, even if it has no entities.";
  const lack = neighbours === inline ? "tags" : "annotation file";
  const message = `This text has no ${lack}, so it is unlabelled and is not scored. ${remedy}`;
  warnings.add("missing-annotations", message, { file });
}

function attempt<T>(step: () => T): T | Error {
  try {
    return step();
  } catch (error) {
    if (isInputError(error)) return error;
    throw error;
  }
}

function unknownFormat(file: TextFile): InputError {
  if (file.text.trim() === "") return emptyFileError(file.path);
  const asTable = unknownTable(file);
  if (asTable) return asTable;
  return new InputError(
    `This ${otherKindOf(file)} is in no format that Spanbook reads.`,
    `Export it in a format that ${wordsFor("formats")} lists, such as brat, CoNLL or JSON Lines with "text" and "spans". A table needs a header row that names its columns, such as id, text, start, end and label. Name the field that holds the notes with ${wordsFor("textColumn")}, and a plain note .txt.`,
    { file: file.path },
  );
}

function warnOfEncoding({ path, encoding, text }: TextFile, warnings: Warnings): void {
  if (encoding === "windows-1252") {
    const message = "This is not UTF-8, and was read as Windows-1252. If letters look wrong, save it as UTF-8.";
    warnings.add("encoding", message, { file: path });
  } else if (encoding === "damaged utf-8") {
    const line = text.slice(0, text.indexOf("\uFFFD")).split("\n").length;
    warnings.add("encoding", "Some bytes are not UTF-8, and were read as \uFFFD. Retype them.", { file: path, line });
  }
}

function parse(file: TextFile, format: Format, inputs: Inputs, warnings: Warnings): Parsed {
  warnOfEncoding(file, warnings);
  const reading = warnings.tracking(() => format.read(file, warnings, inputs));
  return { path: file.path, format, reading: { ...reading, columns: reading.columns ?? fieldUse(file, inputs) } };
}
