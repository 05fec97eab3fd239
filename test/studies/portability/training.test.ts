import { expect, test } from "vitest";
import { hashOf } from "../../../src/lib/core/hash.ts";
import { withAncestors } from "../../../src/lib/core/jobs.ts";
import { featureSet } from "../../../src/lib/features/families.ts";
import { trainCrf } from "../../../src/lib/models/crf/model.ts";
import { PENALTY_GRID, refineCrf } from "../../../src/lib/models/crf/refine.ts";
import { crfTagger } from "../../../src/lib/models/crf/tagger.ts";
import { developmentF1 } from "../../../src/lib/models/development.ts";
import { STRATEGIES } from "../../../src/lib/studies/portability/models.ts";
import { trial } from "../../../src/lib/studies/portability/trials.ts";
import { annotated } from "../../support/toy.ts";
import { givenSplit, notes, runJobs, setupOf } from "./support.ts";

/** The hashes of the weights themselves, each trained afresh. */
async function models(variant, split, change) {
  const [source, target] = ["source", "target"].map((role) =>
    notes(role, 20, givenSplit).map((document) => (document.split === split ? change(document) : document)),
  );
  const setup = await setupOf(source, target);
  const jobs = STRATEGIES.map((strategy) => trial(setup, setup.runs[0], variant, strategy).model);
  const results = await runJobs(jobs);
  expect(withAncestors(jobs).filter(({ transient }) => transient)).toHaveLength(3);
  return jobs.map((job) => hashOf(results.get(job).model.weights));
}

const relabelled = (document) => ({
  ...document,
  spans: document.spans.map((span) => ({ ...span, label: span.label === "SIDE" ? "SITE" : "SIDE" })),
});
const rewritten = ({ id, split }) => annotated(id, `Quite [SITE other words], other words: ${id}`, { split });

test.each(["crf-glove", "crf-m4", "bilstm-skipgram"])(
  "%s: test labels and test text change no model, and training labels change every one",
  async (variant) => {
    const original = await models(variant, "test", (document) => document);
    expect(new Set(original).size).toBe(3);
    expect(await models(variant, "test", relabelled)).toEqual(original);
    expect(await models(variant, "test", rewritten)).toEqual(original);
    expect((await models(variant, "train", relabelled)).filter((hash) => original.includes(hash))).toEqual([]);
  },
  120_000,
);

const direct = () => trainCrf(notes("source"), featureSet(["NG", "PS"]), {}).model;

function weightsByName({ attributes, weights: { starts, states, tags, values, transitions } }) {
  const pairs = tags.flatMap((from) => tags.map((to) => `transition ${from} ${to}`));
  const named = new Map(pairs.map((pair, i) => [pair, transitions[i]]));
  attributes.forEach((name, a) => {
    for (let k = starts[a]; k < starts[a + 1]; k++) named.set(`${name} ${tags[states[k]]}`, values[k]);
  });
  return named;
}

test("a refined CRF tends to the direct one as its penalty grows", () => {
  const from = direct();
  const target = notes("target").map(relabelled);
  const before = weightsByName(from);
  const refined = [1, 100, 1e4, 1e6].map((penalty) => refineCrf(from, target, [], { penalties: [penalty] }).model);
  const distances = refined.map(weightsByName).map((after) => {
    const names = new Set([...before.keys(), ...after.keys()]);
    return Math.hypot(...[...names].map((name) => (after.get(name) ?? 0) - (before.get(name) ?? 0)));
  });
  expect(distances).toEqual(distances.toSorted((a, b) => b - a));
  expect(distances[3]).toBeLessThan(distances[0] / 1000);
  expect(crfTagger(refined[3]).tag(target)).toEqual(crfTagger(from).tag(target));
  expect(crfTagger(refined[0]).tag(target)).not.toEqual(crfTagger(from).tag(target));
});

test("development data choose the penalty, and a tie goes to the largest", () => {
  const [from, target] = [direct(), notes("target").map(relabelled)];
  const scores = PENALTY_GRID.map((penalty) =>
    developmentF1(crfTagger(refineCrf(from, target, [], { penalties: [penalty] }).model), target),
  );
  const chosen = refineCrf(from, target, target);
  expect(chosen).toMatchObject({
    devF1: Math.max(...scores),
    penalty: PENALTY_GRID[scores.indexOf(Math.max(...scores))],
  });
  expect(chosen.penalty).toBeLessThan(PENALTY_GRID[0]);
  expect(refineCrf(from, notes("source"), notes("source")).penalty).toBe(PENALTY_GRID[0]);
  expect(refineCrf(from, target, [])).toMatchObject({ penalty: 0.9, devF1: null });
});
