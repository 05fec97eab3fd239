import { describe, expect, it } from "vitest";
import { range } from "../../../src/lib/core/collections.ts";
import { job, resource } from "../../../src/lib/core/jobs.ts";
import { sum } from "../../../src/lib/core/math.ts";
import { extractFeatures } from "../../../src/lib/features/extract.ts";
import { featureSet } from "../../../src/lib/features/families.ts";
import { CRF_DEFAULTS } from "../../../src/lib/models/crf/fit.ts";
import { withHeap } from "../../../src/lib/models/crf/kernels.ts";
import { attributeFinder } from "../../../src/lib/models/crf/model.ts";
import { ScoreProgram } from "../../../src/lib/models/crf/program.ts";
import { crfTagger } from "../../../src/lib/models/crf/tagger.ts";
import { selectAttributes } from "../../../src/lib/models/crf/weights.ts";
import { foldStage } from "../../../src/lib/studies/deid/stages.ts";
import { Explainer } from "../../../src/lib/studies/drill/explain.ts";
import { foldModelJob } from "../../../src/lib/studies/drill/fold-model.ts";
import { unpackPredictions } from "../../../src/lib/studies/predictions.ts";
import { tagNames } from "../../../src/lib/text/tags.ts";
import { annotated, toyDocuments, toyVectors } from "../../support/toy.ts";
import { runJobs } from "../portability/support.ts";

const documents = toyDocuments(3, 150, 2, 3);
const tested = documents.slice(0, 20);

async function trained(families) {
  const parameters = {
    features: featureSet(families),
    settings: { ...CRF_DEFAULTS, c2: 0.05 },
    labels: ["L0", "L1"],
    train: Int32Array.from(range(150).slice(20)),
    test: Int32Array.from(range(20)),
  };
  const inputs = { documents: resource(documents), vectors: resource(toyVectors()) };
  const fold = job(foldStage, parameters, inputs, { title: "", seconds: 1 });
  const again = foldModelJob(fold);
  const results = await runJobs([fold, again]);
  return { predicted: unpackPredictions(results.get(fold)), model: results.get(again).model };
}

/** The score of any path through a document's one sentence, from the rows that the kernels fill for the lattice. */
function latticeOf(model, document) {
  const design = extractFeatures([document], model.features, model.lexicons);
  const weights = selectAttributes(model.weights, attributeFinder(model)(design));
  const states = weights.tags.length;
  const rows = withHeap((heap) => {
    const program = new ScoreProgram(heap, design, weights, states, Int32Array.of(0));
    heap.f32(program.x, program.size).set([...weights.transitions, ...weights.values]);
    program.prepare();
    program.score(program.blocks[0]);
    return range(design.text.lengthOf(0)).map((t) => [...heap.f32(program.scores + t * program.rowBytes, states)]);
  });
  const score = (path) =>
    sum(path.map((state, t) => rows[t][state] + (t ? weights.transitions[path[t - 1] * states + state] : 0)));
  const paths = rows.reduce((all) => all.flatMap((path) => range(states).map((state) => [...path, state])), [[]]);
  return { rows, score, paths, names: weights.tags.map((tag) => tagNames(weights.labels)[tag]) };
}

describe.each([[["NG", "PS", "WS"]], [["VEC"]]])("a CRF with %s", (families) => {
  it("is trained again to the fold's own predictions", async () => {
    const { model, predicted } = await trained(families);
    expect(crfTagger(model).tag(tested)).toEqual(predicted);
    expect(predicted.flat().length).toBeGreaterThan(0);
  });

  it("has weights that add up to the lattice's scores, and the marginals of all paths", async () => {
    const { model } = await trained(families);
    const kinds = new Set();
    for (const document of tested) {
      const { rows, score, paths, names } = latticeOf(model, document);
      const { tokens, explain } = new Explainer(model).read(document, { start: 0, end: document.text.length });
      const best = tokens.map(({ predicted }) => names.indexOf(predicted));
      const masses = paths.map((path) => Math.exp(score(path) - score(best)));
      expect(Math.max(...masses)).toBeCloseTo(1, 5);
      for (const [t, { predicted, gold }] of tokens.entries()) {
        const { other, attributes, total, marginals } = explain(t);
        expect(other).toBe(gold === predicted ? marginals.find(({ tag }) => tag !== predicted).tag : gold);
        kinds.add(gold === predicted);
        for (const [side, tag] of [predicted, other].entries())
          expect(sum(attributes.map(({ weights }) => weights[side]))).toBeCloseTo(rows[t][names.indexOf(tag)], 4);
        expect(total[0] - total[1]).toBeCloseTo(score(best) - score(best.with(t, names.indexOf(other))), 4);
        for (const { tag, probability } of marginals)
          expect(probability).toBeCloseTo(sum(masses.filter((_, i) => names[paths[i][t]] === tag)) / sum(masses), 4);
      }
    }
    expect(kinds.size).toBe(2);
  });
});

it("reads a later sentence, and takes the runner-up for a gold tag that training never saw", async () => {
  const document = annotated("d", "ab x\n\ncab [NEW bad]");
  const { tokens, explain } = new Explainer((await trained(["PS"])).model).read(document, { start: 6, end: 13 });
  expect(tokens.map(({ text, gold }) => [text, gold])).toEqual([
    ["cab", "O"],
    ["bad", "B-NEW"],
  ]);
  const { other, marginals, transitions } = explain(1);
  expect(other).toBe(marginals.find(({ tag }) => tag !== tokens[1].predicted).tag);
  expect(transitions).toMatchObject([{ side: "from", tag: tokens[0].predicted }]);
});
