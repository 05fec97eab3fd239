// Each claim's rule, on counts that are made up to give each outcome. No model is trained.
import { describe, expect, test } from "vitest";
import { range } from "../../src/lib/core/collections.ts";
import { resolveSettings } from "../../src/lib/core/parameters.ts";
import { offeredEncoder } from "../../src/lib/models/transformer/catalogue.ts";
import { COVERAGE_GROUPS } from "../../src/lib/scoring/coverage.ts";
import { planDeidClaims } from "../../src/lib/studies/deid/claims.ts";
import { deidStudy } from "../../src/lib/studies/deid/setup.ts";
import { ROUNDINGS } from "../../src/lib/studies/deid/ties.ts";
import { offeredSource } from "../../src/lib/studies/encoders.ts";
import { planPortabilityClaims } from "../../src/lib/studies/portability/claims.ts";
import { annotated } from "../support/toy.ts";
import { corpusOf, setupOf } from "./portability/support.ts";

const OUTCOMES = ["holds here", "fails here", "inconclusive"];

/** A score that is higher in half of the documents and lower in the others, so that its interval holds `percent`. */
const about =
  (percent, spread = 10) =>
  (document) =>
    percent + (document % 2 ? spread : -spread);

/** Of 100 entities in each document and column, `percent` are found and as many are spurious as missed: F1 is that share. */
function countsOf(documents, columns, percentOf) {
  return Int32Array.from(
    documents.flatMap((document) =>
      range(columns).flatMap((column) => {
        const percent = percentOf(column);
        const found = typeof percent === "function" ? percent(document) : percent;
        return found === undefined ? [0, 0, 0] : [found, 100 - found, 100 - found];
      }),
    ),
  );
}

const verdictIn = (plan, id, get) => plan.reduce({ complete: true, get }).rows.find((row) => row.id === id).verdict;

/** The claims that have a mark, each with its detail. */
const marksIn = (plan, mark, get) =>
  plan
    .reduce({ complete: true, get })
    .marks.flatMap((row) => (row.mark === mark ? `${row.id} ${row.detail}`.trim() : []));

