import { describe, expect, test } from "vitest";
import { portabilityNotebook } from "../../src/lib/cells/portability/notebook.ts";
import { registryNotebook } from "../../src/lib/cells/registry/notebook.ts";
import { resolveSettings } from "../../src/lib/core/parameters.ts";
import { snapshot } from "../cells/records/support.ts";

const cells = [...portabilityNotebook.cells, ...registryNotebook.cells];
const settings = resolveSettings(portabilityNotebook.study.parameters);
const cellOf = (id) => cells.find((cell) => cell.id === id);
const findingOf = (id, findings, synthetic = false) => cellOf(id).finding(findings, { synthetic, settings });
const around = (value, half = 0.01) => ({ value, f1: value, low: value - half, high: value + half });
const MICRO = { label: "(micro)", match: "strict" };
const FAMILIES = ["crf", "bilstm", "transformer"];

/** A list of scores for each model, in the order of `names`. */
const scores = (by, models, field, names, lists, half) =>
  lists.flatMap((list, i) =>
    list.map((value, j) => ({ ...MICRO, [by]: models[i], [field]: names[j], ...around(value, half) })),
  );
const strategies = (models, lists, half) => ({
  rows: scores("model", models, "strategy", ["direct", "refined", "local"], lists, half),
});

test.each([
  [0.9, 0.5, false, "The sites are more alike in their entities than in their whole text"],
  [0.9, 0.5, true, "The sites are more alike in their entities than in their whole text, by design"],
  [0.2, 0.5, true, "The sites differ more in their entities than in their whole text"],
  [0.501, 0.5, false, "The sites are as alike in their entities as in their whole text"],
  [null, 0.5, false, ""],
])("Table 1, with entities at %s and texts at %s", (label_mean, whole_text, synthetic, words) => {
  expect(findingOf("table-1", { similarity: [{ label_mean, whole_text }] }, synthetic)).toBe(words);
});

// biome-ignore format: a case a line
test.each([
  [[[0.4, 0.7], [0.5, 0.6]], "helps every model, adding 0.10–0.30 to F1"],
  [[[0.7, 0.4], [0.6, 0.5]], "hurts every model"],
  [[[0.4, 0.7], [0.6, 0.5]], "helps 1 model and hurts 1"],
  [[[0.4, 0.7], [0.5, 0.518]], "changes F1 by +0.02 to +0.30"],
  [[[0.4, 0.4], [0.5, 0.518]], "changes F1 by 0.00 to +0.02"],
  [[[0.4, 0.7], [0.5]], "helps the model, adding 0.30 to F1"],
])("Table 2, from direct to refined: %j", (lists, words) => {
  expect(findingOf("table-2", strategies(["crf-m4", "crf-glove"], lists))).toBe(`Further training at the new site ${words}`);
});

test.each([
  [[0.5, 0.8, 0.7], 0.01, "A refined transformer beats a local one, 0.80 to 0.70 in F1"],
  [[0.5, 0.7, 0.8], 0.01, "A refined transformer trails a local one, 0.70 to 0.80 in F1"],
  [[0.5, 0.793, 0.8], 0.01, "A refined transformer (0.79) and a local one (0.80) are too close to call"],
  [[0.5, 0.786, 0.8], 0.01, "A refined transformer scores 0.79, and a local one 0.80"],
  [[0.5, 0.7, 0.8], 0.1, "A refined transformer scores 0.70, and a local one 0.80"],
  [[0.5, 0.7], 0.01, "Further training at the new site helps the model, adding 0.20 to F1"],
  [[0.5], 0.01, ""],
])("Table 3, with %j ± %f", (list, half, words) => {
  expect(findingOf("table-3", strategies(["bert-general"], [list], half))).toBe(words);
});

test.each([
  [[-0.4, -0.3, -0.1], "hurts every model, but the transformer least"],
  [[-0.1, -0.3, -0.4], "hurts every model, but the CRF least"],
  [[-0.4, -0.11, -0.1], "hurts every model"],
  [[-0.4, 0, 0], "clearly hurts only the CRF"],
  [[-0.4, -0.3, 0.1], "helps 1 model and hurts 2"],
  [[-0.4], "hurts the CRF"],
])("Table 4, with changes of %j", (changes, words) => {
  const rows = changes.map((change, i) => {
    const { low, high } = around(change);
    return { ...MICRO, family: FAMILIES[i], change, change_low: low, change_high: high };
  });
  expect(findingOf("table-4", { rows })).toBe(`Swapping in unseen entities ${words}`);
});

// biome-ignore format: a case a line
test.each([
  [[[0.8, 0.4], [0.8, 0.6]], "hurts every model; the BiLSTM-CRF does best there"],
  [[[0.8, 0.6], [0.9, 0.6]], "hurts every model"],
  [[[0.6, 0.8], [0.6, 0.9]], "helps every model"],
  [[[0.6, 0.6], [0.6, 0.9]], "changes F1 by 0.00 to +0.30"],
])("Figure 2, from source to target: %j", (lists, words) => {
  const rows = scores("family", FAMILIES, "test_set", ["source", "target"], lists);
  expect(findingOf("figure-2", { rows })).toBe(`Moving to the new site ${words}`);
});

test("Figure 2 shows the paper's direct and swapped scores, and none at its old site", () => {
  const rows = scores("family", FAMILIES, "test_set", ["source", "target"], [[0.8, 0.4]]);
  const [[{ panels }]] = cellOf("figure-2").view({ rows }, { synthetic: false, settings }).opening;
  expect(panels[0].description.match(/\S+ \(published\)[^;]*/g)).toEqual([
    "CRF (published) tested at the new site 0.80",
    "CRF (published) unseen terms swapped in 0.35",
    "BiLSTM-CRF (published) tested at the new site 0.79",
    "BiLSTM-CRF (published) unseen terms swapped in 0.21",
    "CancerBERT (published) tested at the new site 0.86",
    "CancerBERT (published) unseen terms swapped in 0.62",
  ]);
});

