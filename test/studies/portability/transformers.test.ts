import { expect, test } from "vitest";
import { NotebookRunner } from "../../../src/lib/cells/notebook-runner.ts";
import { portabilityNotebook } from "../../../src/lib/cells/portability/notebook.ts";
import { isJob, withAncestors } from "../../../src/lib/core/jobs.ts";
import { resolveSettings } from "../../../src/lib/core/parameters.ts";
import { readTerms } from "../../../src/lib/models/transformer/terms.ts";
import { COVERAGE_GROUPS } from "../../../src/lib/scoring/coverage.ts";
import { ownSource } from "../../../src/lib/studies/encoders.ts";
import { coverageJob } from "../../../src/lib/studies/portability/coverage.ts";
import { pretrained } from "../../../src/lib/studies/portability/encoders.ts";
import { transformerLeads } from "../../../src/lib/studies/portability/leads.ts";
import { STRATEGIES, VARIANTS } from "../../../src/lib/studies/portability/models.ts";
import { withoutTransformer } from "../../../src/lib/studies/portability/parameters.ts";
import { planRecipes } from "../../../src/lib/studies/portability/recipes.ts";
import { Scorer } from "../../../src/lib/studies/portability/scorer.ts";
import { portabilityStudy } from "../../../src/lib/studies/portability/setup.ts";
import { allTrials, trial } from "../../../src/lib/studies/portability/trials.ts";
import { inlinePool } from "../../support/inline-pool.ts";
import { tinyEncoder } from "../../support/tiny-encoder.ts";
import { corpusOf, findingsOf, givenSplit, notes, runJobs, setupOf } from "./support.ts";

const given = (role) => notes(role, 20, givenSplit);
const textsBehind = (job) =>
  withAncestors([job])
    .flatMap(({ inputs }) => Object.values(inputs))
    .flatMap((input) =>
      !isJob(input) && Array.isArray(input.value) ? input.value.flatMap(({ text }) => text ?? []) : [],
    );

test("a direct transformer sees nothing of the target, a local one nothing of the source, and neither a test text", async () => {
  const [source, target] = [given("source"), given("target")];
  const setup = await setupOf(source, target);
  const untested = (documents) => new Set(documents.filter(({ split }) => split !== "test").map(({ text }) => text));
  const seenBy = (strategy) => new Set(textsBehind(trial(setup, setup.runs[0], "bert-terms", strategy).model));
  expect(seenBy("direct")).toEqual(untested(source));
  expect(seenBy("local")).toEqual(untested(target));
});

test("a reader's terms are added and counted at each site, and are not shown", async () => {
  const terms = readTerms(new TextEncoder().encode("Areola\r\n\r\nupper quadrant\r\nthe\r\nzygoma\r\n"), "terms.txt");
  const setup = await setupOf(given("source"), given("target"), { models: "transformer" }, { runs: 1 }, {}, { terms });
  const adapted = pretrained(setup, "terms", "source");
  const { encoder } = (await runJobs([adapted])).get(adapted);
  expect(encoder.vocabulary.slice(tinyEncoder().vocabulary.length)).toEqual(["areola", "upper", "quadrant", "zygoma"]);
  const { stages, splits } = await findingsOf(planRecipes(setup));
  expect(stages[2]).toMatchObject({ recipe: "terms", added_words: 4, found_at_source: 2, found_at_target: 1 });
  expect(splits).toEqual([]);
  expect(() => readTerms(new Uint8Array(), "terms.txt")).toThrow(/terms.txt: This file has no terms/);
});

test("a biomedical encoder takes the place of masked-LM training on radiology", async () => {
  const encoders = { encoder: ownSource(tinyEncoder()), "clinical-encoder": ownSource(tinyEncoder({ seed: 2 })) };
  const setup = await setupOf(given("source"), given("target"), {}, {}, {}, { encoders });
  expect(pretrained(setup, "terms", "source").inputs.from).toBe(encoders["clinical-encoder"].input);
  expect(withAncestors(planRecipes(setup).jobs).map(({ stage }) => stage)).not.toContain("portability/radiology");
});

