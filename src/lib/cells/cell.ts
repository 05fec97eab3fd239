import type { Parameters, Settings } from "../core/parameters.ts";
import type { Findings, Plan, Row, Setup, Study } from "../studies/study.ts";
import type { View } from "../views/view.ts";

/** One exhibit. This definition drives the build, the browser, the command line and the tests. */
export interface Cell<S extends Setup = Setup, F extends Findings = Findings> {
  /** Its anchor in the page, and the name of its files. */
  id: string;
  /** As the paper numbers it. */
  number: string;
  title: string;
  /** The settings that are offered beside it. */
  controls: string[];
  /** Settings that leave it as it is, so that changing one does not make it stale. */
  ignores?: string[];
  /** The values of the paper's that it shows, as lists of rows by name. */
  published?: Record<string, Row[]>;
  /** The files that compute and draw it, under src/lib. */
  code: string[];
  plan(setup: S): Plan<F>;
  view(findings: F, context: { synthetic: boolean; settings: Settings }): View;
  /** What the findings amount to, in a few sentences. */
  reading?(findings: F, context: { synthetic: boolean; settings: Settings }): string;
}

export interface Notebook<S extends Setup = Setup> {
  study: Study<Parameters, S>;
  paper: { name: string; citation: string; caveat: string };
  cells: Cell<S>[];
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
