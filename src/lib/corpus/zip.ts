import { unzipSync } from "fflate";
import { compareText } from "../core/collections.ts";
import { InputError, isInputError } from "../core/errors.ts";
import { LIMITS } from "../core/limits.ts";
import { wholeMegabytes } from "../core/wording.ts";
import { memoryFile, type SourceFile } from "./source.ts";

/** What all the zips of one load may still unpack. */
export interface ZipBudget {
  bytes: number;
  entries: number;
}

export function zipBudget(): ZipBudget {
  // A brat document is two files, and macOS adds a shadow of each.
  return { bytes: LIMITS.unzippedBytes, entries: 5 * LIMITS.documents };
}

export function isZip(bytes: Uint8Array): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && [0x0304, 0x0506].includes((bytes[2] << 8) | bytes[3]);
}

/** The files in a zip, named as if it were a folder. Nothing is unpacked until the sizes are known to fit. */
export function unzip(file: string, bytes: Uint8Array, budget: ZipBudget): SourceFile[] {
  try {
    checkEntries(file, bytes, budget);
    return Object.entries(unzipSync(bytes))
      .map(([name, content]) => memoryFile(`${file}/${name.replaceAll("\\", "/")}`, content))
      .filter(({ path }) => !path.endsWith("/"))
      .sort((a, b) => compareText(a.path, b.path));
  } catch (error) {
    if (isInputError(error)) throw error;
    throw new InputError(
      "This zip is damaged, has a password or is packed in an unusual way.",
      "Unpack it and load the folder.",
      { file },
    );
  }
}

function checkEntries(file: string, bytes: Uint8Array, budget: ZipBudget): void {
  const left = { ...budget };
  const names = new Set<string>();
  unzipSync(bytes, {
    filter({ name, size, originalSize }): boolean {
      names.add(name);
      left.bytes -= Math.max(size, originalSize);
      if (left.bytes >= 0 && --left.entries >= 0) return false;
      const limit = left.bytes < 0 ? wholeMegabytes(LIMITS.unzippedBytes) : `${zipBudget().entries} files`;
      throw new InputError(`This zip unpacks to more than the limit of ${limit}.`, "Load a part of it.", { file });
    },
  });
  if ((names.has("[Content_Types].xml") || names.has("content.xml")) && !names.has("xl/workbook.xml")) {
    throw new InputError("This is an office document.", "Save it as plain text, or a table as .xlsx or CSV.", { file });
  }
  Object.assign(budget, left);
}
