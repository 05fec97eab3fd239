import { describe, expect, test } from "vitest";
import { exported } from "../../../src/lib/cells/exports.ts";
import { portabilityNotebook } from "../../../src/lib/cells/portability/notebook.ts";
import { Presentation } from "../../../src/lib/cells/present.ts";
import { withAncestors } from "../../../src/lib/core/jobs.ts";
import { mean } from "../../../src/lib/core/math.ts";
import { siteSimilarity } from "../../../src/lib/corpus/similarity.ts";
import { MemoryCache } from "../../../src/lib/runtime/cache.ts";
import { microScores } from "../../../src/lib/scoring/counts.ts";
import { planPortabilityClaims } from "../../../src/lib/studies/portability/claims.ts";
import { similarityLead } from "../../../src/lib/studies/portability/likeness.ts";
import { planRecipes } from "../../../src/lib/studies/portability/recipes.ts";
import { Scorer } from "../../../src/lib/studies/portability/scorer.ts";
import { planTransfer } from "../../../src/lib/studies/portability/transfer.ts";
import { allTrials, jobsOf, select, testOf } from "../../../src/lib/studies/portability/trials.ts";
import { unpackPredictions } from "../../../src/lib/studies/predictions.ts";
import { annotated } from "../../support/toy.ts";
import { findingsOf, givenSplit, notes, runJobs, setupOf } from "./support.ts";

const CRF = { models: "crf" };

function expectSound(setup, id, findings) {
  expect(JSON.parse(JSON.stringify(findings))).toEqual(findings);
  const record = { synthetic: setup.synthetic, settings: setup.settings, corpus: "", key: "", backend: "" };
  const counts = { jobs: 1, jobsRun: 1, seconds: 1, workers: 1 };
  const shown = new Presentation(
    portabilityNotebook,
    { id, findings, caveats: [], record: { ...record, ...counts } },
    false,
  );
  for (const format of ["csv", "svg", "md"]) expect(exported(shown, format)).not.toMatch(/NaN|undefined|Infinity/);
}

/** Every exhibit's findings, each checked as JSON and as drawn, when it is finished and when it is half done. */
async function everything(setup) {
  const cache = new MemoryCache();
  const all = {};
  for (const { id, plan: planOf } of portabilityNotebook.cells) {
    const plan = planOf(setup);
    const results = await runJobs(plan.jobs, cache);
    all[id] = plan.reduce(results);
    expectSound(setup, id, all[id]);
    for (const share of [0, 0.4]) {
      const done = new Set(plan.jobs.slice(0, share * plan.jobs.length).map(({ key }) => key));
      expectSound(
        setup,
        id,
        plan.reduce({ complete: false, get: (job) => (done.has(job.key) ? results.get(job) : undefined) }),
      );
    }
  }
  return all;
}

const verdicts = ({ rows }) => Object.fromEntries(rows.map(({ id, verdict }) => [id, verdict]));

describe("every exhibit", { timeout: 120_000 }, () => {
  test("is drawn for a reader's corpora with given splits, and holds none of their text", async () => {
    const all = await everything(await setupOf(notes("source", 20, givenSplit), notes("target", 20, givenSplit), CRF));
    expect(JSON.stringify(all)).not.toMatch(/areola|quadrant|source-\d|target-\d/);
    expect(all["table-2"].notes.join()).toContain("trained once and get no star");
    expect(all["table-2"].rows.filter(({ starred }) => starred)).toEqual([]);
    expect(all["table-4"].pools).toEqual([
      { label: "SIDE", strings: 2 },
      { label: "SITE", strings: 2 },
    ]);
    expect(all["figure-3"].rows.map(({ entities }) => entities)).toEqual([0, 0, 0, 10]);
    expect(all["figure-3"].rows[0]).toMatchObject({ f1: null, recall: null });
    expect(all["figure-3"].notes[0]).toContain("Empty, and so without a score");
    expect(all.divergence.notes[0]).toContain("cannot be done to real corpora");
    expect(all.budget.rows.at(-1)).toMatchObject({ documents: 14, strategy: "local" });
  });

  test("is drawn with transformers, and holds none of the words that they added", async () => {
    const all = await everything(await setupOf(notes("source"), notes("target"), { models: "crf,transformer" }));
    expect(JSON.stringify(all)).not.toMatch(/areola|quadrant|apex|breast|"mass"/);
    expect(all["table-3"].training.map(({ model, strategy }) => `${model} ${strategy}`)).toEqual([
      ...["general", "clinical", "frequent", "terms"].flatMap((id) => [`bert-${id} direct`, `bert-${id} refined`]),
      "bert-terms local",
    ]);
    for (const id of ["table-3", "table-4", "figure-2", "figure-3", "discussion", "budget", "claims"]) {
      expect(all[id].notes.join(), id).toContain("every layer of your encoder (2 layers × 16) is fine-tuned");
    }
    expect(all["table-2"].notes.join()).not.toContain("Transformers");
    expect(all.claims.rows.slice(4, 7).map((row) => row.case)).toEqual([
      "With terms added",
      "Against CRF",
      expect.stringContaining("Needs 30 entities on each side"),
    ]);
  });

  test("copes with nothing to permute with, and with the smallest corpora", async () => {
    const source = notes("source", 3);
    const target = source.map((document) => ({ ...document, text: `${document.text} Signed.` }));
    const all = await everything(await setupOf(source, target, CRF));
    expect(all["table-4"]).toMatchObject({ rows: [], notes: [expect.stringContaining("nothing to permute with")] });
    expect(all["figure-2"].rows.filter(({ test_set }) => test_set === "permuted")).toEqual([]);
    expect(all["table-1"].notes.join()).toContain("near-duplicate in the other corpus");
  });

  test("copes with one empty pool, and with training and test sets that hold no entity", async () => {
    const plain = notes("target", 12).map((document) => ({ ...document, spans: [] }));
    const target = [annotated("x", "The [SIDE left] [SITE areola]"), ...plain];
    const all = await everything(await setupOf(notes("source"), target, CRF));
    expect(all["table-4"].notes[0]).toContain("no string that is new to the source for SIDE");
    const strict = (label) => all["table-4"].rows.find((row) => row.label === label && row.match === "strict");
    expect(strict("SIDE")).toBeUndefined();
    expect(strict("(macro)").f1).toBe(strict("SITE").f1);
  });
});