test.each([
  [[0.5, null, 0.9], "Less familiar entities are harder to find for the CRF"],
  [[0.9, 0.5, null], "Less familiar entities are easier to find for the CRF"],
  [[0.89, 0.2, 0.9], "Less familiar entities are not clearly harder to find"],
  [[null, null, 0.9], "All test entities fall in one group, so familiarity cannot be compared"],
])("Figure 3, with recalls of %j", (recalls, words) => {
  const rows = ["[0, 0.33)", "[0.67, 1)", "exactly 1"].map((group, i) => {
    const { low, high } = around(recalls[i]);
    return { family: "crf", group, entities: recalls[i] && 40, recall_low: low, recall_high: high };
  });
  expect(findingOf("figure-3", { rows })).toBe(words);
});

test.each([
  [[-0.9, -0.7], "Similar wording foretells a smaller drop for every model"],
  [[-0.3, 0.9], "Similar wording clearly foretells a larger drop for only the BiLSTM-CRF"],
  [[-0.3, 0.3], "Similar wording does not clearly foretell the drop"],
  [[null], "A refined model finds 6.0 of the 9.0 entities per patient"],
])("the Discussion, with correlations of %j", (values, words) => {
  const correlations = values.map((r, i) => ({ family: FAMILIES[i], ...(r ? around(r, 0.5) : { low: null }) }));
  const found = ["direct", "refined"].map((strategy, i) => ({ strategy, per: "patient", correct: 3 + 3 * i, gold: 9 }));
  expect(findingOf("discussion", { correlations, found })).toBe(words);
});

// biome-ignore format: a case a line
test.each([
  [[[0.3, 0.1, 0.05]], "Borrowing a model adds 0.30 to F1 with 5 labelled documents, and 0.05 with 20"],
  [[[0.3, 0, 0.05]], "Borrowing a model adds 0.30 to F1 with 5 labelled documents"],
  [[[0.3, 0.1, 0.05], [0.2, 0.1, 0]], "Borrowing a model adds 0.20–0.30 to F1 with 5 labelled documents, and 0.10 with 10"],
  [[[-0.3, 0.1]], "With 5 documents, borrowing a model hurts the CRF"],
  [[[0.3], [0]], "With 5 documents, borrowing a model clearly helps only the CRF"],
])("the budget, with leads of %j", (lists, words) => {
  const leads = scores("model", ["crf-m4", "bert-terms"], "documents", [5, 10, 20], lists);
  expect(findingOf("budget", { leads })).toBe(words);
});

test.each([
  [[0, 0.1, 0.2], "The more differently a site writes, the more a moved model loses"],
  [[0.2, 0.1, 0], "The more differently a site writes, the less a moved model loses"],
  [[0, 0.3, 0.2], "A moved model loses more at the most unlike site than at the least"],
  [[0, 0.005, 0.01], "How differently a site writes shows no clear effect on the drop"],
  [[0.1], ""],
])("divergence, with drops of %j", (drops, words) => {
  const rows = drops.map((drop, divergence) => ({ divergence, drop, ...around(drop) }));
  expect(findingOf("divergence", { rows }, true)).toBe(words);
});

test("a model that fills nothing has a recovery, and no agreement", () => {
  const none = { filled: 0, agreement: null, recovery: 0 };
  expect(findingOf("hospitals", { overall: [none, { filled: 9, agreement: 0.9, recovery: 0.6 }] })).toBe(
    "Models recover 0–60% of registry values; 90% of their answers match",
  );
  expect(findingOf("hospitals", { overall: [none] })).toBe("No model finds a value to check against the registry");
});

test("a reading names the highest score of each strategy", () => {
  const lists = [
    [0.8, 0.7],
    [0.5, 0.75],
  ];
  expect(cellOf("table-2").reading(strategies(["crf-m4", "crf-glove"], lists))).toBe(
    "The highest strict micro F1s: direct, 0.800 for CRF, word features (M4); refined, 0.750 for CRF, GloVe.",
  );
});

describe.each(["portability", "registry"])("the %s exhibits", (study) => {
  const exhibits = snapshot(study).exhibits.filter(({ id }) => !["figure-1", "claims"].includes(id));
  const keeping = (findings, isKept) =>
    Object.fromEntries(Object.entries(findings).map(([name, list]) => [name, list.filter(isKept)]));
  const isFirst = ({ family = "crf", strategy = "direct", test_set = "source", divergence = 0 }) =>
    family === "crf" && strategy === "direct" && test_set === "source" && !divergence;
  const unscored = (key, value) => (/^(f1|recall|change|value|low|high|correct)(_|$)/.test(key) ? null : value);

  test.each(exhibits)(
    "$id reads and draws with no rows, with its first results, and with no scores",
    ({ id, findings }) => {
      const { finding, reading, view } = cellOf(id);
      for (const form of [
        keeping(findings, () => false),
        keeping(findings, isFirst),
        JSON.parse(JSON.stringify(findings, unscored)),
      ]) {
        const shown = [finding, reading, view].map((write) => write(form, { synthetic: true, settings }));
        expect(JSON.stringify(shown)).not.toMatch(/NaN|undefined|Infinity/);
        expect(shown[0]).not.toContain("N/A");
      }
    },
  );
});
