import { describe, expect, it } from "vitest";
import { range } from "../../../src/lib/core/collections.ts";
import { Random } from "../../../src/lib/core/random.ts";
import { labelsOf } from "../../../src/lib/corpus/corpus.ts";
import { extractFeatures } from "../../../src/lib/features/extract.ts";
import { featureSet } from "../../../src/lib/features/families.ts";
import { goldTags } from "../../../src/lib/features/gold.ts";
import { bestTags, tagMarginals } from "../../../src/lib/models/crf/decode.ts";
import { alikeTogether, distinctExamples } from "../../../src/lib/models/crf/examples.ts";
import { fitCrf, poseProblem } from "../../../src/lib/models/crf/fit.ts";
import { withHeap } from "../../../src/lib/models/crf/kernels.ts";
import { CrfObjective } from "../../../src/lib/models/crf/objective.ts";
import { selectAttributes } from "../../../src/lib/models/crf/weights.ts";
import { annotated, toyDocuments, toyVectors } from "../../support/toy.ts";

const C2 = 0.3;

function inputOf(documents, families) {
  const labels = labelsOf(documents);
  const design = extractFeatures(documents, featureSet(families), { vectors: toyVectors() });
  const gold = goldTags(
    design.text,
    documents.map(({ spans }) => spans),
    labels,
  );
  return { design, gold, labels, documents: range(documents.length) };
}

/** Every path through a sentence with its score, in doubles and straight from the definition. */
function allPaths(design, weights, sentence) {
  const { text } = design;
  const states = weights.tags.length;
  let paths = [{ path: [], score: 0 }];
  for (const t of range(text.lengthOf(sentence))) {
    const scores = Array(states).fill(0);
    for (const [attribute, value] of design.attributesAt(text.firstPosition[sentence] + t)) {
      for (let k = weights.starts[attribute]; k < weights.starts[attribute + 1]; k++)
        scores[weights.states[k]] += value * weights.values[k];
    }
    paths = paths.flatMap(({ path, score }) =>
      scores.map((own, state) => ({
        path: [...path, state],
        score: score + own + (t ? weights.transitions[path[t - 1] * states + state] : 0),
      })),
    );
  }
  const z = paths.reduce((total, { score }) => total + Math.exp(score), 0);
  return paths.map(({ path, score }) => ({ path, score, probability: Math.exp(score) / z }));
}

/** `isKept` says which transitions count between two tokens whose gold tag is O. */
function bruteForceLoss({ design, gold }, weights, isKept = () => true) {
  const { text } = design;
  let loss = C2 * [...weights.values, ...weights.transitions].reduce((total, value) => total + value * value, 0);
  for (const sentence of range(text.firstPosition.length - 1)) {
    const isGold = ({ path }) =>
      path.every((state, t) => weights.tags[state] === gold[text.firstPosition[sentence] + t]);
    const isOutside = (t) => gold[text.firstPosition[sentence] + t] === 0;
    const paths = allPaths(design, weights, sentence).filter(({ path }) =>
      path.every((state, t) => !t || !isOutside(t - 1) || !isOutside(t) || isKept(path[t - 1], state)),
    );
    loss -= Math.log(paths.find(isGold).probability / paths.reduce((total, { probability }) => total + probability, 0));
  }
  return loss;
}

/** The model that a parameter vector stands for: merged attributes share their weight equally. */
function weightsOf(x, { parameters, states }, tags) {
  const values = x.slice(states * states);
  for (const [attribute, size] of parameters.groupSizes.entries()) {
    for (let k = parameters.starts[attribute]; k < parameters.starts[attribute + 1]; k++) values[k] /= size;
  }
  return selectAttributes(
    { ...parameters, tags, values, transitions: x.slice(0, states * states) },
    parameters.leaders,
  );
}

