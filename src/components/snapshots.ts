// The results that come with the site. For use at build time only.
import { type Evidence, isSynthetic } from "../lib/cells/evidence.ts";
import type { Exhibit, StoredRun } from "../lib/cells/exhibit.ts";
import { NOTEBOOKS } from "../lib/cells/notebooks.ts";

const FILES = import.meta.glob<StoredRun>(["../../snapshots/*.json", "../../snapshots/public/*.json"], {
  eager: true,
  import: "default",
});

const ESTIMATES = import.meta.glob<Record<string, number[]>>("../../snapshots/estimates/*.json", {
  eager: true,
  import: "default",
});

/** Stored, since planning a study means generating its corpora. A test writes them, and keeps them current. */
export function typicalSeconds(study: string): Record<string, number[]> {
  return ESTIMATES[`../../snapshots/estimates/${study}.json`] ?? {};
}

export interface StoredEvidence extends Evidence {
  run: StoredRun;
}

/** A study's bodies of evidence, each with its results. One whose snapshot has not been made yet is left out. */
export function storedEvidence(study: string): StoredEvidence[] {
  return NOTEBOOKS[study].evidence.flatMap((evidence) => {
    const run = FILES[`../../snapshots/${evidence.snapshot}`];
    if (!run) return [];
    const publicCorpus = isSynthetic(evidence) ? undefined : evidence.name;
    const exhibits = run.exhibits.map((each) => ({ ...each, precomputed: true, publicCorpus }));
    return { ...evidence, run: { ...run, exhibits } };
  });
}

/** Without `evidence`, it is from the one that the notebook opens on. */
export function storedExhibit(study: string, id: string, evidence = NOTEBOOKS[study].evidence[0].id): Exhibit {
  const { run } = storedEvidence(study).find((each) => each.id === evidence) ?? {};
  const exhibit = run?.exhibits.find((each) => each.id === id);
  if (exhibit) return exhibit;
  throw new Error(`No snapshot has ${id} of ${study}. Make it with: npm run snapshots -- ${study}/${evidence}`);
}
