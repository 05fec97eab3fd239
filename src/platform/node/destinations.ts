import type { BigIntStats } from "node:fs";
import { access, constants, mkdtemp, readdir, rmdir, stat } from "node:fs/promises";
import { dirname, join } from "node:path";
import { InputError } from "../../lib/core/errors.ts";
import { someOf } from "../../lib/core/wording.ts";
import { withEhostTexts } from "./ehost.ts";
import { sourceFiles, statIfThere } from "./files.ts";
import { cannotWrite, targetOf } from "./output.ts";

const exactStat = (path: string): Promise<BigIntStats | undefined> =>
  stat(path, { bigint: true }).catch(() => undefined);

/** Tells files apart whatever links, or whatever letter case, lead to them. */
const identityOf = (stats?: BigIntStats): string | undefined => stats && `${stats.dev}:${stats.ino}`;

/** The checks that a place to write must pass before any work starts. */
export class Destinations {
  private readonly inputs: readonly string[];
  private identities?: Promise<Set<string | undefined>>;

  /** `inputs` are the files and folders that the work reads. None of their files may be replaced. */
  constructor(inputs: readonly string[] = []) {
    this.inputs = inputs;
  }

  async checkFile(file: string): Promise<void> {
    const stats = await exactStat(file);
    if (stats?.isDirectory()) {
      throw new InputError("This is a folder, where a file is needed.", "Name a file.", { file });
    }
    if (stats && !stats.isFile()) return;
    await this.checkReplaceable(file);
    await checkWritable(dirname(await targetOf(file)), file);
  }

  /** Gives the names of what the folder holds already. */
  async checkFolder(folder: string): Promise<string[]> {
    const stats = await statIfThere(folder);
    if (stats && !stats.isDirectory()) {
      throw new InputError("This is a file, where a folder is needed.", "Name a new folder.", { file: folder });
    }
    await checkWritable(await targetOf(folder), folder);
    return stats ? readdir(folder) : [];
  }

  /**
   * For a folder that is to get documents. Those that it holds already must all be `replaced`, or they would pass for
   * some of the new ones.
   */
  async checkDocumentFolder(folder: string, replaced: Iterable<string>): Promise<void> {
    const names = new Set(replaced);
    const earlier = (await this.checkFolder(folder)).filter((name) => /^[^.].*\.(?:txt|ann|jsonl)$/is.test(name));
    for (const name of earlier) if (names.has(name)) await this.checkReplaceable(join(folder, name));
    refuseLeftovers(
      folder,
      earlier.filter((name) => !names.has(name)),
    );
  }

  async checkReplaceable(file: string): Promise<void> {
    const identity = identityOf(await exactStat(file));
    if (!identity) return;
    this.identities ??= identitiesAt(this.inputs);
    if ((await this.identities).has(identity)) {
      throw new InputError("This is an input, so nothing was written.", "Write to another place.", { file });
    }
    await access(file, constants.W_OK).catch((error: unknown) => Promise.reject(cannotWrite(file, error)));
  }
}

export function refuseLeftovers(folder: string, names: readonly string[]): void {
  if (!names.length) return;
  throw new InputError(
    `This folder holds files that would be mixed with the new ones (${someOf(names, 3)}), so nothing was written.`,
    "Name a new folder, or move those files away.",
    { file: folder },
  );
}

async function identitiesAt(paths: readonly string[]): Promise<Set<string | undefined>> {
  // Reading is what reports an input that is not there, and an encoder's name is no path at all.
  const files = await Promise.all((await withEhostTexts(paths)).map((path) => sourceFiles([path]).catch(() => [])));
  return new Set(await Promise.all(files.flat().map(async ({ path }) => identityOf(await exactStat(path)))));
}

/** Only trying tells: permissions say nothing of a full, read-only or special file system. */
async function checkWritable(folder: string, file: string): Promise<void> {
  if (!(await statIfThere(folder)) && dirname(folder) !== folder) return checkWritable(dirname(folder), file);
  await mkdtemp(join(folder, ".spanbook-")).then(rmdir, (error: unknown) => Promise.reject(cannotWrite(file, error)));
}
