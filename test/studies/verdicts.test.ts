// Each claim's rule, on counts that are made up to give each outcome. No model is trained.
import { describe, expect, test } from "vitest";
import { range } from "../../src/lib/core/collections.ts";
import { resolveSettings } from "../../src/lib/core/parameters.ts";
import { COVERAGE_GROUPS } from "../../src/lib/scoring/coverage.ts";
import { planDeidClaims } from "../../src/lib/studies/deid/claims.ts";
import { deidStudy } from "../../src/lib/studies/deid/setup.ts";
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

describe("Paul et al.", async () => {
  const planFor = async (large) => {
    const documents = range(large + 20).map((i) =>
      annotated(`${i}`, `[NAME Voss] ${i}`, { type: i < large ? "A" : "B" }),
    );
    const settings = resolveSettings(deidStudy.parameters, { preset: "paper" });
    return planDeidClaims(await deidStudy.prepare({ corpora: { corpus: corpusOf(documents) }, vectors: {} }, settings));
  };
  const plan = await planFor(600);
  const USUAL = { NG: 80, PS: 80, WE: 80, WS: 80, "WS*": 80, S: 0, SP: 0, M4: 80, M10: 80 };

  /** `percent` replaces the usual score of the models whose title matches. */
  const results = (changed, percent) => (job) => {
    const { title } = job.inputs.predictions;
    const score = changed.test(title) ? percent : (USUAL[title.split(" ")[0]] ?? 50);
    const documents = [...job.parameters.test];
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
    expect(percents.map((percent) => verdictIn(plan, id, results(changed, percent)))).toEqual(OUTCOMES);
  });

  test("a small type that goes the other way fails P2, and not P1", () => {
    expect(verdictIn(plan, "P1", results(/^BC on B/, 95))).toBe("holds here");
  });

  test("P6 is not testable without a type of 500 reports", async () => {
    expect(verdictIn(await planFor(400), "P6", results(/none/))).toBe("not testable");
  });
});

describe("Zhou et al.", async () => {
  const planFor = async (labels, settings = {}) => {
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
    return planPortabilityClaims(await setupOf(site("source"), site("target"), settings, { runs: 1 }));
  };
  const plan = await planFor(6);
  const usual = (what) => {
    const edge = what.startsWith("Transformer") ? 5 : 0;
    if (/refined|local/.test(what)) return 90;
    return edge + (/source|rare|common/.test(what) ? 80 : /target/.test(what) ? 70 : 50);
  };

  /** A score is changed where `changed` matches the model, the test set and, for recall by coverage, the group. */
  const results =
    (changed, percent, labels = 6) =>
    (job) => {
      const documents = range(40);
      const scoreOf = (what, label) =>
        !changed.test(what) ? usual(what) : Array.isArray(percent) ? percent[label] : percent;
      if (job.stage.endsWith("/count"))
        return { strict: countsOf(documents, labels, (label) => scoreOf(job.title, label)) };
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
  ])("%s holds, fails or is inconclusive", (id, changed, percents) => {
    expect(percents.map((percent) => verdictIn(plan, id, results(changed, percent)))).toEqual(OUTCOMES);
  });

  test("claims are not testable without the families, the rare entities or the labels that they need", async () => {
    const alone = await planFor(6, { models: "transformer" });
    for (const id of ["Z3", "Z6", "Z7"]) expect(verdictIn(alone, id, results(/none/))).toBe("not testable");
    expect(verdictIn(plan, "Z7", results(/rare/, undefined))).toBe("not testable");
    expect(verdictIn(await planFor(4), "Z8", results(/direct.*target/, [10, 21, 30, 39], 4))).toBe("not testable");
  });
});