describe("Paul et al.", async () => {
  const planFor = async (large, small = 20, given = {}) => {
    const documents = range(large + small).map((i) =>
      annotated(`${i}`, `[NAME Voss] ${i}`, { type: i < large ? "A" : "B" }),
    );
    const settings = resolveSettings(deidStudy.parameters, { preset: "paper", ...given });
    return planDeidClaims(await deidStudy.prepare({ corpora: { corpus: corpusOf(documents) }, vectors: {} }, settings));
  };
  const [large, small] = [await planFor(600), await planFor(20)];
  const USUAL = { NG: 80, PS: 80, WE: 80, WS: 80, "WS*": 80, S: 0, SP: 0, M4: 80, M10: 80 };

  /** `percent` replaces the usual score of the models whose title and matching rule match. */
  const results =
    (changed, percent, rounded = (_, found) => found) =>
    (job) => {
      const title = `${(job.inputs.predictions ?? job.inputs.roundings).title} ${job.parameters.rule}`;
      const score = changed.test(title) ? percent : (USUAL[title.split(" ")[0]] ?? 50);
      const documents = [...job.parameters.test];
      if (job.inputs.roundings) {
        const found = (document) => (typeof score === "function" ? score(document) : score);
        return Int32Array.from(documents.flatMap((each) => range(ROUNDINGS).map((i) => rounded(i, found(each)))));
      }
      const leaks = { tokens: 0, coveredTokens: 0, documents: documents.length, leakingDocuments: 0 };
      return { counts: countsOf(documents, 1, () => score), leaks };
    };

  test.each([
    ["P1", /^BC on/, [79, 81, about(80)]],
    ["P1b", /^WS\* on/, [51, 49, about(50)]],
    ["P2", /^BC on B/, [79, 81, about(80)]],
    ["P3", /^SP on/, [0, 2, about(1, 1)]],
    ["P4", /^M10 on B/, [80, 82, about(81)]],
    ["P5", /^M10 on ALL/, [80, 82, about(81)]],
    ["P6", /^M4 on A, 400 reports/, [80, 82, about(81)]],
  ])("%s holds, fails or is inconclusive", (id, changed, percents) => {
    const plan = id === "P6" ? large : small;
    expect(percents.map((percent) => verdictIn(plan, id, results(changed, percent)))).toEqual(OUTCOMES);
  });

  test("a small type that goes the other way fails P2, and not P1", () => {
    expect(verdictIn(large, "P1", results(/^BC on B/, 95))).toBe("holds here");
  });

  test("a small corpus of one type tests no claim about every type, nor P6", async () => {
    const { rows, marks } = (await planFor(40, 0)).reduce({ complete: true, get: results(/none/) });
    expect(rows.filter(({ verdict }) => verdict === "not testable").map(({ id }) => id)).toEqual(["P2", "P4", "P6"]);
    expect(marks.map(({ id, mark }) => `${id} ${mark}`)).toEqual(["P1 not tried", "P3 not tried", "P5 not tried"]);
  });

  test("a choice is marked only where it changes the verdict", async () => {
    const turning = (...changed) => marksIn(small, "turns on a choice of ours", results(...changed));
    expect(turning(/^WS\* on/, 60)).toEqual([]);
    expect(turning(/^WS\* on B/, 40)).toEqual(["P2 without the word in WS it differs"]);
    expect(turning(/^M10 on ALL.*overlap/, 90)).toEqual(["P5 with lenient matching it differs"]);
  });

  test("transductive vectors mark the claims that use them", async () => {
    const shared = await planFor(20, 20, { lexiconsPerFold: false });
    expect(marksIn(shared, "transductive vectors", results(/none/))).toEqual(["P1", "P2", "P4", "P5"]);
  });

  test("P3's interval covers what other roundings find", async () => {
    const get = results(/none/, 0, (rounding) => (rounding % 2 ? 4 : 0));
    const { rows, marks } = (await planFor(40, 0)).reduce({ complete: true, get });
    // Each of five folds adds 0.008 or nothing, and all five agree in 1 draw of 32.
    expect(rows[3]).toMatchObject({ id: "P3", verdict: "inconclusive", value: 0 });
    expect(rows[3].high).toBeGreaterThan(0.03);
    expect(rows[3].high).toBeLessThanOrEqual(0.04);
    expect(marks).toContainEqual(expect.objectContaining({ id: "P3", mark: "tied taggings" }));
  });
});

