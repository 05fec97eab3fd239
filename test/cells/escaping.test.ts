import { parseHTML } from "linkedom";
import Papa from "papaparse";
import { SaxesParser } from "saxes";
import { beforeAll, expect, it } from "vitest";
import { deidNotebook } from "../../src/lib/cells/deid/notebook.ts";
import { exported, exportedRows } from "../../src/lib/cells/exports.ts";
import { NotebookRunner } from "../../src/lib/cells/notebook-runner.ts";
import { Presentation } from "../../src/lib/cells/present.ts";
import { inlinePool } from "../support/inline-pool.ts";
import { toyDocuments } from "../support/toy.ts";

const HOSTILE = { L0: "<script>&\"'", L1: "=1+1", L2: "\\input|{x}_", L3: "__proto__" };
let presentations;

beforeAll(async () => {
  const documents = toyDocuments(1, 120, 4).map((document, i) => ({
    ...document,
    type: i % 2 ? "</svg><img src=x>" : "@SUM(\u00071)",
    spans: document.spans.map((span) => ({ ...span, label: HOSTILE[span.label] })),
  }));
  const runner = new NotebookRunner(deidNotebook, inlinePool());
  runner.use({ corpora: { corpus: { format: "jsonl", documents, unlabelled: [], warnings: [] } }, vectors: {} });
  presentations = {};
  for (const cell of deidNotebook.cells)
    presentations[cell.id] = new Presentation(deidNotebook, await runner.run(cell, {}), false);
});

const WITH_LABELS = ["table-1", "figure-2", "table-2", "figure-3", "custom", "ablation"];

it.each(WITH_LABELS)("a reader's labels and types stay text in the HTML and SVG of %s", (id) => {
  // The other parts are plain text, which a page never parses.
  const { output, full, data, record } = presentations[id].html();
  const { document } = parseHTML(`<main>${output + full + data + record}</main>`);
  expect(document.querySelectorAll("script, img")).toHaveLength(0);
  expect(document.querySelector("main").textContent).toContain(HOSTILE.L0);

  const parser = new SaxesParser();
  const [tags, texts] = [new Set(), []];
  parser.on("opentag", ({ name }) => tags.add(name));
  parser.on("text", (text) => texts.push(text));
  parser.write(exported(presentations[id], "svg")).close();
  expect(tags.has("script") || tags.has("img")).toBe(false);
  expect(texts).toEqual(expect.arrayContaining(Object.values(HOSTILE)));
});

it.each(WITH_LABELS)("and in its CSV, LaTeX and Markdown: %s", (id) => {
  const presentation = presentations[id];
  const cells = presentation.tables.flatMap(([, rows]) => Papa.parse(exportedRows(presentation, rows)).data.flat());
  expect(cells).toContain("'=1+1");
  expect(cells.filter((cell) => /^[=@]/.test(cell))).toEqual([]);
  expect(exported(presentation, "tex")).toContain("\\textbackslash{}input\\textbar{}\\{x\\}\\_");
  expect(exported(presentation, "tex")).not.toContain("\\input");
  expect(exported(presentation, "md")).toContain("\\\\input\\|{x}\\_");
  expect(exported(presentation, "md")).not.toMatch(/(?<!\\)</);
});
