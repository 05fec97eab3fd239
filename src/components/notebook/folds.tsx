import type { RefObject, VNode } from "preact";
import type { ExportFormat } from "../../lib/cells/exports.ts";
import { messageOf } from "../../lib/core/errors.ts";
import { Button, trustedHtml } from "../shared/controls.tsx";
import { href } from "../site.ts";
import type { CellState } from "./cell.ts";
import { download } from "./download.ts";
import type { NotebookPage } from "./page.ts";
import { RowFold } from "./RowFold.tsx";

interface Props {
  cell: CellState;
  page?: NotebookPage;
  /** The exhibit's section. */
  root: RefObject<HTMLElement>;
}

const EXPORTS = { csv: "CSV", svg: "SVG", png: "PNG", tex: "LaTeX", md: "Markdown" };

export function MoreFolds({ cell, page }: Props): VNode {
  const save = (page: NotebookPage, format: ExportFormat | "png"): Promise<void> =>
    download(`${page.description.study}-${cell.id}`, format, async (source) => {
      const { exhibit, stored } = await page.shown(cell);
      return page.connection.call((remote) => remote.export(exhibit, stored, page.settings.values, source));
    }).catch((error) => cell.complain(messageOf(error)));
  return (
    <>
      <RowFold group={cell.id} name="Code">
        {cell.about.code.join(", ")}
      </RowFold>
      <RowFold group={cell.id} name="Record">
        <div data-part="record" {...trustedHtml(cell.rendering.record)} />
      </RowFold>
      <RowFold group={cell.id} name="Export" scripted={page !== undefined}>
        <div class="controls">
          {Object.entries(EXPORTS).map(([format, name]) =>
            page ? (
              <Button class="link" data-export={format} onClick={() => save(page, format as ExportFormat)}>
                {name}
              </Button>
            ) : (
              format !== "png" && (
                <a href={href(`exports/registry-${cell.id}.${format}`)} download>
                  {name}
                </a>
              )
            ),
          )}
        </div>
      </RowFold>
    </>
  );
}
