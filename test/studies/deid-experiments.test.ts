import { describe, expect, it } from "vitest";
import { distinct, range } from "../../src/lib/core/collections.ts";
import { parseSetting, resolveSettings } from "../../src/lib/core/parameters.ts";
import { Random } from "../../src/lib/core/random.ts";
import { characterCount } from "../../src/lib/corpus/splits.ts";
import { featureSet } from "../../src/lib/features/families.ts";
import { trainCrf } from "../../src/lib/models/crf/model.ts";
import { crfTagger } from "../../src/lib/models/crf/tagger.ts";
import { microScores } from "../../src/lib/scoring/counts.ts";
import { planAblation } from "../../src/lib/studies/deid/ablation.ts";
import { typeModels } from "../../src/lib/studies/deid/across-types.ts";
import { MOST_CHARACTERS, sampleOf } from "../../src/lib/studies/deid/chosen.ts";
import { planCombined } from "../../src/lib/studies/deid/combined.ts";
import { planCustom } from "../../src/lib/studies/deid/custom.ts";
import { DEID_PARAMETERS } from "../../src/lib/studies/deid/parameters.ts";
import { deidStudy } from "../../src/lib/studies/deid/setup.ts";
import { planTypeMatrix } from "../../src/lib/studies/deid/type-matrix.ts";
import { typeSubjects } from "../../src/lib/studies/drill/deid-experiments.ts";
import { ablationView } from "../../src/lib/views/deid/ablation.ts";
import { customView } from "../../src/lib/views/deid/custom.ts";
import { customFinding, typeMatrixFinding } from "../../src/lib/views/deid/findings.ts";
import { ablationReading, customReading, typeMatrixReading } from "../../src/lib/views/deid/readings.ts";
import { typeMatrixView } from "../../src/lib/views/deid/type-matrix.ts";
import { annotated } from "../support/toy.ts";
import { corpusOf, findingsOf, runJobs } from "./portability/support.ts";

const setupOf = (documents, settings = {}) =>
  deidStudy.prepare(
    { corpora: { corpus: corpusOf(documents) }, vectors: {} },
    resolveSettings(DEID_PARAMETERS, { preset: "paper", ...settings }),
  );

/** Words that hardly ever repeat. */
const nonsense = (random) => range(6).reduce((word) => word + random.pick([..."bcdfghlmnprtv"]), "");

/** A CUED word is known only by the word before it, and an ENDING word only by its last letters. */
function twoClues(count) {
  const random = new Random("clues");
  const word = () => nonsense(random);
  return range(count).map((i) => {
    const phrases = [`doctor [CUED ${word()}]`, `[ENDING ${word()}ski]`, ...range(6).map(word)];
    return annotated(`${i}`, `${word()} ${random.shuffled(phrases).join(" ")} ${word()}`);
  });
}

