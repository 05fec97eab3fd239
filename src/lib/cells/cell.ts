import type { Job } from "../core/jobs.ts";
import type { Parameters, Settings } from "../core/parameters.ts";
import type { Subject } from "../studies/drill/subject.ts";
import type { Findings, Plan, Row, Setup, Study } from "../studies/study.ts";
import type { ClaimOutcome } from "../views/claim-outcomes.ts";
import type { Methods } from "../views/methods.ts";
import type { Context, View } from "../views/view.ts";
import type { Evidence } from "./evidence.ts";
import type { Exhibit, RunRecord } from "./exhibit.ts";

/** One exhibit. This definition drives the build, the browser, the command line and the tests. */
export interface Cell<S extends Setup = Setup, F extends Findings = Findings> {
  /** Its anchor in the page, and the name of its files. */
  id: string;
  /** As the paper numbers it. */
  number: string;
  title: string;
  /** A few plain words for the page's contents. */
  topic?: string;
  /** The settings that are offered beside it. */
  controls: string[];
  /** Settings that leave it as it is, so that changing one does not make it stale. */
  ignores?: string[];
  /** The values of the paper's that it shows, as lists of rows by name. */
  published?: Record<string, Row[]>;
  /** The files that compute and draw it, under src/lib. */
  code: string[];
  plan(setup: S): Plan<F>;
  view(findings: F, context: Context): View;
  /** Its heading on a page: the main finding, in one short sentence that is true of any corpus that gave it. If empty, the title stands in. */
  finding(findings: F, context: Context): string;
  /** How to read its opening picture, in two sentences. */
  guide: string;
  /** What the findings amount to, in a few sentences. */
  reading?(findings: F, context: Context): string;
  /** How each of the paper's claims came out, by its id. */
  outcomes?(findings: F): Record<string, ClaimOutcome>;
  /** The models and test documents behind its numbers, for the drill-down. */
  subjects?(setup: S, findings: F): Subject[];
}

/** A part of an exhibit that can be computed by itself, from the very jobs that the whole has. */
export interface SpotCheck {
  name: string;
  settings: Settings;
  covers(row: Row): boolean;
}

/** The most that a value may differ by when it is computed again. Infinity is for one that is only reported. */
export type Tolerance = (field: string, recorded: Row, computed: Row) => number;

/** The code that the editors open with. */
export interface Starters {
  /** By cell id. */
  exhibits: Record<string, string>;
  /** For cells of the reader's own, by the words on their buttons. */
  examples: Record<string, string>;
}

/** All that the site and the command line know of one study. */
export interface Notebook<S extends Setup = Setup> {
  study: Study<Parameters, S>;
  paper: { name: string; citation: string; caveat: string };
  /** In the site's navigation. A study without one has no page of its own. */
  name?: string;
  cells: Cell<S>[];
  /** Its part of a run's methods paragraph. */
  methods: Methods;
  starters?: Starters;
  /** The page opens on the first. */
  evidence: Evidence[];
  /** The models that it can save for another site to test, by the names of their files. */
  modelFiles?(setup: S): Map<string, Job<Uint8Array>>;
  spotCheck?(record: RunRecord): SpotCheck | undefined;
  /** Without one, results have to be identical. */
  tolerance?(computed: Exhibit): Tolerance | undefined;
}

/** Checks that a cell's view takes what its plan gives, and then forgets that type. */
export function cell<S extends Setup, F extends Findings>(definition: Cell<S, F>): Cell<S> {
  return definition;
}

/** The settings whose change makes a cell's result stale. The preset is not one: a result says its own size. */
export function settingsOf(notebook: Notebook, { ignores = [] }: Cell): string[] {
  const entries = Object.entries(notebook.study.parameters);
  return entries.flatMap(([name, { display }]) => (display || name === "preset" || ignores.includes(name) ? [] : name));
}

export function findCell(notebook: Notebook, id: string): Cell {
  const found = notebook.cells.find((each) => each.id === id);
  if (!found) throw new Error(`The ${notebook.study.id} notebook has no exhibit "${id}".`);
  return found;
}
