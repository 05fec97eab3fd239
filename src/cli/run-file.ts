import { readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { checkSize, type LoadedRun, readRun } from "../lib/cells/records/read.ts";
import { isInputError } from "../lib/core/errors.ts";
import { note, plain } from "../platform/node/log.ts";

/** Reads a `run.json`, or the one in a folder that `run` wrote. */
export async function readRunFile(path: string, study?: string): Promise<LoadedRun> {
  const file = (await stat(path)).isDirectory() ? join(path, "run.json") : path;
  checkSize((await stat(file)).size, file);
  try {
    const run = readRun(await readFile(file, "utf8"), file, study);
    for (const warning of run.warnings) note(`warning: ${warning}`);
    return run;
  } catch (error) {
    // The message may quote the file.
    if (isInputError(error)) error.message = plain(error.message);
    throw error;
  }
}