/** A name follows its type's own cue. Every patient has reports of every type. */
function typed(sizes, cues) {
  const random = new Random("types");
  return Object.entries(sizes).flatMap(([type, count]) =>
    range(count).map((i) => {
      const phrases = ["by", "for"].map((cue) => `${cue} ${cue === cues[type] ? "[NAME #]" : "#"}`);
      const text = random.shuffled([...phrases, "#", "#"]).join(" ");
      return annotated(
        `${type}${i}`,
        `# ${text} #`.replace(/#/g, () => nonsense(random)),
        { type, patient: `${i % 20}` },
      );
    }),
  );
}

/** Trains and tags fold by fold, without the study's jobs. */
function oneByOne(folds, families, settings) {
  const predicted = folds.flatMap(({ train, test }) =>
    crfTagger(trainCrf(train, featureSet(families), {}, { settings }).model).tag(test),
  );
  const gold = folds.flatMap(({ test }) => test.map(({ spans }) => spans));
  const { tp, fp, fn } = microScores(gold, predicted);
  return { counts: { tp, fp, fn }, gold, predicted };
}

const splitsOf = (jobs) =>
  jobs.map(({ inputs: { predictions, documents } }) => ({
    train: Array.from(predictions.parameters.train, (i) => documents.value[i]),
    test: Array.from(predictions.parameters.test, (i) => documents.value[i]),
  }));

const sharedPatients = ({ train, test }) => train.filter((a) => test.some((b) => a.patient === b.patient));
const rowOf = (rows, wanted) => rows.find((row) => Object.entries(wanted).every(([key, value]) => row[key] === value));

it("reads families in any order and case, and by their shorthands", () => {
  const { families } = DEID_PARAMETERS;
  expect(["ps, NG", "m4+bc", "S"].map((text) => parseSetting(families, text))).toEqual([
    "NG,PS",
    "BC,NG,PS,WE,WS",
    "S",
  ]);
  for (const bad of ["", "NG,POS", "VEC", "constructor"])
    expect(() => parseSetting(families, bad)).toThrow("one or more of BC, DWE, NG");
});

describe("a custom set", () => {
  const documents = twoClues(60);

  it("gives the counts and leaks of five models that are trained one by one", async () => {
    const setup = await setupOf(documents, { families: "PS,SP", c2: 0.1 });
    const findings = await findingsOf(planCustom(setup));
    const folds = setup.all.folds.map((test) => ({
      train: documents.filter((_, i) => !test.includes(i)),
      test: test.map((i) => documents[i]),
    }));
    const { counts, gold, predicted } = oneByOne(folds, ["PS", "SP"], { c2: 0.1 });
    const [own, four] = ["PS+SP", "M4"].map((model) => rowOf(findings.rows, { model, label: "(micro)" }));
    expect(own).toMatchObject(counts);
    const missed = gold.map((spans, i) =>
      spans.filter(({ start, end }) => !predicted[i].some((span) => span.start <= start && span.end >= end)),
    );
    expect(findings.leaks[0].token_recall).toBeCloseTo(1 - missed.flat().length / 120, 5);
    expect(findings.leaks[0].leaking_share).toBeCloseTo(missed.filter(({ length }) => length).length / 60, 5);
    expect(findings.differences.at(-1).change).toBeCloseTo(own.f1 - four.f1, 5);
    expect(customFinding(findings)).toMatch(/short of the paper's four$/);
    expect(customReading(findings)).toMatch(/The widest clear gap is in CUED, where it is [\d.]+ behind/);
  });

  it("shares M4's jobs with Table 2, and differs from M4 by exactly nothing when it is M4", async () => {
    const setup = await setupOf(documents, { families: "M4" });
    const plan = planCustom(setup);
    const keys = distinct(plan.jobs.map(({ key }) => key));
    expect(keys).toEqual(
      planCombined(setup)
        .jobs.slice(0, 5)
        .map(({ key }) => key),
    );
    const findings = await findingsOf(plan);
    expect(findings.differences.map((row) => [row.change, row.change_low, row.change_high])).toEqual(
      Array(3).fill([0, 0, 0]),
    );
    expect(customFinding(findings)).toContain("the paper's own four families");
  });
});

describe("an ablation", () => {
  it("finds the one family that can solve each label", async () => {
    const findings = await findingsOf(planAblation(await setupOf(twoClues(100), { families: "NG,PS,SP" })));
    const ruinous = findings.rows.filter(({ label, change_high }) => label !== "(micro)" && change_high < -0.5);
    expect(ruinous.map(({ left_out, label }) => [left_out, label])).toEqual([
      ["NG", "CUED"],
      ["PS", "ENDING"],
    ]);
    for (const row of findings.rows) {
      expect(row.change).toBeCloseTo(row.f1 - rowOf(findings.whole, { label: row.label }).f1, 5);
      if (row.label !== "(micro)" && !ruinous.includes(row)) expect(Math.abs(row.change)).toBeLessThan(0.05);
    }
    expect(ablationReading(findings)).toMatch(
      /falls by ([\d.]+ without \S+ \((NG|PS)\)( and )?){2}\. For sentence pattern/,
    );
  });

  it("of one family says that it needs two", async () => {
    const findings = await findingsOf(planAblation(await setupOf(twoClues(10), { families: "NG" })));
    expect([findings.rows, findings.notes.join(), ablationReading(findings)]).toEqual([
      [],
      expect.stringMatching(/at least two/),
      "",
    ]);
  });
});

describe("the matrix of types", () => {
  const documents = typed({ A: 40, B: 60, C: 100 }, { A: "by", B: "by", C: "for" });

  it("trains on equally many reports of one type, and on nothing of a tested patient", async () => {
    const { models, notes } = typeModels(await setupOf(documents));
    expect(models.map(({ type }) => type)).toEqual(["A", "B", "C"]);
    for (const { type, trials } of models) {
      const splits = splitsOf(trials.map(({ job }) => job));
      expect(splits.map(({ train }) => [train.length, distinct(train.map((each) => each.type))])).toEqual(
        Array(5).fill([32, [type]]),
      );
      expect(splits.flatMap(sharedPatients)).toEqual([]);
      expect(splits.flatMap(({ test }) => test.map(({ id }) => id)).sort()).toEqual(
        documents.map(({ id }) => id).sort(),
      );
    }
    expect(notes.join(" ")).toMatch(/each model gets 32 reports.*by patient/);
  });

  it("keeps a text that is filed under two types on one side", async () => {
    const copies = documents.slice(0, 40).map((each) => ({ ...each, id: `copy ${each.id}`, type: "D" }));
    const plan = planTypeMatrix(await setupOf([...documents, ...copies], { folds: "report" }));
    expect(plan.jobs).toHaveLength(20);
    for (const { train, test } of splitsOf(plan.jobs))
      expect(train.filter((a) => test.some((b) => a.text === b.text))).toEqual([]);
  });

  it("carries over between types with the same cue alone, and gives the counts of models trained one by one", async () => {
    const setup = await setupOf(documents, { families: "NG" });
    const plan = planTypeMatrix(setup);
    const findings = await findingsOf(plan);
    expect(findings.rows.map(({ f1 }) => Math.round(f1))).toEqual([1, 1, 0, 1, 1, 0, 0, 0, 1]);
    expect(findings.sizes.map(({ test_reports }) => test_reports)).toEqual([40, 60, 100]);
    const foldsOf = (from, to) =>
      splitsOf(plan.jobs)
        .filter(({ train }) => train[0].type === from)
        .map(({ train, test }) => ({ train, test: test.filter(({ type }) => type === to) }));
    const f1 = (trained_on, tested_on) => rowOf(findings.rows, { trained_on, tested_on }).f1;
    for (const row of findings.rows) {
      expect(row).toMatchObject(oneByOne(foldsOf(row.trained_on, row.tested_on), ["NG"]).counts);
      expect(row.change).toBeCloseTo(row.f1 - f1(row.tested_on, row.tested_on), 5);
    }
    const own = (f1("A", "A") + f1("B", "B") + f1("C", "C")) / 3;
    expect(findings.overall[0].change).toBeCloseTo((f1("A", "B") + f1("B", "A")) / 6 - own, 5);
    expect(findings.moves[2].change).toBeCloseTo(-f1("C", "C"), 5);
    expect(typeMatrixFinding(findings)).toMatch(/costs 0\.6/);
    expect(typeMatrixReading(findings)).toMatch(/worst move is from C to B, which scores 0\.000/);

    const folds = foldsOf("C", "B");
    const { predicted } = oneByOne(folds, ["NG"]);
    const { parts } = typeSubjects(setup).find(({ of }) => of.join() === "C,B");
    const results = await runJobs(parts.flatMap(({ jobs }) => jobs));
    const behind = parts.map((part) => part.read(results));
    expect(behind.map((part) => part.documents)).toEqual(folds.map(({ test }) => test));
    expect(behind.flatMap((part) => part.predicted)).toMatchObject(
      predicted.map((spans) => spans.map(({ start, end }) => ({ start, end }))),
    );
  });

  it("gets nothing from knowing a patient's name, unless folds are by report", async () => {
    const random = new Random("names");
    const patients = range(30).map(() => range(4).map(() => nonsense(random)));
    const named = range(240).map((i) => {
      const [name, ...others] = patients[i % 30];
      const text = random.shuffled([`[NAME ${name}]`, ...others, nonsense(random), nonsense(random)]).join(" ");
      return annotated(`${i}`, text, { type: i < 120 ? "A" : "B", patient: `${i % 30}` });
    });
    const recalls = async (folds) =>
      (await findingsOf(planTypeMatrix(await setupOf(named, { families: "WS", folds, c2: 0.1 })))).rows.map(
        ({ recall }) => recall,
      );
    expect(await recalls("patient")).toEqual([0, 0, 0, 0]);
    expect(await recalls("report")).toEqual([1, 1, 0.975, 0.975].map((recall) => expect.closeTo(recall, 2)));
  });

  it("names the types that are short of reports or left out", async () => {
    const { notes } = typeModels(await setupOf(typed({ A: 40, B: 10, C: 3 }, { A: "by" })));
    expect(notes.join(" ")).toMatch(/at a disadvantage: B\..*Left out.*: C\./);
  });

  it.each([
    [{ A: 20 }, /The corpus has one report type/],
    [{ A: 20, B: 3 }, /Fewer than two report types are large enough/],
  ])("says why there is none for %j", async (sizes, note) => {
    const plan = planTypeMatrix(await setupOf(typed(sizes, { A: "by" })));
    const findings = await findingsOf(plan);
    expect([plan.jobs, findings.rows, typeMatrixReading(findings)]).toEqual([[], [], ""]);
    expect(findings.notes).toEqual([expect.stringMatching(note)]);
  });
});

it("cuts a large corpus evenly, keeps its patients together, and says so on each exhibit", async () => {
  const long = typed({ A: 20, B: 200, C: 400 }, { A: "by" }).map((each) => ({
    ...each,
    text: each.text.padEnd(10_000),
  }));
  const setup = await setupOf(long);
  const { documents, rows } = sampleOf(setup).group;
  expect(documents.value).toEqual(rows.map((row) => long[row]));
  expect(characterCount(documents.value)).toBe(MOST_CHARACTERS);
  expect(["A", "B", "C"].map((type) => documents.value.filter((each) => each.type === type).length)).toEqual([
    20, 115, 115,
  ]);
  for (const plan of [planCustom, planAblation, planTypeMatrix].map((planOf) => planOf(setup))) {
    expect(splitsOf(plan.jobs).flatMap(sharedPatients)).toEqual([]);
    expect(plan.reduce({ complete: false, get: () => undefined }).notes.join()).toContain("250 of the 620 reports");
  }
});

it("draws results that are half done, and a type without entities", async () => {
  const setup = await setupOf(typed({ A: 20, B: 20 }, { A: "by" }), { families: "PS,WS" });
  for (const [planOf, view] of [
    [planCustom, customView],
    [planAblation, ablationView],
    [planTypeMatrix, (findings) => typeMatrixView(findings, "cividis")],
  ]) {
    const plan = planOf(setup);
    const results = await runJobs(plan.jobs);
    for (const share of [0, 0.7, 1]) {
      const done = plan.jobs.slice(0, share * plan.jobs.length);
      const findings = plan.reduce({
        complete: share === 1,
        get: (job) => (done.includes(job) ? results.get(job) : undefined),
      });
      expect(JSON.parse(JSON.stringify(findings))).toEqual(findings);
      const html = JSON.stringify(view(findings));
      expect(html).not.toMatch(/NaN|undefined|Infinity/);
      if (share === 1) expect(html).toContain("<svg");
    }
  }
});
