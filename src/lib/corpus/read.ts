import { InputError, isInputError } from "../core/errors.ts";
import { LIMITS } from "../core/limits.ts";
import type { Document, Layer } from "./corpus.ts";
import type { Format, Inputs, RawDocument, ReadOptions, TextFile } from "./formats/format.ts";
import { FORMATS } from "./formats/index.ts";
import { emptyFileError, otherKindOf, plainText } from "./formats/plain-text.ts";
import { resolveOffsets } from "./offsets.ts";
import { inputsOf, type Opened } from "./open.ts";
import { baseName, folderOf, stemOf } from "./paths.ts";
import { megabytes, type Warnings } from "./warnings.ts";

const ABOUT_THE_CORPUS =
  /^(?:(?:read_?me|licen[cs]e|copying|notice|disclaimer|changelog|citation|source)(?:\.(?:txt|md|rst|cff))?|(?:readme|licen[cs]e)[._-].*|.*\.(?:conf|md))$/i;

/** The documents of one file. */
export interface Batch {
  path: string;
  format: Format;
  dialect: string;
  unlabelled: boolean;
  documents: Document[];
  /** Set where the file has layers: those of the whole load. */
  layers?: Layer[];
}

/** Reads every text file in its format. A file that fails is added to `opened.failures` and costs no other. */
export function readBatches(opened: Opened, warnings: Warnings, options: ReadOptions, onFile: () => void): Batch[] {
  const inputs = { ...options, ...inputsOf(opened.texts) };
  const found = opened.texts.map((file) => ({ file, format: attempt(() => formatOf(file, inputs)) }));
  const standOff = found.flatMap(({ file, format }) =>
    format instanceof Error || !format?.textOf ? [] : [{ file, text: format.textOf(file, inputs) }],
  );
  const taken = new Set(standOff.map(({ text }) => text));
  const annotatedFolders = new Set(standOff.map(({ file, text }) => folderOf((text ?? file).path)));
  const batches: Batch[] = [];
  let total = 0;
  for (const { file, format } of found) {
    onFile();
    const { path } = file;
    if (taken.has(file)) warnOfEncoding(file, warnings);
    else if ((!format || format === plainText) && found.length > 1 && ABOUT_THE_CORPUS.test(baseName(path))) {
      opened.clutter.push(path);
    } else if (!format) opened.failures.push({ code: "unknown-format", file: path, error: unknownFormat(file) });
    else {
      const batch = format instanceof Error ? format : attempt(() => readBatch(file, format, inputs, warnings));
      if (batch instanceof Error) {
        opened.failures.push({ code: "unreadable-file", file: path, error: batch });
        continue;
      }
      if (format === plainText && annotatedFolders.has(folderOf(path))) {
        const message = `This text has no annotation file, so it is unlabelled and is not scored. Add ${stemOf(path)}.ann, empty if the text has no entities.`;
        warnings.add("missing-annotations", message, { file: path });
      }
      batches.push(batch);
      total += batch.documents.length;
      if (total > LIMITS.documents) {
        const remedy = "Load a part of the corpus; in CoNLL, group sentences with -DOCSTART- lines.";
        throw new InputError(`There are more than the limit of ${LIMITS.documents} documents.`, remedy, { file: path });
      }
    }
  }
  return batches;
}

function attempt<T>(step: () => T): T | Error {
  try {
    return step();
  } catch (error) {
    if (isInputError(error)) return error;
    throw error;
  }
}

function formatOf(file: TextFile, inputs: Inputs): Format | undefined {
  return FORMATS.find((format) => format.recognises(file, inputs));
}

function unknownFormat(file: TextFile): InputError {
  if (file.text.trim() === "") return emptyFileError(file.path);
  return new InputError(
    `This ${otherKindOf(file)} is in no format that Spanbook reads.`,
    'Export it in a format that docs/formats.md lists, such as brat, CoNLL or JSON Lines with "text" and "spans"; name a plain note .txt.',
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

function isTooLong({ text }: RawDocument): boolean {
  return text.length > LIMITS.documentBytes / 3 && new TextEncoder().encode(text).length > LIMITS.documentBytes;
}

function readBatch(file: TextFile, format: Format, inputs: Inputs, warnings: Warnings): Batch {
  const { path } = file;
  warnOfEncoding(file, warnings);
  const { dialect = format.name, unit, unlabelled = false, documents: raws } = format.read(file, warnings, inputs);
  const documents = raws.flatMap((raw, index): Document[] => {
    if (isTooLong(raw)) {
      const message = `A document is longer than the limit of ${megabytes(LIMITS.documentBytes)}, and was skipped. Divide it.`;
      warnings.add("document-too-long", message, { file: path, line: raw.line });
      return [];
    }
    const { id, patient, type, split } = raw;
    return [
      {
        id: id ?? `${stemOf(path)}-${index + 1}`,
        ...((id === undefined || raw.anonymous) && { anonymous: true }),
        ...resolveOffsets(raw, unit, path, warnings),
        ...(patient && { patient }),
        ...(type && { type }),
        ...(split && { split }),
      },
    ];
  });
  return { path, format, dialect, unlabelled, documents };
}
