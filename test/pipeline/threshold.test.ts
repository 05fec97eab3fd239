import { expect, it } from "vitest";
import { range } from "../../src/lib/core/collections.ts";
import { splitUnits } from "../../src/lib/corpus/splits.ts";
import { featureSet } from "../../src/lib/features/families.ts";
import { trainCrf } from "../../src/lib/models/crf/model.ts";
import { crfTagger } from "../../src/lib/models/crf/tagger.ts";
import { calibrate, splitByPatient } from "../../src/lib/pipeline/calibrate.ts";
import { chooseThreshold } from "../../src/lib/pipeline/choose-threshold.ts";
import { openModel, zipModel } from "../../src/lib/pipeline/model.ts";
import { redact, redactorOf } from "../../src/lib/pipeline/redact.ts";
import { developmentScores, evaluate } from "../../src/lib/pipeline/score.ts";
import { tag } from "../../src/lib/pipeline/tag.ts";
import { FALLBACK_THRESHOLD, thresholdOf } from "../../src/lib/pipeline/threshold.ts";
import { fitModel, planTraining, train } from "../../src/lib/pipeline/train.ts";
import { assess } from "../../src/lib/pipeline/training-threshold.ts";
import { measureLeaks } from "../../src/lib/redaction/report.ts";
import { countLeaks, identifyingTokens } from "../../src/lib/scoring/leaks.ts";
import { recallBound } from "../../src/lib/stats/recall-bounds.ts";
import { radiologyReports } from "../../synthetic-data/radiology/index.ts";
import { marked } from "../redaction/support.ts";
import { savedAndOpened, trainedOn } from "../support/pipeline.ts";

const reports = radiologyReports({ seed: 3, fraction: 0.012 }).map((report, i) => ({
  ...report,
  patient: `${i >> 1}`,
}));
const model = await trainedOn(reports.slice(0, 15), { settings: { features: "WS,PS" } });
const findSpans = (documents, threshold) => tag(model, documents, { threshold });
const parts = splitByPatient(reports.slice(15));
const { development } = parts;
const ALONE = { otherMentions: false };
const patients = (documents) => new Set(documents.map(({ patient }) => patient));
const shared = (a, b) => [...patients(a)].filter((patient) => patients(b).has(patient));

it("counts leaks as worked by hand", () => {
  const gold = [marked("{NAME|Orla Voss} came to {CITY|Dayton} with {NAME|Orla}"), marked("{ID|12} mm"), marked("ok")];
  const predicted = [marked("{NAME|Orla} Voss came {ID|to Dayton} with Orla"), marked("{DATE|12} mm"), marked("ok")];
  const spans = predicted.map((document) => document.spans);
  expect(measureLeaks(gold, spans, ALONE)).toMatchObject({
    tokenRecall: 3 / 5,
    entityRecall: 2 / 4,
    precision: 3 / 4,
    leakingShare: 1 / 3,
  });
  expect(measureLeaks(gold, spans)).toMatchObject({ tokenRecall: 4 / 5, entityRecall: 3 / 4, precision: 4 / 5 });
  expect(measureLeaks([gold[2]], [[]])).toMatchObject({ tokenRecall: null, precision: null });
});

it("gives a lone token the probability of its softmax", () => {
  const words = ["{A|x}", "{B|x}", "x", "x", "x", "x"].map((source) => marked(source));
  const toy = trainCrf(words, featureSet(["WS"]), {}, { settings: { c2: 1e-6, tolerance: 1e-7 } }).model;
  const [[doubt]] = crfTagger(toy).tag([{ text: "x" }], { threshold: 0 });
  expect(doubt).toMatchObject({ by: "threshold", score: expect.closeTo(2 / 6, 2) });
});

