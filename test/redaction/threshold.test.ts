import { expect, it } from "vitest";
import { featureSet } from "../../src/lib/features/families.ts";
import { crfDoubts, crfTagger, trainCrf } from "../../src/lib/models/crf/model.ts";
import { calibrate, splitByPatient } from "../../src/lib/redaction/calibrate.ts";
import { measureLeaks } from "../../src/lib/redaction/report.ts";
import { stockModel, stockReports } from "../../src/lib/redaction/stock.ts";
import { chooseThreshold, findSpans } from "../../src/lib/redaction/threshold.ts";
import { countLeaks, identifyingTokens } from "../../src/lib/scoring/leaks.ts";
import { radiologyReports } from "../../synthetic-data/radiology/index.ts";
import { marked } from "./support.ts";

const reports = radiologyReports({ seed: 3, fraction: 0.012 });
const { model } = trainCrf(reports.slice(0, 15), featureSet(["WS", "PS"]), {});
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
  const [{ spans, doubts }] = crfDoubts(toy, [{ text: "x" }], 0);
  expect(spans).toEqual([]);
  expect(doubts[0].probability).toBeCloseTo(2 / 6, 2);
});

it("adds to the best path and never takes from it", () => {
  const best = crfTagger(model).tag(development);
  let earlier = 0;
  for (const threshold of [1, 0.3, 0.03, 0.003]) {
    const found = findSpans(model, development, threshold);
    expect(found.map((spans) => spans.filter(({ by }) => !by))).toEqual(best);
    expect(found.every((spans) => spans.every((span, i) => !i || spans[i - 1].end <= span.start))).toBe(true);
    const { removedTokens } = measureLeaks(development, found, ALONE);
    expect(removedTokens).toBeGreaterThan(earlier);
    earlier = removedTokens;
  }
});

it.each([0.95, 0.99, 1])("chooses the highest threshold that reaches a recall of %d", (recall) => {
  // Of the spans as they are found, before redaction widens them.
  const recallAt = (threshold) => {
    const leaks = countLeaks(development.map(identifyingTokens), findSpans(model, development, threshold));
    return leaks.coveredTokens / leaks.tokens;
  };
  const threshold = chooseThreshold(model, development, recall);
  expect(recallAt(threshold)).toBeGreaterThanOrEqual(recall);
  expect(recallAt(threshold * 1.011)).toBeLessThan(recall);
});

it("needs no threshold where the best path suffices, and refuses what makes no sense", () => {
  expect(chooseThreshold(model, development, 0.1)).toBe(1);
  expect(() => chooseThreshold(model, development, 99)).toThrow(/such as 0.99/);
  expect(() => chooseThreshold(model, [marked("nothing")], 0.9)).toThrow(/no entities/);
  expect(() => findSpans(model, development, Number.NaN)).toThrow(/probability/);
  expect(() => splitByPatient(reports.map((report) => ({ ...report, patient: "P" })))).toThrow(/fewer than two/);
  expect(() => calibrate(model, { development, measuring: development }, 0.9)).toThrow(/other patients/);
});

it("measures on documents that chose nothing", () => {
  expect(shared(development, parts.measuring)).toEqual([]);
  const measuring = [...parts.measuring, development[0], { ...development[1], text: `${development[1].text} More.` }];
  const result = calibrate(model, { development, measuring }, 0.98);
  expect(result).toMatchObject({ threshold: chooseThreshold(model, development, 0.98), leftOut: 2 });
  expect(result.without).toEqual(measureLeaks(parts.measuring, findSpans(model, parts.measuring)));
  expect(result.with).toEqual(measureLeaks(parts.measuring, findSpans(model, parts.measuring, result.threshold)));
  expect(calibrate(model, parts, 0.98, { labels: [["*", null]] }).with.tokenRecall).toBe(0);
});

it("trains the stock model of the docs, on parts that share no patient", { timeout: 120_000 }, () => {
  const { training, development, measuring } = stockReports();
  expect([...shared(training, [...development, ...measuring]), ...shared(development, measuring)]).toEqual([]);
  const progress = [];
  const { calibration } = stockModel((_, fraction) => progress.push(fraction));
  expect(progress).toEqual(progress.toSorted((a, b) => a - b));
  expect(calibration.threshold).toBe(0.187);
  expect(calibration.with.documents).toBe(measuring.length);
  expect(calibration.with.leakingDocuments).toBeLessThan(calibration.without.leakingDocuments);
});