describe("Zhou et al.", async () => {
  const planFor = async (labels, settings = {}, runs = 1, encoder = "small") => {
    const site = (role) =>
      range(50).map((i) =>
        annotated(
          `${role}${i}`,
          `${range(labels)
            .map((label) => `[L${label} ${role}]`)
            .join(" ")} ${i}`,
          {
            split: i < 8 ? "train" : i < 10 ? "dev" : "test",
          },
        ),
      );
    const setup = await setupOf(site("source"), site("target"), settings, { runs });
    const encoders = { ...setup.encoders, general: offeredSource(offeredEncoder(encoder)) };
    return planPortabilityClaims({ ...setup, encoders });
  };
  const plan = await planFor(1);
  const usual = (what) => {
    const edge = what.startsWith("Transformer") ? 5 : 0;
    if (/refined|local/.test(what)) return 90;
    return edge + (/source|rare|common/.test(what) ? 80 : /target/.test(what) ? 70 : 50);
  };

  /** A score is changed where `changed` matches the model, the test set and, for recall by coverage, the group. */
  const results =
    (changed, percent, labels = 1) =>
    (job) => {
      const documents = range(40);
      const scoreOf = (what, label) =>
        !changed.test(what) ? usual(what) : Array.isArray(percent) ? percent[label] : percent;
      const counts = (match) => countsOf(documents, labels, (label) => scoreOf(`${job.title}, ${match}`, label));
      if (job.stage.endsWith("/count")) return { strict: counts("strict"), lenient: counts("lenient") };
      if (job.stage.endsWith("/coverage")) {
        const names = COVERAGE_GROUPS.map((group) => ({ unseen: "rare", full: "common" })[group]);
        const model = job.inputs.predictions.inputs.trained.title;
        return countsOf(documents, names.length, (column) => names[column] && scoreOf(`${model}, ${names[column]}`));
      }
      if (job.stage.endsWith("/similarity")) return { overall: 0.5, labels: range(labels).map((i) => 0.4 + i / 10) };
      if (job.stage.endsWith("/similarity-lead")) return changed.test("lead") ? percent : { value: 1, low: 1, high: 1 };
      return { devF1: 1 };
    };
  const within = (low, high) => ({ value: (low + high) / 2, low, high });

  test.each([
    ["Z1", /^lead$/, [within(0.1, 0.2), within(-0.2, -0.1), within(-0.1, 0.1)]],
    ["Z2", /^BiLSTM.*direct.*target/, [79, 81, about(80)]],
    ["Z3", /^BiLSTM.*direct.*target/, [74, 76, about(75)]],
    ["Z4", /^CRF.*refined/, [71, 69, about(70)]],
    ["Z5", /^Transformer.*local/, [90, 92, about(91, 5)]],
    ["Z6", /^Transformer.*permuted/, [56, 54, about(55)]],
    ["Z7", /^Transformer.*rare/, [86, 84, about(85)]],
    [
      "Z8",
      /direct.*target/,
      [
        [10, 21, 30, 39, 50, 61],
        [61, 50, 39, 30, 21, 10],
        [30, 50, 40, 41, 49, 30],
      ],
    ],
  ])("%s holds, fails or is inconclusive", async (id, changed, percents) => {
    const labels = percents[0].length ?? 1;
    const sized = labels > 1 ? await planFor(labels) : plan;
    expect(percents.map((percent) => verdictIn(sized, id, results(changed, percent, labels)))).toEqual(OUTCOMES);
  });

  test("claims about BERT are no fair test with less than DistilBERT", async () => {
    const unfair = async (encoder) => marksIn(await planFor(1, {}, 1, encoder), "not a fair test", results(/none/));
    expect(await unfair("minilm")).toEqual(
      ["Z3", "Z5", "Z6", "Z7"].map((id) => `${id} MiniLM (6 layers × 384) is smaller than DistilBERT`),
    );
    expect(await unfair("distilbert")).toEqual([]);
  });

  test("a verdict is marked where the matching rule or the seed turns it, or where it has one run", async () => {
    const lenient = results(/^Transformer.*local.*lenient/, 95);
    expect(marksIn(plan, "turns on a choice of ours", lenient)).toEqual(["Z5 with lenient matching it differs"]);
    const [twice, crfs] = [await planFor(1, {}, 2), await planFor(1, { models: "crf" }, 2)];
    const lucky = results(/^Transformer.*local, run 2/, 95);
    expect(marksIn(twice, "turns on the seed", lucky)).toEqual(["Z5 run by run it agrees in 1 and differs in 1"]);
    expect([twice, crfs].map((each) => marksIn(each, "a single run", lucky))).toEqual([[], ["Z2", "Z4"]]);
  });

  test("a verdict is marked where it turns on the CRF that the paper did not have", () => {
    const scores = results(/^CRF, word features.*direct.*target/, 78);
    const get = (job) => (job.title === "CRF, word features (M4), direct, run 1" ? { devF1: 2 } : scores(job));
    expect(marksIn(plan, "turns on a choice of ours", get)).toEqual(["Z3 without our CRF on M4 features it agrees"]);
  });

  test("claims are not testable without the families, the rare entities or the labels that they need", async () => {
    const alone = await planFor(1, { models: "transformer" });
    for (const id of ["Z3", "Z6", "Z7"]) expect(verdictIn(alone, id, results(/none/))).toBe("not testable");
    expect(verdictIn(plan, "Z7", results(/rare/, undefined))).toBe("not testable");
    expect(verdictIn(await planFor(4), "Z8", results(/direct.*target/, [10, 21, 30, 39], 4))).toBe("not testable");
  });
});
