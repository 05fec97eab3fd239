import type { ExportFormat } from "../../../lib/cells/exports.ts";
import type { PaperFigure } from "../../../lib/cells/figures.ts";
import { href } from "../../site.ts";
import type { CellState } from "../cell.ts";
import { fetched } from "../fetched.ts";
import type { NotebookPage } from "../page.ts";

interface ExportSource {
  /** Of its files. */
  name: string;
  text(format: ExportFormat): Promise<string>;
  figures(): Promise<PaperFigure[]>;
}

/** A page's worker writes the exports of what its cells show. Those of an exhibit without a page came with the site. */
export function exportSource(cell: CellState, page?: NotebookPage): ExportSource {
  const name = `${cell.about.study}-${cell.id}`;
  if (!page) {
    const file = (end: string): Promise<Response> => fetched(href(`exports/${name}.${end}`));
    return {
      name,
      text: async (format) => (await file(format)).text(),
      figures: async () => (await file("figures.json")).json(),
    };
  }
  const { connection, settings } = page;
  return {
    name,
    async text(format) {
      const { exhibit, stored } = await page.shown(cell);
      return connection.call((remote) => remote.export(exhibit, stored, settings.values, format));
    },
    async figures() {
      const { exhibit, stored } = await page.shown(cell);
      return connection.call((remote) => remote.figures(exhibit, stored, settings.values));
    },
  };
}
