import { expect, it } from "vitest";
import { range } from "../../src/lib/core/collections.ts";
import { heatmap } from "../../src/lib/views/heatmap.ts";
import { CELL_HEIGHT, heatLayout } from "../../src/lib/views/heatmap-layout.ts";
import { clipped, NARROW, textWidth } from "../../src/lib/views/plot.ts";

it.each([1, 8, 13, 14, 60])("gives each of %i columns a place of its own on a phone, under long names", (count) => {
  const names = range(count).map((i) => `Outpatient clinic letter of the west wing, number ${i}`);
  const { width, height, cellWidth, corner } = heatLayout(names, names, NARROW, 56);
  const corners = range(count).flatMap((row) => range(count).map((column) => corner(row, column)));
  expect(new Set(corners.map(({ x, y }) => `${x} ${y}`)).size).toBe(count * count);
  expect(corners.filter(({ x, y }) => x + cellWidth > width || y + CELL_HEIGHT > height)).toEqual([]);
  expect([width <= NARROW, cellWidth >= textWidth("N/A")]).toEqual([true, true]);
});

it("writes a score that is below the scale, and tells N/A from a cell that is not available", () => {
  const cells = [0.95, 0.2, null].map((value, i) => ({ row: "r", column: "abc"[i], value, drill: { of: [i] } }));
  const options = { title: "", description: "", rows: ["r"], columns: [..."abcd"], cells, scale: "cividis" };
  const { svg, targets } = heatmap({ ...options, domain: [0.9, 1] });
  for (const text of ["0.95", "0.20", "N/A", "–", "Plain: below 0.90"]) expect(svg).toContain(`>${text}<`);
  expect(targets).toHaveLength(3);
});

it("clips a name in its middle, so that two with one start stay apart", () => {
  const names = ["NOMBRE_DEL_PERSONAL_SANITARIO_1", "NOMBRE_DEL_PERSONAL_SANITARIO_2"].map((name) =>
    clipped(name, 100),
  );
  expect(names).toEqual([expect.stringMatching(/^NOMB.*….*1$/), expect.stringMatching(/2$/)]);
  expect(textWidth(names[0])).toBeLessThanOrEqual(100);
});
