// The results that come with the site. For use at build time only.
import { findCell, type Notebook, settingsOf } from "../lib/cells/cell.ts";
import { dataNames, type Evidence, predictionsFile } from "../lib/cells/evidence.ts";
import type { Exhibit, StoredRun } from "../lib/cells/exhibit.ts";
import { NOTEBOOKS } from "../lib/cells/notebooks.ts";
import { resolveSettings } from "../lib/core/parameters.ts";
import type { PageEvidence } from "./notebook/description.ts";
import { href } from "./site.ts";

const FILES = import.meta.glob<StoredRun>(["../../snapshots/*.json", "../../snapshots/public/*.json"], {
  eager: true,
  import: "default",
});

/** Stored, since planning a study means reading its corpora. A test writes them, and keeps them current. */
const ESTIMATES = import.meta.glob<Record<string, number[]>>("../../snapshots/estimates/**/*.json", {
  eager: true,
  import: "default",
});

const PREDICTIONS = import.meta.glob<string>("../../snapshots/public/*.bin", {
  eager: true,
  import: "default",
  query: "?url",
});

export interface StoredEvidence extends Evidence {
  run: StoredRun;
}

/** A study's bodies of evidence, each with its results. One whose snapshot has not been made yet is left out. */
export function storedEvidence(study: string): StoredEvidence[] {
  return NOTEBOOKS[study].evidence.flatMap((evidence) => {
    const run = FILES[`../../snapshots/${evidence.snapshot}`];
    if (!run) return [];
    const names = dataNames([evidence], Object.fromEntries(evidence.corpora.map((each) => [each.role, each])));
    const exhibits = run.exhibits.map((each) => ({ ...each, precomputed: true, ...names }));
    return { ...evidence, run: { ...run, exhibits } };
  });
}

/** Without `evidence`, it is from the first that has it. */
export function storedExhibit(study: string, id: string, evidence?: string): Exhibit {
  const among = storedEvidence(study).filter((each) => each.id === (evidence ?? each.id));
  const exhibit = among.flatMap(({ run }) => run.exhibits).find((each) => each.id === id);
  if (exhibit) return exhibit;
  throw new Error(`No snapshot has ${id} of ${study}. Make it with: npm run snapshots -- ${study}`);
}

export function pageEvidence(notebook: Notebook): PageEvidence[] {
  const { id: study, parameters } = notebook.study;
  return storedEvidence(study).map(({ run, ...evidence }) => {
    const { preset, ...settings } = run.exhibits[0].record.settings;
    const exhibits = run.exhibits.map(({ id, record }) => {
      const used = resolveSettings(parameters, record.settings);
      return [id, Object.fromEntries(settingsOf(notebook, findCell(notebook, id)).map((name) => [name, used[name]]))];
    });
    return {
      ...evidence,
      settings,
      snapshot: href(`snapshots/${evidence.snapshot}`),
      predictions: PREDICTIONS[`../../snapshots/${predictionsFile(evidence)}`],
      exhibits: Object.fromEntries(exhibits),
      estimates: ESTIMATES[`../../snapshots/estimates/${evidence.snapshot}`] ?? {},
    };
  });
}
