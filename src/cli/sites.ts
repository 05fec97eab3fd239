import { InputError } from "../lib/core/errors.ts";
import { quoted } from "../lib/core/wording.ts";
import { blobSources } from "../lib/corpus/source.ts";
import type { StudyInputs } from "../lib/studies/study.ts";
import { SITE_ROLES } from "../lib/studies/transfer/roles.ts";
import { checkSiteNames, countsSite } from "../lib/studies/transfer/sites.ts";
import { singleFile } from "../platform/node/corpora.ts";
import { readCorpus } from "./reading.ts";

/** A path may hold an equals sign, and a name may not. */
function parseSite(given: string): { name: string; path: string } {
  const [, name, path] = /^([^=]+)=(.+)$/s.exec(given) ?? [];
  if (path) return { name: name.trim(), path };
  const remedy = "Write --site NAME=PATH, with all of a site's files in one folder or zip.";
  throw new InputError(`${quoted(given)} is not a site.`, remedy);
}

/** Each is a corpus, or the counts that `score` wrote at a site that keeps its notes. */
export async function readSites(given: string[], map?: string[]): Promise<StudyInputs["corpora"]> {
  if (!given.length) throw new InputError("This study needs its sites.", "Give --site NAME=PATH for each.");
  const named = given.map(parseSite);
  checkSiteNames(named.map(({ name }) => name));
  const corpora: StudyInputs["corpora"] = {};
  for (const [i, { name, path }] of named.entries()) {
    const [, file] = (await singleFile(path)) ?? [];
    const counts = file && (await countsSite(blobSources([{ path, file }])));
    corpora[SITE_ROLES[i]] = { ...(counts ?? (await readCorpus([path], map))), name };
  }
  return corpora;
}