/** Sentences short enough to enumerate, in which every tag of `labels` labels occurs. */
const twoTokenDocuments = (labels) =>
  range(labels).flatMap((label) => [
    annotated(`a${label}`, `[L${label} ab ${label % 3}]`),
    annotated(`b${label}`, label % 2 ? "x" : `x [L${label} ab]`),
  ]);

// The kernels take rows in panels of one to six vectors, so tag counts are chosen to reach each.
describe.each([
  ["3 tags, n-grams", toyDocuments(1, 25, 1, 3), ["NG", "PS"]],
  ["5 tags, shapes and sections", toyDocuments(2, 25, 2, 2), ["WS", "WRE", "S", "SP"]],
  ["5 tags, real values", toyDocuments(3, 25, 2, 2), ["VEC", "PS"]],
  ...[5, 7, 9, 11, 13, 24].map((labels) => [`${2 * labels + 1} tags`, twoTokenDocuments(labels), ["NG", "WS"]]),
])("against all paths: %s", (_, documents, families) => {
  const input = inputOf(documents, families);
  const { problem, tags } = poseProblem(input, C2);
  const random = new Random(1);
  const size = tags.length ** 2 + problem.parameters.states.length;
  const x = Float32Array.from(range(size), () => 0.5 * random.normal());
  const weights = weightsOf(x, problem, tags);
  const sentences = Int32Array.from(range(documents.length));
  const evaluate = () =>
    withHeap((heap) => {
      const objective = new CrfObjective(heap, problem);
      heap.f32(objective.x, size).set(x);
      return { loss: objective.evaluate(), gradient: heap.f32(objective.gradient, size).slice() };
    });

  it("has the same loss", () => {
    expect(evaluate().loss / bruteForceLoss(input, weights)).toBeCloseTo(1, 5);
  });

  it("has the gradient of finite differences", () => {
    const { gradient } = evaluate();
    const checked = [
      0,
      1,
      tags.length,
      ...range(9).map(() => tags.length ** 2 + random.below(size - tags.length ** 2)),
    ];
    for (const i of checked) {
      const lossAt = (step) => bruteForceLoss(input, weightsOf(x.with(i, x[i] + step), problem, tags));
      expect(Math.abs(gradient[i] - (lossAt(1 / 256) - lossAt(-1 / 256)) * 128)).toBeLessThan(1e-3);
    }
  });

  it("finds the best path", () => {
    const best = (sentence) => allPaths(input.design, weights, sentence).reduce((a, b) => (b.score > a.score ? b : a));
    const expected = [...sentences].flatMap((sentence) => best(sentence).path.map((state) => tags[state]));
    expect([...bestTags(input.design, weights, sentences)]).toEqual(expected);
  });

  it("has the same marginals", () => {
    const expected = [...sentences].flatMap((sentence) => {
      const paths = allPaths(input.design, weights, sentence);
      const marginals = Array(paths[0].path.length * tags.length).fill(0);
      for (const { path, probability } of paths)
        for (const [t, state] of path.entries()) marginals[t * tags.length + state] += probability;
      return marginals;
    });
    const marginals = tagMarginals(input.design, weights, sentences);
    expect(marginals.length).toBe(expected.length);
    expect(Math.max(...expected.map((value, i) => Math.abs(value - marginals[i])))).toBeLessThan(1e-5);
  });
});