test("after Tables 2 and 3, the paper's other exhibits train and tag nothing", async () => {
  const setup = await setupOf(notes("source"), notes("target"));
  const known = new Set([planTransfer, planRecipes].flatMap((plan) => plan(setup).jobs.map(({ key }) => key)));
  const isKnown = (job) => known.has(job.key);
  const others = portabilityNotebook.cells.filter(({ id }) => id !== "budget").flatMap(({ plan }) => plan(setup).jobs);
  expect(
    withAncestors(others, isKnown).filter(({ stage }) => /crf|bilstm|predict|adapt$|fine-tune|tag/.test(stage)),
  ).toEqual([]);
});

test("Table 2 is the mean over runs of the predictions' F1", async () => {
  const setup = await setupOf(notes("source"), notes("target"), CRF);
  const tests = select(allTrials(setup, ["direct"]), "crf-glove", "direct").map((each) => testOf(each, "target"));
  const results = await runJobs(tests.map(({ predictions }) => predictions));
  const scores = tests.map(({ documents, predictions }) => {
    const gold = documents.value.map(({ spans }) => spans);
    return microScores(gold, unpackPredictions(results.get(predictions))).f1;
  });
  const { rows } = await findingsOf(planTransfer(setup));
  const wanted = { model: "crf-glove", strategy: "direct", label: "(micro)", match: "strict" };
  expect(rows).toContainEqual(expect.objectContaining({ ...wanted, f1: expect.closeTo(mean(scores), 5) }));
});

test("a family's representative is chosen in each run by the direct model's development score", async () => {
  const setup = await setupOf(notes("source"), notes("target"), CRF);
  const trials = allTrials(setup, ["direct", "refined"]);
  const winner = ({ run, variant, strategy }) =>
    strategy === "direct" && variant === ["crf-m4", "crf-skipgram"][run.index];
  const values = new Map(jobsOf(trials).map(({ key }) => [key, {}]));
  for (const each of trials)
    values.set(each.report.key, { devF1: winner(each) ? 0.9 : each.strategy === "direct" ? 0.5 : 1 });
  const scorer = new Scorer(setup, { complete: true, get: ({ key }) => values.get(key) });
  expect(scorer.representatives(trials, "crf", "refined").map(({ variant, strategy }) => [variant, strategy])).toEqual([
    ["crf-m4", "refined"],
    ["crf-skipgram", "refined"],
  ]);
});

describe("verdicts", { timeout: 60_000 }, () => {
  const exchanged = (documents) =>
    documents.map((document) => ({
      ...document,
      spans: document.spans.map((span) => ({ ...span, label: span.label === "SIDE" ? "SITE" : "SIDE" })),
    }));

  test("hold where the target labels the other way round, and say what cannot be tested", async () => {
    const findings = await findingsOf(
      planPortabilityClaims(await setupOf(notes("source", 40), exchanged(notes("target", 40)), CRF)),
    );
    const untestable = Object.fromEntries(["Z3", "Z5", "Z6", "Z7", "Z8"].map((id) => [id, "not testable"]));
    expect(verdicts(findings)).toMatchObject({ Z2: "holds here", Z4: "holds here", ...untestable });
    expect(findings.rows[2].case).toBe("No transformer was run");
    expect(findings.rows[7].case).toContain("Needs 5 labels");
  });

  test("are inconclusive where the sites are alike", async () => {
    const all = notes("source", 80);
    const findings = await findingsOf(planPortabilityClaims(await setupOf(all.slice(0, 40), all.slice(40), CRF)));
    expect(verdicts(findings)).toMatchObject({ Z2: "inconclusive", Z4: "inconclusive" });
  });
});

test.each(["standard", "literal"])("Z1's statistic is that of Table 1, with the %s IDF", (idf) => {
  const sites = [notes("source"), notes("target")];
  const { overall, labels } = siteSimilarity(...sites, idf);
  const { value, low, high } = similarityLead(sites, ["SIDE", "SITE"], idf, 1);
  expect(value).toBeCloseTo(mean([...labels.values()]) - overall, 10);
  expect(low).toBeLessThan(value);
  expect(high).toBeGreaterThan(value);
});
