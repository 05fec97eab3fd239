import { expect, it } from "vitest";
import { calibrate } from "../../src/lib/pipeline/calibrate.ts";
import { BLANK_CARD } from "../../src/lib/pipeline/card.ts";
import { evaluate } from "../../src/lib/pipeline/score.ts";
import { planTraining } from "../../src/lib/pipeline/train.ts";
import { savedAndOpened, trainedOn } from "../support/pipeline.ts";
import { toyDocuments } from "../support/toy.ts";

const notes = toyDocuments(1, 40, 2)
  .slice(0, 40)
  .map((note, i) => ({ ...note, text: `${note.text} ${i}` }));
const as = (split, documents) => documents.map((document) => ({ ...document, split }));
const [train, dev, test] = [
  as("train", notes.slice(0, 20)),
  as("dev", notes.slice(20, 30)),
  as("test", notes.slice(30)),
];
const settings = { features: "NG" };

async function planned(documents, choices, unlabelled = []) {
  const said = [];
  const onProgress = ({ warning, fact }) => said.push(warning?.message ?? fact.join(": "));
  return { ...(await planTraining({ documents, unlabelled }, choices, onProgress)).request, said: said.join("\n") };
}

it.each(["crf", "bilstm"])(
  "a %s learns nothing from marked development or test text, labelled or not",
  async (kind) => {
    const copies = [dev[0], test[0], { text: "Another note." }].map(({ text }, i) => ({
      id: `u${i}`,
      text,
      spans: [],
    }));
    const twin = { ...test[1], id: "twin", split: "train" };
    const plan = await planned([...train, twin, ...dev, ...test], { kind }, copies);
    expect([plan.train, plan.dev, plan.unlabelled]).toEqual([train, dev, [copies[2]]]);
  },
);

it("draws development documents only for a kind that chooses by them", async () => {
  expect((await planned(train, {})).dev).toEqual([]);
  const plan = await planned(train, { kind: "bilstm" });
  expect([plan.train.length, plan.dev.length]).toEqual([18, 2]);
  expect(plan.said).toContain("2 documents (a seeded tenth)");
});

it("keeps given development documents out of training, whatever their spacing", async () => {
  const given = notes.slice(0, 5).map((note) => ({ ...note, text: `${note.text}\r\n` }));
  expect((await planned(notes, { dev: given })).train).toEqual(notes.slice(5));
});

it("scores nothing where the development documents are the training ones", async () => {
  const plan = await planned(notes, { dev: notes });
  expect([plan.train, plan.dev]).toEqual([notes, []]);
  expect(plan.said).toContain("are training texts, so they choose nothing and are not scored");
});

it("refuses a corpus that is all test data, unless all splits are asked for", async () => {
  await expect(planned(test, {})).rejects.toThrow(/marked as test data.*--all-splits/);
  expect((await planned([...dev, ...test], { allSplits: true })).train).toEqual([...dev, ...test]);
});

it("measures a saved model on no text that it, or the model that it started from, was trained or tuned on", async () => {
  const first = await savedAndOpened(await trainedOn(notes.slice(0, 10), { settings }));
  await expect(evaluate(first, notes.slice(0, 10))).rejects.toThrow("trained or tuned on all");
  expect((await planned(notes.slice(10, 20), { from: first, dev: notes.slice(5, 15) })).dev).toEqual(
    notes.slice(10, 15),
  );
  const second = await savedAndOpened(await trainedOn(notes.slice(10, 20), { from: first, dev: notes.slice(20, 30) }));
  expect((await evaluate(second, notes)).documents).toEqual(notes.slice(30));
  const { calibration, card } = await calibrate(second, { development: notes }, 0.99);
  expect([calibration.developmentDocuments, calibration.with.documents]).toEqual([5, 5]);
  expect((await evaluate({ ...second, card }, notes)).documents).toHaveLength(5);
});

it("may measure a CRF on development documents that chose nothing", async () => {
  expect((await evaluate(await trainedOn([...train, ...dev], { settings }), notes)).documents).toEqual(notes.slice(20));
});

it("says so where a model does not record what it saw", async () => {
  const codes = [];
  const model = { ...(await trainedOn(train, { settings })), card: BLANK_CARD };
  await evaluate(model, notes, { onProgress: ({ warning }) => warning && codes.push(warning.code) });
  expect(codes).toEqual(["unknown-training-data"]);
});