describe.each([10, 11, 24])("the sketch of %i labels", (labels) => {
  const documents = [
    ...twoTokenDocuments(labels),
    annotated("c", "ab x"),
    annotated("d", "x 1 x"),
    annotated("e", "[L1 ab] x ab"),
  ];
  const input = inputOf(documents.slice(0, labels > 10 ? -2 : undefined), ["NG", "WS"]);
  const { problem, tags } = poseProblem(input, C2);
  const random = new Random(2);
  const size = tags.length ** 2 + problem.parameters.states.length;
  const x = Float32Array.from(range(size), () => 0.5 * random.normal());
  const isKept = (from, to) => !from || !to || to === from || to === from + 1;
  const lossAt = (at) => bruteForceLoss(input, weightsOf(at, problem, tags), isKept);

  it("has the loss of the paths that it keeps, and their gradient", () => {
    const { loss, gradient } = withHeap((heap) => {
      const objective = new CrfObjective(heap, problem, true);
      heap.f32(objective.x, size).set(x);
      return { loss: objective.evaluate(), gradient: heap.f32(objective.gradient, size).slice() };
    });
    expect(loss / lossAt(x)).toBeCloseTo(1, 5);
    const pairs = [
      [0, 0],
      [0, 5],
      [6, 0],
      [1, 1],
      [3, 4],
      [4, 3],
      [9, 10],
    ].map(([from, to]) => from * tags.length + to);
    for (const i of [...pairs, size - 1]) {
      const slope = (lossAt(x.with(i, x[i] + 1 / 256)) - lossAt(x.with(i, x[i] - 1 / 256))) * 128;
      expect(Math.abs(gradient[i] - slope)).toBeLessThan(1e-3);
    }
  });

  it.each([2, 1000])("is left behind by the end of %i iterations", (maxIterations) => {
    const sketched = [];
    const onIteration = (_, __, isSketch) => sketched.push(isSketch);
    const { weights, summary } = fitCrf({ ...input, settings: { c2: C2, maxIterations }, onIteration });
    expect(sketched[0]).toBe(true);
    expect(summary.loss / bruteForceLoss(input, weights)).toBeCloseTo(1, 5);
  });
});

it("reports the loss of the weights that it returns", () => {
  const input = inputOf(toyDocuments(4, 40, 2, 2), ["NG", "WS"]);
  const { weights, summary } = fitCrf({ ...input, settings: { c2: C2 } });
  expect(summary.loss / bruteForceLoss(input, weights)).toBeCloseTo(1, 5);
});

it("trains and tags a sentence of 30,000 tokens", () => {
  const input = inputOf([annotated("long", "x x [A ab ab] x ".repeat(6000))], ["WS"]);
  const { weights } = fitCrf(input);
  const first = input.design.text.firstPosition[0];
  expect(bestTags(input.design, weights, Int32Array.of(0))).toEqual(input.gold.slice(first, first + 30_000));
});

it("learns 100 labels", () => {
  const name = (label) => String.fromCharCode(97 + (label % 10), 97 + Math.floor(label / 10));
  const input = inputOf(
    range(100).map((label) => annotated(`d${label}`, `x [L${label} ${name(label)} ${name(label)}]`)),
    ["NG", "WS"],
  );
  const { weights } = fitCrf({ ...input, settings: { c2: 0.01 } });
  const tags = [...bestTags(input.design, weights, Int32Array.from(range(100)))];
  expect(weights.tags).toHaveLength(201);
  expect(tags.filter(Boolean)).toEqual([...input.gold].filter(Boolean));
});

it("refuses a problem that would not fit in memory, before it takes any", () => {
  const input = inputOf(toyDocuments(4, 10, 2, 2), ["NG"]);
  input.design.attributes = 50e6;
  expect(() => fitCrf(input)).toThrow(/about 3\.5 GB .* Take a subsample/s);
});

it("puts sentences in the order of their words, each with its count", () => {
  const texts = ["a b", "c a", "a c d", "a b", "a", "c a", "[L a] b", "c a"];
  const { design, gold, documents } = inputOf(
    texts.map((text, i) => annotated(`d${i}`, text)),
    ["WS"],
  );
  const { sentences, counts } = alikeTogether(design.text, distinctExamples(design, gold, documents));
  expect([...sentences].map((sentence, i) => `${texts[sentence]} ×${counts[i]}`)).toEqual([
    "a ×1",
    "a b ×2",
    "[L a] b ×1",
    "a c d ×1",
    "c a ×3",
  ]);
});
