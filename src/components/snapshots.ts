import type { Exhibit, StoredRun } from "../lib/cells/exhibit.ts";

const FILES = import.meta.glob<StoredRun>("../../snapshots/*.json", { eager: true, import: "default" });

/** The results that come with the site. For use at build time only. */
export const SNAPSHOTS: StoredRun[] = Object.values(FILES);

export function storedExhibit(study: string, id: string): Exhibit {
  const exhibit = SNAPSHOTS.find((run) => run.study === study)?.exhibits.find((each) => each.id === id);
  if (!exhibit) throw new Error(`No snapshot has ${id} of ${study}. Make it with: npm run snapshots -- ${study}`);
  return exhibit;
}
