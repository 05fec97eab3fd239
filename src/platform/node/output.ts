// Writing files so that a failure or a stop never leaves half of one under its final name.
import { rmSync } from "node:fs";
import { chmod, mkdir, mkdtemp, readlink, realpath, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { onExit } from "signal-exit";
import writeFileAtomic from "write-file-atomic";
import { InputError } from "../../lib/core/errors.ts";
import { counted } from "../../lib/core/wording.ts";
import { statIfThere } from "./files.ts";
import { status } from "./log.ts";

/** Whole, or in pieces that are written as they come. */
export type Content = string | Uint8Array | Iterable<string | Uint8Array> | AsyncIterable<string | Uint8Array>;

export interface NamedContent {
  path: string;
  content: Content;
}

interface SaveOptions {
  /** Only its owner may read it. Otherwise a file that is replaced keeps its permissions. */
  isPrivate?: boolean;
}

const PRIVATE = 0o600;

const DENIED = ["Permission to write here was denied.", "Choose another place, or change its permissions."] as const;
const FULL = ["The disk is full.", "Free some space, or choose another place."] as const;
const IN_THE_WAY = ["Part of this path is a file, where a folder is needed.", "Choose another place."] as const;
const FAULTS: Record<string, readonly [fault: string, remedy: string]> = {
  ...{ EACCES: DENIED, EPERM: DENIED, EROFS: DENIED, ENOSPC: FULL, EDQUOT: FULL },
  ...{ ENOTDIR: IN_THE_WAY, EEXIST: IN_THE_WAY },
  EISDIR: ["This is a folder, where a file is needed.", "Name a file."],
};

/** The system's failure to write, in words. Any other error is given back as it is. */
export function cannotWrite(file: string, error: unknown): unknown {
  const { code = "", syscall } = error as NodeJS.ErrnoException;
  if (!syscall) return error;
  const [fault, remedy] = FAULTS[code] ?? [`This cannot be written (${code}).`, "Choose another place."];
  return Object.assign(new InputError(fault, remedy, { file }), { code });
}

/** Where a link leads, even if nothing is there yet. */
export async function targetOf(path: string): Promise<string> {
  return realpath(path).catch(async (error: NodeJS.ErrnoException) => {
    const link = error.code === "ENOENT" && (await readlink(path).catch(() => undefined));
    return link ? targetOf(resolve(dirname(path), link)) : resolve(path);
  });
}

export async function save(path: string, content: Content, { isPrivate }: SaveOptions = {}): Promise<void> {
  try {
    // A device or a pipe, such as /dev/stdout, cannot be replaced.
    if ((await statIfThere(path))?.isFile() === false) return await writeFile(path, content);
    const target = await targetOf(path);
    await mkdir(dirname(target), { recursive: true });
    const tmpfileCreated = (temporary: string): Promise<void> => writeFile(temporary, content);
    await writeFileAtomic(target, "", { mode: isPrivate ? PRIVATE : undefined, tmpfileCreated });
  } catch (error) {
    throw cannotWrite(path, error);
  }
}

/** Every file is written before any is put in place, and only then are the `outdated` ones removed. */
export async function saveFolder(
  folder: string,
  files: Iterable<NamedContent> | AsyncIterable<NamedContent>,
  { isPrivate, outdated = [] }: SaveOptions & { outdated?: readonly string[] } = {},
): Promise<void> {
  let staging = "";
  const clean = (): void => void (staging && rmSync(staging, { recursive: true, force: true }));
  const unregister = onExit(clean);
  try {
    await mkdir(await targetOf(folder), { recursive: true });
    staging = await mkdtemp(join(folder, ".spanbook-"));
    const paths: string[] = [];
    for await (const { path, content } of files) {
      const [staged, earlier] = [join(staging, String(paths.length)), await statIfThere(join(folder, path))];
      await writeFile(staged, content);
      if (isPrivate || earlier) await chmod(staged, isPrivate || !earlier ? PRIVATE : earlier.mode);
      status(`Wrote ${counted(paths.push(path), "file")}`);
    }
    const written = new Set(paths);
    for (const path of outdated) if (!written.has(path)) await rm(join(folder, path), { force: true });
    for (const [i, path] of paths.entries()) {
      const target = await targetOf(join(folder, path));
      await mkdir(dirname(target), { recursive: true });
      await rename(join(staging, String(i)), target);
    }
  } catch (error) {
    throw cannotWrite(folder, error);
  } finally {
    status("");
    unregister();
    clean();
  }
}
