import { parseHTML } from "linkedom";
import { expect, it } from "vitest";
import { runJson, sourceOf } from "../../../src/lib/cells/exhibit.ts";
import { NOTEBOOKS } from "../../../src/lib/cells/notebooks.ts";
import { Presentation } from "../../../src/lib/cells/present.ts";
import { compareRuns, comparisonHtml, comparisonMarkdown } from "../../../src/lib/cells/records/compare.ts";
import { checkSize, readRun } from "../../../src/lib/cells/records/read.ts";
import { reportHtml } from "../../../src/lib/cells/records/report.ts";
import { snapshot, textOf } from "./support.ts";

const V1 = textOf("test/fixtures/run-v1.json");

/** The fixture's text, with one of its exhibits alone and changed. */
function changed(id, change) {
  const run = JSON.parse(V1);
  run.exhibits = run.exhibits.filter((exhibit) => exhibit.id === id);
  change(run.exhibits[0], run);
  return JSON.stringify(run);
}

it("reads version 1, and never says that what it read was run here", () => {
  const { study, exhibits } = readRun(`\ufeff${V1}`, "run.json", "deid");
  expect(exhibits).toEqual(JSON.parse(V1).exhibits.map((exhibit) => ({ ...exhibit, loaded: true })));
  expect(sourceOf(exhibits[0], false)).toBe("Loaded from a record: computed on its author's data, quick subsample");
  const saved = runJson(study, [{ ...exhibits[0], loaded: false, precomputed: true, publicCorpus: "MEDDOCAN" }]);
  expect(sourceOf(readRun(saved, "").exhibits[0], false)).toBe(
    "Loaded from a record: precomputed on MEDDOCAN, quick subsample",
  );
});

it.each(["deid", "portability", "public/deid", "public/portability"])("reads the snapshot %s", (name) => {
  expect(readRun(textOf(`snapshots/${name}.json`), "").exhibits).toHaveLength(snapshot(name).exhibits.length);
});

it("leaves out an exhibit that it does not know, and says so", () => {
  const { exhibits, warnings } = readRun(
    changed("table-1", (one, run) => run.exhibits.push({ ...one, id: "table-9" })),
    "",
  );
  expect([exhibits.length, warnings]).toEqual([1, [expect.stringContaining("table-9")]]);
});

it.each([
  ["text", "Seen by Dr Voss", /not a run record/],
  ["other JSON", '{"format":"spanbook-crf","version":1}', /not a run record/],
  ["half a record", V1.slice(0, 900), /cut short/],
  ["a later version", V1.replace('"version":1', '"version":2'), /version 2.*Update Spanbook/],
  ["another study", V1.replace('"deid"', '"portability"'), /of the portability study/],
  ["an unknown study", V1.replace('"deid"', '"constructor"'), /this release lacks/],
  ["no hash", changed("table-1", ({ record }) => delete record.corpus), /damaged at "exhibits.0.record.corpus"/],
  ["a nested value", changed("table-1", ({ findings }) => findings.rows.push({ a: {} })), /damaged at/],
  ["an exhibit twice", changed("table-1", (one, run) => run.exhibits.push(one)), /twice/],
  [
    "a strange setting",
    changed("table-1", ({ record }) => Object.assign(record.settings, { seed: -1 })),
    /Table 1 has a setting/,
  ],
  ["a missing list", changed("table-1", ({ findings }) => delete findings.entities), /Table 1 cannot be drawn/],
  ["a missing column", changed("table-1", ({ findings }) => delete findings.rows[0].tokens), /Table 1 cannot be drawn/],
  [
    "a paint for a score",
    changed("figure-2", ({ findings }) => findings.rows.map((row) => Object.assign(row, { f1: "url(paint.svg)" }))),
    /Figure 2 cannot be drawn/,
  ],
])("refuses %s", (_, text, message) => {
  expect(() => readRun(text, "a.json", "deid")).toThrow(new RegExp(`^a.json: .*${message.source}`));
});

it("refuses a file that is too large to be one", () => {
  expect(() => checkSize(4e7, "notes.json")).toThrow(/notes.json: This is over 32 MB/);
});

it("keeps a record's strings text in the report and in a comparison", () => {
  const MARKUP = `"'></svg></title><img src=x><script>`;
  const FIXED = ["format", "study", "corpus", "key", "model", "family", "quantity"];
  const run = JSON.parse(V1, (key, value) =>
    typeof value === "string" && !FIXED.includes(key) && value[0] !== "(" ? MARKUP + value : value,
  );
  run.exhibits.forEach((exhibit, i) => {
    const { id, record } = JSON.parse(V1).exhibits[i];
    Object.assign(exhibit, { id, publicCorpus: MARKUP }).record.settings = { ...record.settings, extra: MARKUP };
  });
  const { exhibits } = readRun(JSON.stringify(run), "");
  const comparison = compareRuns(NOTEBOOKS.deid, exhibits, exhibits);
  const report = reportHtml(
    NOTEBOOKS.deid,
    exhibits.map((each) => new Presentation(NOTEBOOKS.deid, each, false)),
  );
  for (const html of [report, `<html><body>${comparisonHtml(comparison)}</body></html>`]) {
    const { document } = parseHTML(html);
    expect(document.querySelectorAll("script, img, link, [src], [href]:not([href^='#'])")).toHaveLength(0);
    expect(document.body.textContent).toContain(`${MARKUP}L0`);
  }
  expect(comparisonMarkdown(comparison)).not.toMatch(/(?<!\\)</);
  for (const words of ["default-src 'none'", exhibits[0].record.key, "seed = 1", NOTEBOOKS.deid.paper.citation])
    expect(report).toContain(words);
});
