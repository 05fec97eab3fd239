import type { Starters } from "../cell.ts";

export const STARTERS: Starters = {
  exhibits: {
    "table-1": `
// Identifiers per report, in each type of report.
const density = aq
  .from(findings.entities)
  .lookup(aq.from(rows), "type", "reports")
  .derive({ per_report: (d) => d.entities / d.reports });

Plot.plot({
  x: { label: "Identifiers per report", grid: true },
  color: { legend: true },
  marks: [Plot.barX(density, { x: "per_report", y: "type", fill: "label" })],
})`,
    "figure-1": `
// The sizes in the chart, largest first.
const sizes = aq.from(rows).filter((d) => d.value > 0);

Plot.plot({
  x: { type: "log", label: "Count", grid: true, inset: 30 },
  y: { label: null },
  marks: [
    Plot.dot(sizes, { x: "value", y: "quantity", fill: "steelblue", sort: { y: "-x" } }),
    Plot.text(sizes, { x: "value", y: "quantity", text: "value", dx: 8, textAnchor: "start" }),
  ],
})`,
    "figure-2": `
// Each family's F1 over all labels, with a dot for each type of report.
// Try "recall" in place of "f1", or another label.
const scores = aq.from(rows).filter((d) => d.label === "(micro)");

Plot.plot({
  x: { domain: [0, 1], grid: true },
  color: { legend: true },
  marks: [
    Plot.dot(scores, { x: "f1", y: "family", stroke: "type", symbol: "type", sort: { y: "-x" } }),
  ],
})`,
    "table-2": `
// Recall of four families and of all ten, for each label, with the types pooled.
const pooled = aq
  .from(rows)
  .filter((d) => d.type !== "ALL")
  .groupby("label", "model")
  .rollup({ recall: (d) => op.sum(d.tp) / (op.sum(d.tp) + op.sum(d.fn)) });

Plot.plot({
  x: { grid: true, nice: true },
  color: { legend: true },
  marks: [Plot.dot(pooled, { x: "recall", y: "label", stroke: "model", symbol: "model", r: 5 })],
})`,
    "figure-3": `
// All the learning curves on one scale. Try another label.
const curves = aq.from(rows).filter((d) => d.label === "(micro)");

Plot.plot({
  x: { type: "log", label: "Training reports" },
  y: { label: "Mean F1", grid: true, nice: true },
  color: { legend: true },
  marks: [
    Plot.line(curves, { x: "size", y: "f1", stroke: "type", marker: true }),
  ],
})`,
    custom: `
// The chosen families against M4: F1 for each label, with its 95% interval.
const scores = aq.from(rows).filter((d) => d.f1 !== null);

Plot.plot({
  x: { label: "F1", grid: true, nice: true },
  y: { axis: null },
  color: { legend: true },
  marks: [
    Plot.ruleY(scores, { fy: "label", y: "model", x1: "f1_low", x2: "f1_high", stroke: "model" }),
    Plot.dot(scores, { fy: "label", y: "model", x: "f1", fill: "model", symbol: "model", r: 4 }),
  ],
})`,
    ablation: `
// The change in each label's F1 when one family is left out.
const changes = aq.from(rows).filter((d) => d.change !== null);

Plot.plot({
  x: { label: "Change in F1", grid: true, nice: true },
  y: { label: "Left out" },
  color: { legend: true },
  marks: [
    Plot.ruleX([0]),
    Plot.dot(changes, { x: "change", y: "left_out", stroke: "label", symbol: "label", r: 5 }),
  ],
})`,
    types: `
// Recall on each type of report, by the type trained on. A ring marks a type's own model.
const scores = aq.from(rows);
const own = scores.filter((d) => d.trained_on === d.tested_on);

Plot.plot({
  x: { grid: true, nice: true },
  y: { label: "Tested on" },
  color: { legend: true },
  marks: [
    Plot.dot(own, { x: "recall", y: "tested_on", r: 9 }),
    Plot.dot(scores, { x: "recall", y: "tested_on", stroke: "trained_on", symbol: "trained_on" }),
  ],
})`,
  },
  examples: {
    "A plot": `
// Does a label score better where there is more of it?
const counts = aq.from(exhibits["table-1"].entities);
const scores = aq
  .from(exhibits["table-2"].rows)
  .filter((d) => d.model === "M4")
  .join(counts, [["type", "label"], ["type", "label"]]);

Plot.plot({
  x: { type: "log", label: "Annotated identifiers" },
  y: { label: "F1 of M4", grid: true, nice: true },
  color: { legend: true },
  marks: [Plot.dot(scores, { x: "entities", y: "f1", stroke: "label", symbol: "label" })],
})`,
    "A table": `
// The family with the best recall, for each label in each type of report.
aq.from(exhibits["figure-2"].rows)
  .orderby(aq.desc("recall"))
  .groupby("label", "type")
  .slice(0, 1)
  .groupby("label")
  .pivot("type", "family")`,
    "A number": `
// Tokens in a report, on average.
const types = aq.from(exhibits["table-1"].rows);

aq.agg(types, op.sum("tokens")) / aq.agg(types, op.sum("reports"))`,
  },
};
