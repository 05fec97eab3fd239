import { expect, it } from "vitest";
import { featureSet } from "../../src/lib/features/families.ts";
import { trainCrf } from "../../src/lib/models/crf/model.ts";
import { crfTagger } from "../../src/lib/models/crf/tagger.ts";
import { calibrate, chooseThreshold, splitByPatient } from "../../src/lib/pipeline/calibrate.ts";
import { redact, redactorOf } from "../../src/lib/pipeline/redact.ts";
import { stockModel, stockReports } from "../../src/lib/pipeline/stock.ts";
import { tag } from "../../src/lib/pipeline/tag.ts";
import { measureLeaks } from "../../src/lib/redaction/report.ts";
import { countLeaks, identifyingTokens } from "../../src/lib/scoring/leaks.ts";
import { radiologyReports } from "../../synthetic-data/radiology/index.ts";
import { marked } from "../redaction/support.ts";
import { savedAndOpened, trainedOn } from "../support/pipeline.ts";

const reports = radiologyReports({ seed: 3, fraction: 0.012 });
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

it.each([0.95, 0.99, 1])("chooses the highest threshold that reaches a recall of %d", async (recall) => {
  // Of the spans as they are found, before redaction widens them.
  const recallAt = async (threshold) => {
    const leaks = countLeaks(development.map(identifyingTokens), await findSpans(development, threshold));
    return leaks.coveredTokens / leaks.tokens;
  };
  const threshold = await chooseThreshold(model, development, recall);
  expect(await recallAt(threshold)).toBeGreaterThanOrEqual(recall);
  expect(await recallAt(threshold * 1.011)).toBeLessThan(recall);
});

it("needs no threshold where the best path suffices, and refuses what makes no sense", async () => {
  expect(await chooseThreshold(model, development, 0.1)).toBe(1);
  await expect(chooseThreshold(model, development, 99)).rejects.toThrow(/such as 0.99/);
  await expect(chooseThreshold(model, [marked("nothing")], 0.9)).rejects.toThrow(/no entities/);
  await expect(findSpans(development, Number.NaN)).rejects.toThrow(/probability/);
  expect(() => splitByPatient(reports.map((report) => ({ ...report, patient: "P" })))).toThrow(/fewer than two/);
  await expect(calibrate(model, { development, measuring: development }, 0.9)).rejects.toThrow(/other patients/);
});

it("measures on documents that chose nothing", async () => {
  expect(shared(development, parts.measuring)).toEqual([]);
  const measuring = [...parts.measuring, development[0], { ...development[1], text: `${development[1].text} More.` }];
  const { calibration: result } = await calibrate(model, { development, measuring }, 0.98);
  expect(result).toMatchObject({ threshold: await chooseThreshold(model, development, 0.98), leftOut: 2 });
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

it("trains the stock model of the docs, on parts that share no patient", { timeout: 120_000 }, async () => {
  const { training, development, measuring } = stockReports();
  expect([...shared(training, [...development, ...measuring]), ...shared(development, measuring)]).toEqual([]);
  const progress = [];
  const { calibration } = await stockModel({ resources: {}, onProgress: ({ fraction }) => progress.push(fraction) });
  expect(progress).toEqual(progress.toSorted((a, b) => a - b));
  expect(calibration.threshold).toBe(0.187);
  expect(calibration.with.documents).toBe(measuring.length);
  expect(calibration.with.leakingDocuments).toBeLessThan(calibration.without.leakingDocuments);
});