it("scores a span by the chance of its own label", () => {
  const words = ["{A|x}", "{A|x}", "{A|x}", "{B|x}", "x"].map((source) => marked(source));
  const toy = trainCrf(words, featureSet(["WS"]), {}, { settings: { c2: 1e-6, tolerance: 1e-7 } }).model;
  expect(crfTagger(toy).tag([{ text: "x" }], { scores: true })).toEqual([
    [{ start: 0, end: 1, label: "A", score: expect.closeTo(3 / 5, 2) }],
  ]);
});

it("adds to the best path and never takes from it", async () => {
  const best = await findSpans(development);
  let earlier = 0;
  for (const threshold of [1, 0.3, 0.03, 0.003]) {
    const found = await findSpans(development, threshold);
    expect(found.map((spans) => spans.filter(({ by }) => !by))).toMatchObject(best);
    expect(found.every((spans) => spans.every((span, i) => !i || spans[i - 1].end <= span.start))).toBe(true);
    const { removedTokens } = measureLeaks(development, found, ALONE);
    expect(removedTokens).toBeGreaterThan(earlier);
    earlier = removedTokens;
  }
});

it("chooses the highest threshold whose lower bound reaches the recall", async () => {
  // Of the spans as they are found, before redaction widens them.
  const boundAt = async (threshold) => {
    const found = await findSpans(development, threshold);
    const clusters = splitUnits(development, true).map((unit) => {
      const leaks = countLeaks(
        unit.map((i) => identifyingTokens(development[i])),
        unit.map((i) => found[i]),
      );
      return { tokens: leaks.tokens, missed: leaks.tokens - leaks.coveredTokens };
    });
    return recallBound(clusters, 0.95, { spread: 2 });
  };
  const { threshold, target } = (await calibrate(model, parts, 0.9)).calibration;
  expect(target).toMatchObject({ unit: "patient", lowerBound: expect.closeTo(await boundAt(threshold), 3) });
  expect(target.lowerBound).toBeGreaterThanOrEqual(0.9);
  expect(await boundAt(threshold * 1.011)).toBeLessThan(0.9);
});

it("says why a recall cannot be shown, and errs low", () => {
  const others = range(1000).map((i) => (i < 100 ? 0.005 : 1e-5));
  const sample = (units, score) => ({ identifying: range(units).map(() => [...Array(39).fill(1), score]), others });
  const few = chooseThreshold(sample(5, 0.6), 0.98);
  expect(few).toMatchObject({ threshold: FALLBACK_THRESHOLD, target: { shortfall: "size" } });
  expect(chooseThreshold(sample(few.target.unitsNeeded, 0.6), 0.98).target.shortfall).toBeUndefined();
  expect(chooseThreshold(sample(few.target.unitsNeeded - 3, 0.6), 0.98).target.shortfall).toBe("size");
  expect(chooseThreshold(sample(200, 0), 0.98).target.shortfall).toBe("model");
  expect(chooseThreshold(sample(200, 1e-6), 0.98)).toMatchObject({ threshold: 1e-6, target: { wordsLost: 1 } });
  expect(chooseThreshold(sample(200, 1e-6), 0.98, true)).toMatchObject({ target: { shortfall: "words" } });
});

it("stores a threshold in training, and leaves the weights as they were", async () => {
  const texts = { documents: reports.slice(0, 60), unlabelled: [] };
  const plan = await planTraining(texts, { settings: { features: "WS,PS" } });
  const context = { resources: {}, onProgress() {} };
  const { model: trained } = await train(plan, context);
  const plain = await fitModel(plan, await plan.trainer.prepare(plan.request, context), plan.request, context);
  expect(await zipModel({ ...trained, card: plain.model.card })).toEqual(await zipModel(plain.model));
  expect(trained.card).toMatchObject({ tunedOn: [], target: { recall: 0.98 } });
  const opened = await openModel(trained, {});
  const leaksAt = async (threshold) => (await evaluate(opened, reports.slice(60), { threshold })).leaks;
  expect((await leaksAt(thresholdOf(opened))).coveredTokens).toBeGreaterThan((await leaksAt(1)).coveredTokens);

  const warnings = [];
  expect(thresholdOf(plain.model, ({ warning }) => warnings.push(warning.code))).toBe(FALLBACK_THRESHOLD);
  expect(warnings).toEqual(["no-threshold"]);
});

