import { join } from "node:path";
import { findCell, type Notebook } from "../lib/cells/cell.ts";
import { type Exhibit, runJson, sourceOf } from "../lib/cells/exhibit.ts";
import { Presentation } from "../lib/cells/present.ts";
import { reportHtml } from "../lib/cells/records/report.ts";
import { duration } from "../lib/core/wording.ts";
import { save } from "../platform/node/files.ts";
import { print } from "./terminal.ts";

/** Writes each exhibit's files as soon as it comes, with the record and the report of all so far. */
export async function saveExhibits(
  notebook: Notebook,
  coming: Iterable<Exhibit> | AsyncIterable<Exhibit>,
  folder: string,
): Promise<void> {
  const exhibits: Exhibit[] = [];
  for await (const exhibit of coming) {
    const { id, record } = exhibit;
    exhibits.push(exhibit);
    await saveExhibit(notebook, exhibit, folder);
    await save(join(folder, "run.json"), runJson(notebook.study.id, exhibits));
    await save(join(folder, "report.html"), reportHtml(notebook, exhibits));
    await print(`${findCell(notebook, id).number}: ${join(folder, id)}.* (${duration(record.seconds)})\n`);
  }
}

async function saveExhibit(notebook: Notebook, exhibit: Exhibit, folder: string): Promise<void> {
  const presentation = new Presentation(notebook, exhibit, false);
  for (const [name, rows] of presentation.tables) await save(join(folder, `${name}.csv`), presentation.csv(rows));
  for (const format of ["svg", "tex", "md"] as const)
    await save(join(folder, `${exhibit.id}.${format}`), presentation.export(format));
  if (exhibit.id !== "claims") return;
  const { rows: claims, ...rest } = exhibit.findings;
  await save(
    join(folder, "claims.json"),
    `${JSON.stringify({ source: sourceOf(exhibit, false), claims, ...rest }, null, 2)}\n`,
  );
}
