import { expect, it } from "vitest";
import { runJson } from "../../../src/lib/cells/exhibit.ts";
import { exhibitOf } from "../../../src/lib/cells/notebook-runner.ts";
import { NOTEBOOKS } from "../../../src/lib/cells/notebooks.ts";
import { Presentation } from "../../../src/lib/cells/present.ts";
import { readRun } from "../../../src/lib/cells/records/read.ts";
import { judge } from "../../../src/lib/cells/records/verdict.ts";
import { range } from "../../../src/lib/core/collections.ts";
import { textOf } from "./support.ts";

it.each([
  ["deid", "radiology"],
  ["portability", "oncology"],
])("a released %s record opens, and names the release that has its generator", (id, name) => {
  const notebook = NOTEBOOKS[id];
  const [old] = readRun(textOf(`test/fixtures/run-v1-synthetic-${id}.json`), "run.json").exhibits;
  const setup = { synthetic: true, corpusKey: "c0", caveats: [] };
  const plan = { jobs: [], reduce: () => old.findings };
  const effort = () => ({ jobsRun: 0, seconds: 0, workers: 1 });
  const made = exhibitOf(notebook.study, { id: old.id, setup, settings: old.record.settings, plan }, {}, effort);
  const [current] = readRun(runJson(id, [made]), "run.json").exhibits;
  const having = (fields) => ({ ...current, record: { ...current.record, corpus: "c1", ...fields } });

  const origin = `version 1 of the ${name} generator, which this release does not have`;
  const { verdict, mismatch, detail } = judge(notebook, old, current);
  expect([verdict, mismatch]).toEqual(["not verifiable", "generator"]);
  expect(detail).toMatch(new RegExp(`${origin} .* Verify it with Spanbook 0\\.3\\.0\\.$`));
  expect(judge(notebook, having({ generator: 99 }), current).detail).toMatch(/version 99 .* a later release/);
  expect(judge(notebook, having({}), current).mismatch).toBe("corpus");
  expect(judge(notebook, having({ synthetic: false, generator: undefined }), current).mismatch).toBe("corpus");

  // What a browser kept is drawn in this way too.
  const notesOf = (exhibit) => new Presentation(notebook, exhibit, false).caption.notes.join(" ");
  expect(notesOf(old)).toContain(origin);
  expect(notesOf(current)).not.toContain("which this release does not have");
});

it("every earlier version of a generator has a release", () => {
  for (const { version, releases } of Object.values(NOTEBOOKS).flatMap(({ study }) => study.generator ?? []))
    expect(Object.keys(releases).map(Number)).toEqual(range(version).slice(1));
});
