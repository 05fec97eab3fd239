import { join } from "node:path";
import { findCell, type Notebook } from "../lib/cells/cell.ts";
import { type Exhibit, runJson, sourceOf } from "../lib/cells/exhibit.ts";
import { exported, exportedRows } from "../lib/cells/exports.ts";
import { NOTEBOOKS } from "../lib/cells/notebooks.ts";
import { Presentation } from "../lib/cells/present.ts";
import { methodsOf } from "../lib/cells/records/methods.ts";
import { reportHtml } from "../lib/cells/records/report.ts";
import { duration } from "../lib/core/wording.ts";
import { type Destinations, refuseLeftovers } from "../platform/node/destinations.ts";
import { type NamedContent, saveFolder } from "../platform/node/output.ts";
import { readRunFile } from "./run-file.ts";
import { print } from "./terminal.ts";

const [RECORD, REPORT, METHODS] = ["run.json", "report.html", "methods-paragraph.txt"];
const OF_WHOLE_RUN = [RECORD, REPORT, METHODS];

/** What a run is to write. */
export interface ExhibitPlan {
  notebook: Notebook;
  ids: string[];
  /** The hash of its corpus. */
  corpus: string;
}

function isFileOf(id: string, name: string): boolean {
  return new RegExp(`^${id}(?:\\.(?:csv|svg|tex|md|json)|-[a-z][a-z\\d-]*\\.csv)$`).test(name);
}

/**
 * Checks the folder, and gives a function that writes an exhibit's files with the record and the report of all so far.
 * An earlier run's exhibits stay only if they are of the same corpus, and go only if this run makes them again.
 */
export async function exhibitWriter(
  folder: string,
  { notebook, ids, corpus }: ExhibitPlan,
  destinations: Destinations,
): Promise<(exhibit: Exhibit) => Promise<void>> {
  const everyId = Object.values(NOTEBOOKS).flatMap(({ cells }) => cells.map(({ id }) => id));
  const present = (await destinations.checkFolder(folder)).filter(
    (name) => OF_WHOLE_RUN.includes(name) || everyId.some((id) => isFileOf(id, name)),
  );
  for (const name of present) await destinations.checkReplaceable(join(folder, name));
  const earlier = present.includes(RECORD) ? await readRunFile(folder).catch(() => undefined) : undefined;
  const recorded = earlier?.study === notebook.study.id ? earlier.exhibits : [];
  const kept = recorded.filter(({ record }) => record.corpus === corpus);
  const filesOf = (exhibits: Exhibit[]): string[] =>
    present.filter((name) => exhibits.some(({ id }) => isFileOf(id, name)));
  const remade = filesOf(recorded.filter(({ id }) => ids.includes(id)));
  const known = [...filesOf(kept), ...remade, ...(recorded.length ? OF_WHOLE_RUN : [])];
  refuseLeftovers(
    folder,
    present.filter((name) => !known.includes(name)),
  );

  // Drawing is slow, so each exhibit is drawn once, however often the report is written.
  const done = new Map(kept.map(({ loaded, ...exhibit }) => [exhibit.id, new Presentation(notebook, exhibit, false)]));
  const ofOtherCorpora = filesOf(recorded.filter((exhibit) => !kept.includes(exhibit)));
  return async (exhibit) => {
    const { id, record } = exhibit;
    const presentation = new Presentation(notebook, exhibit, false);
    done.set(id, presentation);
    const all = notebook.cells.flatMap((cell) => done.get(cell.id) ?? []);
    const exhibits = all.map((each) => each.exhibit);
    const files = [
      ...exhibitFiles(presentation),
      { path: RECORD, content: runJson(notebook.study.id, exhibits) },
      { path: METHODS, content: `${methodsOf(notebook, exhibits).join("\n\n")}\n` },
      { path: REPORT, content: reportHtml(notebook, all) },
    ];
    await saveFolder(folder, files, { outdated: [...ofOtherCorpora.splice(0), ...filesOf([exhibit])] });
    await print(`${findCell(notebook, id).number}: ${join(folder, id)}.* (${duration(record.seconds)})\n`);
  };
}

function* exhibitFiles(presentation: Presentation): Generator<NamedContent> {
  const { exhibit } = presentation;
  for (const [name, rows] of presentation.tables)
    yield { path: `${name}.csv`, content: exportedRows(presentation, rows) };
  for (const format of ["svg", "tex", "md"] as const) {
    yield { path: `${exhibit.id}.${format}`, content: exported(presentation, format) };
  }
  if (exhibit.id !== "claims") return;
  const { rows: claims, ...rest } = exhibit.findings;
  const content = `${JSON.stringify({ source: sourceOf(exhibit, false), claims, ...rest }, null, 2)}\n`;
  yield { path: "claims.json", content };
}
