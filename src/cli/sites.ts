import { readFile } from "node:fs/promises";
import { InputError } from "../lib/core/errors.ts";
import { quoted } from "../lib/core/wording.ts";
import { readSiteCounts } from "../lib/pipeline/site-counts.ts";
import type { StudyInputs } from "../lib/studies/study.ts";
import { checkSiteNames } from "../lib/studies/transfer/sites.ts";
import { statIfThere } from "../platform/node/files.ts";
import { readCorpus } from "./reading.ts";

/** A path may hold an equals sign, and a name may not. */
function parseSite(given: string): { name: string; path: string } {
  const [, name, path] = /^([^=]+)=(.+)$/s.exec(given) ?? [];
  if (path) return { name: name.trim(), path };
  const remedy = "Write --site NAME=PATH, with all of a site's files in one folder or zip.";
  throw new InputError(`${quoted(given)} is not a site.`, remedy);
}

/** Each is a corpus, or the counts that `score` wrote at a site that keeps its notes. */
export async function readSites(given: string[], map?: string[]): Promise<Pick<StudyInputs, "corpora" | "sites">> {
  if (!given.length) throw new InputError("This study needs its sites.", "Give --site NAME=PATH for each.");
  const named = given.map(parseSite);
  checkSiteNames(named.map(({ name }) => name));
  const [corpora, sites]: [StudyInputs["corpora"], NonNullable<StudyInputs["sites"]>] = [{}, {}];
  for (const [i, { name, path }] of named.entries()) {
    const [role, stats] = [`site-${i}`, await statIfThere(path)];
    const file = stats?.isFile() && { path, size: stats.size, bytes: () => readFile(path) };
    sites[role] = { name, counts: file ? await readSiteCounts(file) : undefined };
    if (!sites[role].counts) corpora[role] = await readCorpus([path], map);
  }
  return { corpora, sites };
}
