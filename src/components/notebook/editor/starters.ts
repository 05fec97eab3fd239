import type { Notebook } from "../../../lib/cells/cell.ts";
import type { CellProgram } from "../../../workers/sandbox/protocol.ts";

const ANY_EXHIBIT = `
// The mean of a column of numbers, for each value of the first column of names.
const columns = Object.keys(rows[0] ?? {});
const holds = (kind) => (column) => rows.some((row) => typeof row[column] === kind);
const y = columns.find(holds("string")) ?? columns[0];
const x = ["f1", "value"].find(holds("number")) ?? columns.findLast(holds("number"));
const table = aq.from(rows);

x && x !== y
  ? Plot.barX(table.groupby(y).rollup({ [x]: op.mean(x) }), { x, y, fill: "steelblue" }).plot()
  : table`;

const CLAIMS = `
// Each claim's effect, with its 95% interval.
const judged = aq.from(rows).filter((d) => d.value !== null);

Plot.plot({
  x: { label: "Effect", grid: true },
  y: { label: null },
  color: { legend: true },
  marks: [
    Plot.ruleX([0]),
    Plot.ruleY(judged, { y: "id", x1: "low", x2: "high" }),
    Plot.dot(judged, { y: "id", x: "value", fill: "verdict", symbol: "verdict", r: 5 }),
  ],
})`;

const BLANK = `
// End with a plot, an arquero table, rows or any value.
aq.from(exhibits["table-1"].rows)`;

/** Its imports start where the views' helpers are, as in `import { SERIES } from "./plot.ts"`. */
const program = (code: string): CellProgram => ({ path: "views/cell.js", code: `${code.trim()}\n` });

/** A few lines on an exhibit's rows. An exhibit that has none of its own gets some that suit any rows. */
export function starterOf({ starters }: Notebook, id: string): CellProgram {
  return program(starters?.exhibits[id] ?? (id === "claims" ? CLAIMS : ANY_EXHIBIT));
}

export function examplesOf({ starters }: Notebook): Record<string, CellProgram> {
  const examples = Object.entries({ "Add a cell": BLANK, ...starters?.examples });
  return Object.fromEntries(examples.map(([name, code]) => [name, program(code)]));
}
