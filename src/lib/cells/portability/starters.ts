import type { Starters } from "../cell.ts";

const STRATEGIES = `
// Strict F1 at the target site under each strategy. Try "lenient", or one label.
const scores = aq
  .from(rows)
  .filter((d) => d.match === "strict" && d.label === "(micro)");

Plot.plot({
  x: { label: "F1", grid: true, nice: true },
  y: { label: null },
  color: { legend: true },
  marks: [Plot.dot(scores, { x: "f1", y: "model", stroke: "strategy", symbol: "strategy", r: 5 })],
})`;

export const STARTERS: Starters = {
  exhibits: {
    "figure-1": `
// How many documents each site has, and how they are split.
const documents = aq
  .from(rows)
  .filter((d) => op.match(d.quantity, /^(source|target)_(train|dev|test)$/))
  .spread({ quantity: (d) => op.split(d.quantity, "_") }, { as: ["site", "split"] });

Plot.plot({
  x: { label: "Documents", grid: true },
  color: { legend: true },
  marks: [Plot.barX(documents, { x: "value", y: "site", fill: "split" })],
})`,
    "table-1": `
// Mentions of each label at the two sites.
const mentions = aq
  .from(findings.entities)
  .fold(["source_mentions", "target_mentions"], { as: ["site", "mentions"] });

Plot.plot({
  x: { grid: true, zero: true },
  y: { label: null },
  color: { legend: true },
  marks: [Plot.dot(mentions, { x: "mentions", y: "label", stroke: "site", symbol: "site", r: 5 })],
})`,
    "table-2": STRATEGIES,
    "table-3": STRATEGIES,
    "table-4": `
// The change in strict F1 when entities are swapped for unseen ones.
const changes = aq.from(rows).filter((d) => d.match === "strict");

Plot.plot({
  x: { label: "Change in F1", grid: true, nice: true },
  y: { label: null },
  color: { legend: true },
  marks: [
    Plot.ruleX([0]),
    Plot.dot(changes, { x: "change", y: "label", stroke: "family", symbol: "family", r: 5 }),
  ],
})`,
    "figure-2": `
// Each family's strict F1 from one test set to the next. Try one label.
const scores = aq
  .from(rows)
  .filter((d) => d.match === "strict" && d.label === "(micro)");

Plot.plot({
  x: { domain: ["source", "target", "permuted"], label: "Test set" },
  y: { label: "F1", grid: true, nice: true },
  color: { legend: true },
  marks: [Plot.line(scores, { x: "test_set", y: "f1", stroke: "family", marker: true })],
})`,
    "figure-3": `
// Recall in each group of the coverage ratio that has entities. Try "f1".
const groups = aq.from(rows).filter((d) => d.entities > 0);

Plot.plot({
  x: { domain: groups.array("group"), label: "Entity coverage ratio" },
  y: { grid: true, nice: true },
  color: { legend: true },
  marks: [
    Plot.line(groups, { x: "group", y: "recall", stroke: "family", marker: true }),
  ],
})`,
    discussion: `
// Does a label lose more at the target where the sites word it differently?
const drops = aq.from(findings.drops).filter((d) => d.drop !== null);

Plot.plot({
  x: { label: "Similarity of the label's mentions", nice: true },
  y: { label: "Drop in F1", grid: true, nice: true },
  color: { legend: true },
  marks: [
    Plot.linearRegressionY(drops, { x: "similarity", y: "drop", stroke: "family", ci: 0 }),
    Plot.dot(drops, { x: "similarity", y: "drop", stroke: "family", symbol: "family" }),
  ],
})`,
    budget: `
// F1 against the documents annotated at the target. The dashes are the direct model, with none.
const table = aq.from(rows);
const trained = table.filter((d) => d.strategy !== "direct");

Plot.plot({
  y: { label: "F1", grid: true, nice: true },
  color: { legend: true },
  marks: [
    Plot.ruleY(table.filter((d) => d.strategy === "direct"), { y: "f1", strokeDasharray: "4" }),
    Plot.line(trained, { x: "documents", y: "f1", stroke: "strategy", marker: true }),
  ],
})`,
    divergence: `
// F1 at both sites, against how alike their texts are.
const scores = aq
  .from(rows)
  .fold(["source_f1", "target_f1"], { as: ["site", "f1"] });

Plot.plot({
  x: { label: "Similarity of the texts", nice: true },
  y: { label: "F1", grid: true, nice: true },
  color: { legend: true },
  marks: [Plot.line(scores, { x: "text_similarity", y: "f1", stroke: "site", marker: true })],
})`,
  },
  examples: {
    "A plot": `
// Every model of Tables 2 and 3, moved to the target as it is.
const direct = aq
  .from([...exhibits["table-2"].rows, ...exhibits["table-3"].rows])
  .filter((d) => d.strategy === "direct" && d.match === "strict");

Plot.plot({
  marginBottom: 90,
  x: { label: null, tickRotate: -35 },
  y: { label: null },
  color: { scheme: "cividis", legend: true },
  marks: [Plot.cell(direct, { x: "model", y: "label", fill: "f1" })],
})`,
    "A table": `
// What lenient matching adds to F1, on average, for each label.
aq.from(exhibits["table-2"].rows)
  .groupby("label")
  .pivot("match", { f1: op.mean("f1") })
  .derive({ gain: (d) => d.lenient - d.strict })
  .orderby(aq.desc("gain"))`,
    "A number": `
// How many of the claims hold here.
exhibits.claims.rows.filter((row) => row.verdict === "holds here").length`,
  },
};
