import { describe, expect, it } from "vitest";
import { findCell } from "../../src/lib/cells/cell.ts";
import { deidNotebook } from "../../src/lib/cells/deid/notebook.ts";
import { NotebookRunner } from "../../src/lib/cells/notebook-runner.ts";
import { range } from "../../src/lib/core/collections.ts";
import { hashOf } from "../../src/lib/core/hash.ts";
import { withAncestors } from "../../src/lib/core/jobs.ts";
import { featureSet } from "../../src/lib/features/families.ts";
import { trainCrf } from "../../src/lib/models/crf/model.ts";
import { crfTagger } from "../../src/lib/models/crf/tagger.ts";
import { microScores } from "../../src/lib/scoring/counts.ts";
import { judgeClaims, verdictOf } from "../../src/lib/studies/claims.ts";
import { learningCurves, singleFamilies } from "../../src/lib/studies/deid/experiments.ts";
import { STAGES } from "../../src/lib/studies/stages/index.ts";
import { radiologyReports } from "../../synthetic-data/radiology/index.ts";
import { inlinePool } from "../support/inline-pool.ts";
import { toyDocuments } from "../support/toy.ts";

const PAPER = { preset: "paper" };
const reports = radiologyReports({ seed: 5, fraction: 0.01 })
  .filter(({ type }) => type === "XR")
  .slice(0, 20);
const numbered = (count, more = () => ({})) =>
  range(count).map((i) => ({
    id: `${i}`,
    text: `Voss ${i}`,
    spans: [{ start: 0, end: 4, label: "NAME" }],
    ...more(i),
  }));

function benchOn(documents, unlabelled = [], pool = inlinePool()) {
  const runner = new NotebookRunner(deidNotebook, pool);
  runner.use({ corpora: { corpus: { format: "jsonl", documents, unlabelled, warnings: [] } }, vectors: {} });
  return runner;
}

const foldOf = (trial) => trial.job.inputs.predictions;

describe("the plan", () => {
  it("tests every document once, never trains on it, and keeps a patient in one fold", async () => {
    const documents = numbered(40, (i) => ({ patient: `${i % 13}` }));
    const [{ trials }] = singleFamilies(await benchOn(documents).setup(PAPER));
    const folds = trials.map((trial) => foldOf(trial).parameters);
    expect(folds.flatMap(({ test }) => [...test]).sort((a, b) => a - b)).toEqual(range(40));
    for (const { train, test } of folds) {
      expect(train.length + test.length).toBe(40);
      expect([...train].filter((i) => test.some((j) => i % 13 === j % 13))).toEqual([]);
    }
  });

  it("draws floor(n / j) disjoint training sets of each size, apart from one test set", async () => {
    const points = learningCurves(await benchOn(numbered(160)).setup(PAPER));
    expect(points.map(({ size, trials }) => [size, trials.length])).toEqual([
      [25, 4],
      [50, 2],
      [100, 1],
      [120, 1],
    ]);
    const test = foldOf(points[0].trials[0]).parameters.test;
    expect(test).toHaveLength(40);
    for (const { size, trials } of points) {
      expect(new Set([...test, ...trials.flatMap((trial) => [...foldOf(trial).parameters.train])]).size).toBe(
        40 + size * trials.length,
      );
      for (const trial of trials) expect(foldOf(trial).parameters.test).toEqual(test);
    }
  });

  it("learns lexicons from the pool or without the fold, and says so when it is told to be transductive", async () => {
    const documents = numbered(10);
    const textsFor = async (unlabelled, settings) => {
      const setup = await benchOn(documents, unlabelled).setup({ ...PAPER, ...settings });
      const fold = foldOf(singleFamilies(setup)[0].trials[0]);
      const texts = fold.inputs.brown.inputs.text.value;
      const seen = [...fold.parameters.test].filter((i) => texts.some(({ text }) => text === documents[i].text));
      return {
        texts: texts.length,
        seen: seen.length,
        labels: texts.some((each) => "spans" in each),
        said: /Transductive/.test(setup.caveats.join()),
      };
    };
    const pool = range(9).map((i) => ({ id: `u${i}`, text: `other text ${i}`, spans: [] }));
    expect(await textsFor(pool)).toEqual({ texts: 9, seen: 0, labels: false, said: false });
    expect(await textsFor([...pool, ...documents])).toEqual({ texts: 9, seen: 0, labels: false, said: false });
    expect(await textsFor([])).toEqual({ texts: 8, seen: 0, labels: false, said: false });
    expect(await textsFor(pool.slice(0, 1), { lexiconsPerFold: false })).toEqual({
      texts: 11,
      seen: 2,
      labels: false,
      said: true,
    });
  });

  it("counts a type that is too small in ALL alone, and says so", async () => {
    const setup = await benchOn(numbered(12, (i) => ({ type: i < 9 ? "CT" : "US" }))).setup(PAPER);
    expect(setup.groupsAndAll.map(({ name, rows }) => [name, rows.length])).toEqual([
      ["CT", 9],
      ["ALL", 12],
    ]);
    expect(setup.caveats.join()).toMatch(/fewer than five.*: US/);
  });
});

