import { InputError, isInputError, messageOf } from "../../core/errors.ts";
import { LIMITS } from "../../core/limits.ts";
import { wholeMegabytes } from "../../core/wording.ts";
import { decode } from "../decode.ts";
import type { TextFile } from "../formats/format.ts";
import { openWorkbook } from "../formats/tables/xlsx.ts";
import type { SourceFile } from "../source.ts";
import { gunzip, isGzip, isZip, unzip, type ZipBudget, zipBudget } from "../zip.ts";

const SYSTEM_FILE =
  /(?:^|\/)(?:(?:__MACOSX|\.git|\.svn|\.ipynb_checkpoints)\/.*|\.[^/]*|Thumbs\.db|desktop\.ini|[^/]*~|~\$[^/]*)$/i;
const ZIPS_WITHIN_ZIPS = 3;
/** Reading files one by one leaves a disk or a browser mostly idle. */
const READ_AHEAD = 32;

/** A file that was left out, and why. */
export interface FileFailure {
  code: string;
  file: string;
  error: Error;
}

export interface Opened {
  texts: TextFile[];
  failures: FileFailure[];
  /** Paths of files that are no part of a corpus. */
  clutter: string[];
}

/** Reads, unzips and decodes. `onFile` is called once for each of `files`. */
export async function openFiles(files: readonly SourceFile[], onFile: () => void): Promise<Opened> {
  const opened: Opened = { texts: [], failures: [], clutter: [] };
  const budget = zipBudget();
  checkTextSize(files.reduce((sum, { path, size }) => sum + (SYSTEM_FILE.test(path) ? 0 : size), 0));
  let textBytes = 0;
  for (let first = 0; first < files.length; first += READ_AHEAD) {
    for (const file of files.slice(first, first + READ_AHEAD).map(startReading)) {
      textBytes += await open(file, 0, budget, opened);
      checkTextSize(textBytes);
      onFile();
    }
  }
  return opened;
}

function startReading(file: SourceFile): SourceFile {
  if (SYSTEM_FILE.test(file.path)) return file;
  const bytes = (async () => file.bytes())();
  // A failure is reported when this file's turn comes.
  bytes.catch(() => {});
  return { path: file.path, size: file.size, bytes: () => bytes };
}

function checkTextSize(bytes: number): void {
  if (bytes <= LIMITS.textBytes) return;
  const fault = `The files hold ${wholeMegabytes(bytes)}, and the limit is ${wholeMegabytes(LIMITS.textBytes)}.`;
  throw new InputError(fault, "Load a part of the corpus, without any files that are not text or annotations.");
}

/** Returns how many bytes of text it found. */
async function open(source: SourceFile, depth: number, budget: ZipBudget, opened: Opened): Promise<number> {
  const file = source.path;
  if (SYSTEM_FILE.test(file)) {
    opened.clutter.push(file);
    return 0;
  }
  try {
    const bytes = await source.bytes().catch((error: unknown) => {
      const remedy = "Check that it is still there and that you may read it.";
      throw new InputError(`The file could not be read (${messageOf(error)}).`, remedy, { file });
    });
    if (isZip(bytes) || isGzip(bytes)) {
      if (depth === ZIPS_WITHIN_ZIPS) throw new InputError("Zips lie too deep within zips.", "Unpack them.", { file });
      const entries = isZip(bytes) ? await unzip(file, bytes, budget) : [await gunzip(file, bytes, budget)];
      const holds = (name: string): boolean => entries.some(({ path }) => path === `${file}/${name}`);
      if (holds("xl/workbook.xml")) {
        const { texts, size } = await openWorkbook(file, bytes);
        for (const sheet of texts) opened.texts.push(sheet);
        return size;
      }
      if (holds("[Content_Types].xml") || holds("content.xml")) {
        const remedy = "Save it as plain text, or a table as .xlsx or CSV.";
        throw new InputError("This is an office document.", remedy, { file });
      }
      let total = 0;
      for (const entry of entries) total += await open(entry, depth + 1, budget, opened);
      return total;
    }
    const decoded = decode(bytes);
    if (decoded) {
      opened.texts.push({ path: file, ...decoded });
      return bytes.length;
    }
    const isOldOffice = bytes[0] === 0xd0 && bytes[1] === 0xcf;
    const remedy = isOldOffice
      ? "Save a workbook as .xlsx or CSV, without a password, and a note as plain text."
      : "Save it as plain text, or unpack it if it is an archive such as a .tar or .tar.gz.";
    const error = new InputError("This is not a text file.", remedy, { file });
    opened.failures.push({ code: "unknown-format", file, error });
  } catch (error) {
    if (!isInputError(error)) throw error;
    opened.failures.push({ code: "unreadable-file", file, error });
  }
  return 0;
}
