import { expect, test } from "vitest";
import { resolveSettings } from "../../src/lib/core/parameters.ts";
import { PENALTY_GRID } from "../../src/lib/models/refine.ts";
import { digestOf, testDocuments, thresholdDocuments } from "../../src/lib/tools/try/corpora.ts";
import { smallSteps, timeNews } from "../../src/lib/tools/try/forecast.ts";
import { TRAINING_PARAMETERS } from "../../src/lib/tools/try/parameters.ts";
import { planTraining } from "../../src/lib/tools/try/plan.ts";
import { smallNotes } from "../support/try.ts";

const notes = smallNotes(1, 60).map((note, i) => ({ ...note, text: `${note.text} ${i}`, patient: `p${i % 20}` }));
const marked = notes.map((note, i) => ({ ...note, split: ["train", "train", "dev", "test"][i % 4] }));
const inSplit = (name) => marked.filter(({ split }) => split === name);
const nothing = { train: [], dev: [] };
const plan = (documents, limit, settings = {}) =>
  planTraining(
    { family: "crf", settings: resolveSettings(TRAINING_PARAMETERS, settings), terms: [] },
    { documents, unlabelled: [] },
    limit,
  );

test("marked splits are kept to in training, scoring and setting the threshold", async () => {
  const { job } = await plan(marked, Infinity);
  expect([job.train, job.dev]).toEqual([inSplit("train"), inSplit("dev")]);
  const seen = { train: job.train.map(digestOf), dev: job.dev.map(digestOf) };
  expect(testDocuments(marked, seen).test).toEqual(inSplit("test"));
  expect(thresholdDocuments(marked, seen).parts).toEqual({ development: inSplit("dev"), measuring: inSplit("test") });
});

test("without splits, no patient both sets the threshold and measures it", () => {
  const { development, measuring } = thresholdDocuments(notes, nothing).parts;
  expect(development.length + measuring.length).toBe(notes.length);
  expect(measuring.filter(({ patient }) => development.some((other) => other.patient === patient))).toEqual([]);
});

test("a model is not tested on what it was trained on", () => {
  expect(() => testDocuments(notes, { train: notes.map(digestOf), dev: [] })).toThrow("trained or tuned on all");
});

test("the time of training follows the speed of the kernels that its family uses", async () => {
  const { job } = await plan(notes, Infinity, { features: "NG,PS,WS" });
  const timeOf = (family, slowness) =>
    timeNews(smallSteps({ ...job, family }), { cores: 1, slowness: { script: 1, crf: 1, neural: 1, ...slowness } })
      .fact[1];
  expect(timeOf("crf", { neural: 1000 })).toBe(timeOf("crf"));
  expect(timeOf("crf", { crf: 1000 })).not.toBe(timeOf("crf"));
  expect(timeOf("bilstm", { neural: 1000 })).not.toBe(timeOf("bilstm"));
});

test("the time of refining a CRF is that of one penalty where no development set can choose among them", async () => {
  const { job } = await plan(notes, Infinity);
  const from = { kind: "crf", features: { families: ["NG"] } };
  const steps = (dev) => smallSteps({ ...job, dev }, from).length;
  expect(steps(job.dev) - steps([])).toBe(PENALTY_GRID.length - 1);
});

test("the subsample that is offered fits, and one more document does not", async () => {
  const { documents } = (await plan(notes, 100_000)).offer;
  expect((await plan(notes, 100_000, { documents })).job.train).toHaveLength(documents);
  expect((await plan(notes, 100_000, { documents: documents + 1 })).offer.documents).toBe(documents);
});