it("tags the development documents once for the threshold and the score, and keeps the model if that fails", async () => {
  const [tagged, warnings] = [[], []];
  const work = { onProgress: ({ warning }) => warning && warnings.push(warning.message) };
  const tag = (documents, options) => tagged.push(...documents) && model.tagger.tag(documents, options);
  const { card, dev } = await assess(model, { dev: development }, (use) => use({ tag }), work);
  expect(tagged).toHaveLength(development.length);
  expect(card.target.setOn).toHaveLength(development.length);
  expect(dev).toEqual(await developmentScores(model, development));

  const failing = () => Promise.reject(new Error("No room."));
  expect(await assess(model, { dev: development }, failing, work)).toEqual({ card: model.card });
  expect(warnings).toEqual([expect.stringMatching(/could not be scored, so no threshold is stored\. No room\.$/)]);
});

it("measures a stored threshold only on documents that did not set it", async () => {
  const tuned = await trainedOn(reports.slice(0, 15), { settings: { features: "WS" }, dev: development, recall: 0.9 });
  const measured = async (threshold) => (await evaluate(tuned, reports.slice(15), { threshold })).documents;
  expect(await measured(tuned.card.threshold)).toEqual(parts.measuring);
  expect(await measured(1)).toEqual(reports.slice(15));
});

it("needs no threshold where the best path suffices, and refuses what makes no sense", async () => {
  expect(thresholdOf({ ...model, card: (await calibrate(model, parts, 0.1)).card })).toBe(1);
  await expect(calibrate(model, parts, 99)).rejects.toThrow(/such as 0.99/);
  await expect(calibrate(model, { ...parts, development: [marked("nothing")] }, 0.9)).rejects.toThrow(/no entities/);
  await expect(findSpans(development, Number.NaN)).rejects.toThrow(/probability/);
  expect(() => splitByPatient(reports.map((report) => ({ ...report, patient: "P" })))).toThrow(/fewer than two/);
  await expect(calibrate(model, { development, measuring: development }, 0.9)).rejects.toThrow(/other patients/);
});

it("measures on documents that chose nothing", async () => {
  expect(shared(development, parts.measuring)).toEqual([]);
  const measuring = [...parts.measuring, development[0], { ...development[1], text: `${development[1].text} More.` }];
  const { calibration: result } = await calibrate(model, { development, measuring }, 0.98);
  expect(result).toMatchObject({ threshold: (await calibrate(model, parts, 0.98)).card.threshold, leftOut: 2 });
  expect(result.without).toEqual(measureLeaks(parts.measuring, await findSpans(parts.measuring)));
  expect(result.with).toEqual(measureLeaks(parts.measuring, await findSpans(parts.measuring, result.threshold)));
  expect((await calibrate(model, parts, 0.98, { labelMap: [["*", null]] })).calibration.with.tokenRecall).toBe(0);
});

it("redacts after saving as it did before, under its threshold and its labels", async () => {
  const { card } = await calibrate(model, parts, 0.99);
  const tuned = { ...model, card: { ...card, labelMap: [["NAME", "WHO"]], kinds: [["WHO", "name"]] } };
  const redacted = async (by) =>
    (await redact(redactorOf(by, { style: "surrogate", key: "secret" }), parts.measuring)).documents;
  const [plain, before, after] = await Promise.all([model, tuned, await savedAndOpened(tuned)].map(redacted));
  expect(after).toEqual(before);
  const spansOf = (documents) => documents.flatMap(({ spans }) => spans);
  expect(spansOf(after).length).toBeGreaterThan(spansOf(plain).length);
  expect(spansOf(after)).toContainEqual(expect.objectContaining({ label: "WHO", as: "surrogate" }));
});
