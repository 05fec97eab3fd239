import { describe, expect, it } from "vitest";
import { findCell } from "../../src/lib/cells/cell.ts";
import { NOTEBOOKS } from "../../src/lib/cells/notebooks.ts";
import { resolveSettings } from "../../src/lib/core/parameters.ts";
import { allBlocks } from "../../src/lib/views/view.ts";
import { snapshot } from "../cells/records/support.ts";

/** A figure that is repeated for each report type is drawn for one alone, which keeps the files small. */
function ofOneType(findings) {
  const isKept = ({ type = "MA" }) => type === "MA";
  return findings.rows.length > 100 ? { ...findings, rows: findings.rows.filter(isKept) } : findings;
}

const panelsOf = (blocks) => blocks.flatMap((block) => block.panels ?? []);

/** Panels one below the other, with an element on each line and coordinates in whole pixels. */
function stacked(panels) {
  let height = 0;
  const groups = panels.map((panel) => {
    height += panel.height;
    return `<g transform="translate(0,${height - panel.height})">${panel.svg}</g>`;
  });
  const width = Math.max(...panels.map((panel) => panel.width));
  return `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}">${groups.join("")}</svg>\n`
    .replace(/ (?:d|transform|[cd]?[xy]\d?|width|height)="[^"]*"/g, (attribute) =>
      attribute.replace(/\d*\.\d+(?![\d]*em)/g, (number) => String(Math.round(Number(number)))),
    )
    .replace(/>(?=<[^/])/g, ">\n");
}

// After a change that is meant, look at the new files and keep them: npx vitest run test/views/figures.test.ts -u
describe.each(Object.entries(NOTEBOOKS))("the figures of %s", (study, notebook) => {
  const settings = resolveSettings(notebook.study.parameters);
  const drawn = snapshot(study).exhibits.flatMap(({ id, findings }) => {
    const view = findCell(notebook, id).view(ofOneType(findings), { synthetic: true, settings });
    const whole = findCell(notebook, id).view(findings, { synthetic: true, settings });
    // Of tabs, only the first is in view.
    const opening = (whole.opening ?? []).flatMap((line) => line.filter(({ tab }) => tab === line[0].tab));
    return [
      [id, panelsOf(allBlocks(view))],
      [`${id}-opening`, panelsOf(opening).flatMap((panel) => [panel, panel.narrow ?? []].flat())],
    ].filter(([, panels]) => panels.length);
  });

  it.each(drawn)("%s is drawn as it was", async (id, panels) => {
    await expect(stacked(panels)).toMatchFileSnapshot(`figures/${study}-${id}.svg`);
  });
});
