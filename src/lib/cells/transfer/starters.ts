import type { Starters } from "../cell.ts";

export const STARTERS: Starters = {
  exhibits: {
    matrix: `
// Each source's F1 at each site, with its 95% interval.
Plot.plot({
  marginLeft: 110,
  x: { label: "Strict F1", grid: true },
  marks: [
    Plot.ruleY(rows, { fy: "target", y: "source", x1: "low", x2: "high", stroke: "model" }),
    Plot.dot(rows, { fy: "target", y: "source", x: "f1", fill: "model" }),
  ],
})`,
    sources: `
// Each source's lead over the best of the others.
Plot.plot({
  x: { label: "Lead in strict F1", grid: true },
  marks: [
    Plot.ruleX([0]),
    Plot.ruleY(rows, { fy: "target", y: "source", x1: "lead_low", x2: "lead_high", stroke: "model" }),
    Plot.dot(rows, { fy: "target", y: "source", x: "lead", fill: "model" }),
  ],
})`,
    drop: `
// Recall on the entities that a source has seen, and on those that it has not.
Plot.plot({
  color: { legend: true },
  grid: true,
  marks: [Plot.dot(rows, { x: "recall_seen", y: "recall_unseen", fill: "source", r: 5 })],
})`,
  },
  examples: { "Add a cell": `aq.from(exhibits.matrix.rows)` },
};