test("without adaptation the general encoder is direct, refined and local, within the most pieces", async () => {
  const settings = { models: "transformer", adapt: false, mostPieces: 1000, mostRuns: 1 };
  const corpora = { source: corpusOf(given("source")), target: corpusOf(given("target")) };
  const inputs = { corpora, vectors: {}, encoders: { encoder: ownSource(tinyEncoder()) } };
  const plan = planRecipes(
    await portabilityStudy.prepare(inputs, resolveSettings(portabilityStudy.parameters, settings)),
  );
  expect(withAncestors(plan.jobs).map(({ stage }) => stage)).not.toContain("portability/adapt");
  const { cuts, stages } = await findingsOf(plan);
  expect(cuts.map(({ model, strategy }) => [model, strategy])).toEqual(
    STRATEGIES.map((each) => ["bert-general", each]),
  );
  for (const { pieces_trained } of cuts) expect(pieces_trained).toBeLessThanOrEqual(1000);
  expect(stages).toEqual([]);
});

test("without weights the study is planned, says that it needs them, and can go on without the transformer", async () => {
  const runner = new NotebookRunner(portabilityNotebook, inlinePool());
  runner.use({ corpora: { source: corpusOf(given("source")), target: corpusOf(given("target")) }, vectors: {} });
  const cells = (...ids) => portabilityNotebook.cells.filter(({ id }) => ids.includes(id));
  const settings = { models: "crf,transformer", curveModel: "bert-terms" };
  expect(await runner.needsEncoder(cells("table-1", "table-2"), settings)).toBe(false);
  expect(await runner.needsEncoder(cells("table-3"), settings)).toBe(true);
  expect(withoutTransformer(settings)).toEqual({ models: "crf", curveModel: "crf-m4" });
  expect(await runner.needsEncoder(portabilityNotebook.cells, withoutTransformer(settings))).toBe(false);
  await expect(runner.run(cells("table-3")[0], settings)).rejects.toThrow("encoder has not been loaded");
});

test("the transformer's leads are those of made-up counts, worked by hand", async () => {
  const setup = await setupOf(given("source"), given("target"), {}, { runs: 1 });
  const trials = allTrials(setup, STRATEGIES);
  // Of ten entities in each document, how many are found; as many are spurious as are missed, so F1 is that share.
  const found = {
    crf: { source: 9, target: 5, permuted: 4, rare: 2, common: 9 },
    bilstm: { source: 8, target: 6, permuted: 2, rare: 3, common: 8 },
    transformer: { source: 9, target: 8, permuted: 7, rare: 7, common: 10, refined: 9, local: 10 },
  };
  const counts = (documents, columns, byColumn) =>
    Int32Array.from({ length: documents * columns * 3 }, (_, i) => {
      const hits = byColumn[Math.floor(i / 3) % columns];
      return hits === undefined ? 0 : i % 3 ? 10 - hits : hits;
    });
  const values = new Map();
  for (const each of trials) {
    const own = found[VARIANTS[each.variant].family];
    values.set(each.report.key, { devF1: 1 });
    for (const { set, positions, predictions, counts: job } of each.tests) {
      values
        .set(predictions.key, {})
        .set(job.key, { strict: counts(positions.length, 2, [own[each.strategy] ?? own[set]]) });
      if (set !== "source") continue;
      const groups = COVERAGE_GROUPS.map((group) => ({ unseen: own.rare, full: own.common })[group]);
      values.set(coverageJob(each, set).key, counts(positions.length, groups.length, groups));
    }
  }
  const leads = transformerLeads(
    setup,
    new Scorer(setup, { complete: true, get: ({ key }) => values.get(key) }),
    trials,
  );
  expect(Object.values(leads).map(([{ value }]) => value)).toEqual([0.2, -0.1, 0.3, 0.3]);
});