it("gives the counts of five models that are trained and scored one by one", async () => {
  const runner = benchOn(reports);
  const { findings } = await runner.run(findCell(deidNotebook, "figure-2"), PAPER);
  const { folds } = (await runner.setup(PAPER)).all;
  const predicted = folds.flatMap((test) => {
    const { model } = trainCrf(
      reports.filter((_, i) => !test.includes(i)),
      featureSet(["WS"]),
      {},
    );
    return crfTagger(model).tag(test.map((i) => reports[i]));
  });
  const { tp, fp, fn } = microScores(
    folds.flat().map((i) => reports[i].spans),
    predicted,
  );
  expect(tp).toBeGreaterThan(0);
  expect(findings.rows.find(({ family, label }) => family === "WS" && label === "(micro)")).toMatchObject({
    tp,
    fp,
    fn,
  });
});

it("trains nothing again for another matching rule", async () => {
  const runner = benchOn(toyDocuments(1, 60, 2));
  const cell = findCell(deidNotebook, "figure-3");
  const strict = await runner.run(cell, PAPER);
  const titles = new Set();
  const onProgress = ({ running }) => running.map((title) => titles.add(title));
  const lenient = await runner.run(cell, { ...PAPER, match: "overlap" }, { onProgress });
  expect([...titles]).toEqual(["Scoring M4 on ALL"]);
  expect(lenient.findings.rows.at(-1).f1).toBeGreaterThanOrEqual(strict.findings.rows.at(-1).f1);
});

// A cached result is trusted as long as its stage's version stands. If this fails, raise the version that the changed
// code belongs to, regenerate the snapshots, and then update the hashes.
it("gives the same results for as long as the stages' versions stand", async () => {
  const pool = inlinePool();
  const setup = await benchOn(reports, [], pool).setup({ ...PAPER, lexiconsPerFold: false });
  const jobs = withAncestors(["table-1", "table-2"].flatMap((id) => findCell(deidNotebook, id).plan(setup).jobs));
  const results = await pool.run(jobs);
  const golden = STAGES.flatMap(({ name, version }) => {
    const own = jobs.filter(({ stage }) => stage === name);
    return own.length ? `${name} ${version.join(".")} ${hashOf(own.map((each) => results.get(each)))}` : [];
  });
  expect(golden).toMatchInlineSnapshot(`
    [
      "lexicon 1.1 d73c172ae884f556f0139114d9569baa",
      "deid/profile 1.1 333a4b0ec44cb22f4bd80492b1b731b6",
      "deid/fold 1.1.1 1ad586eb7ef3af5029f1706afaeaedde",
      "deid/count 1.1 41b2b23952929f5f9ed8bc702c8f7aaa",
    ]
  `);
});

describe("verdicts", () => {
  const claim = { id: "X", claim: "", statistic: "", side: "above", threshold: 0 };
  const within = (low, high) => ({ name: `${low}`, value: (low + high) / 2, low, high });

  it("follow the interval", () => {
    const cases = [within(0.1, 0.2), within(-0.2, -0.1), within(0, 0.1), within(null, null)];
    expect(cases.map((each) => verdictOf(claim, each))).toEqual([
      "holds here",
      "fails here",
      "inconclusive",
      "not testable",
    ]);
    expect(cases.slice(0, 2).map((each) => verdictOf({ ...claim, side: "below" }, each))).toEqual([
      "fails here",
      "holds here",
    ]);
  });

  it("of every case are decided by the least favourable", () => {
    const { rows } = judgeClaims([
      [claim, [within(0.3, 0.4), within(0.1, 0.2)]],
      [claim, [within(0.1, 0.2), within(-0.1, 0.2)]],
      [claim, [within(-0.9, 0.1), within(-0.2, -0.1)]],
      [claim, "No data"],
    ]);
    expect(rows.map((row) => `${row.verdict}: ${row.case}`)).toEqual([
      "holds here: 0.1",
      "inconclusive: -0.1",
      "fails here: -0.2",
      "not testable: No data",
    ]);
  });
});
