import type { Exhibit, StoredRun } from "../lib/cells/exhibit.ts";

const FILES = import.meta.glob<StoredRun>("../../snapshots/*.json", { eager: true, import: "default" });

const PUBLIC = import.meta.glob<StoredRun>("../../snapshots/public/*.json", { eager: true, import: "default" });

const ESTIMATES = import.meta.glob<Record<string, number[]>>("../../snapshots/estimates/*.json", {
  eager: true,
  import: "default",
});

/** Stored, since planning a study means generating its corpora. A test writes them, and keeps them current. */
export function typicalSeconds(study: string): Record<string, number[]> {
  return ESTIMATES[`../../snapshots/estimates/${study}.json`] ?? {};
}

/** The results that come with the site. For use at build time only. */
export const SNAPSHOTS: StoredRun[] = Object.values(FILES);

export const PUBLIC_SNAPSHOTS: StoredRun[] = Object.values(PUBLIC);

function exhibitIn(runs: StoredRun[], study: string, id: string, flag = ""): Exhibit {
  const exhibit = runs.find((run) => run.study === study)?.exhibits.find((each) => each.id === id);
  if (!exhibit)
    throw new Error(`No snapshot has ${id} of ${study}. Make it with: npm run snapshots -- ${flag}${study}`);
  return exhibit;
}

export function storedExhibit(study: string, id: string): Exhibit {
  return exhibitIn(SNAPSHOTS, study, id);
}

/** The same, computed on public corpora. */
export function publicExhibit(study: string, id: string): Exhibit {
  return exhibitIn(PUBLIC_SNAPSHOTS, study, id, "--public FOLDER ");
}
