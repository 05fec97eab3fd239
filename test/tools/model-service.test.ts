import { expect, test } from "vitest";
import { toJsonLines } from "../../src/lib/corpus/write.ts";
import { PENALTY_GRID } from "../../src/lib/models/crf/refine.ts";
import { planTraining } from "../../src/lib/pipeline/train.ts";
import { ModelService } from "../../src/lib/tools/try/model-service.ts";
import { TrainingWorker } from "../../src/lib/tools/try/trainer.ts";
import { trainedOn } from "../support/pipeline.ts";
import { smallNotes } from "../support/try.ts";

const notes = smallNotes(1, 60).map((note, i) => ({ ...note, text: `${note.text} ${i}`, patient: `p${i % 20}` }));
const marked = notes.map((note, i) => ({ ...note, split: ["train", "train", "dev", "test"][i % 4] }));
const quiet = () => {};
const settings = { features: "NG,WS" };

async function serviceWith(corpora) {
  const service = new ModelService({}, (_, call) => call(new TrainingWorker(() => ({})), quiet));
  for (const [role, documents] of Object.entries(corpora)) {
    await service.store.load(role, [{ path: "notes.jsonl", file: new Blob([toJsonLines(documents)]) }]);
  }
  const train = (more) => service.train({ id: 1, source: "own", settings, ...more }, quiet);
  return { service, train };
}

test("marked splits are kept to in training, scoring and setting the threshold", async () => {
  const { service, train } = await serviceWith({ train: marked, test: marked });
  const { model } = await train();
  expect(model.card.trainedOn).toHaveLength(30);
  const request = { model, source: "own", otherMentions: true };
  expect((await service.score(request, quiet)).html).toContain("Scores on 15 documents");
  const { html } = await service.threshold(request, 0.99, quiet);
  expect(html).toContain("on 5 held-out patients");
  expect(html).toContain("These are the development and the test split.");
});

test("a saved model comes back with its threshold and labels, and still knows what it was trained on", async () => {
  const { service, train } = await serviceWith({ train: notes, test: notes });
  const { model } = await train();
  const card = { ...model.card, threshold: 0.001, labelMap: [["NAME", "PERSON"]], kinds: [["PERSON", "name"]] };
  const { model: loaded } = await service.load({ id: 2, files: [await service.save({ ...model, card })] }, quiet);
  expect(loaded.card).toEqual(card);
  const request = { text: "Orla left on Monday with a friend.", style: "placeholder", key: "k", recallFirst: true };
  const redacted = async (handle) => (await service.tag({ ...request, model: handle }, 0, quiet)).redacted;
  expect(await redacted(loaded)).toBe(await redacted({ ...model, card }));
  expect(await redacted(loaded)).not.toBe(await redacted(model));
  await expect(service.score({ model: loaded, source: "own" }, quiet)).rejects.toThrow("trained or tuned on all");
});

test("a batch is downloaded under pseudonyms, in their order, with the key apart", async () => {
  const { service, train } = await serviceWith({ train: notes, batch: notes.slice(0, 12) });
  const request = { model: (await train()).model, style: "mask", key: "k" };
  const download = async (format, more) => (await service.file({ ...request, ...more }, format, 0, quiet)).text();
  const idsIn = (lines) =>
    lines
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).id);
  const rows = (await download("ids"))
    .trim()
    .split("\n")
    .slice(1)
    .map((row) => row.split(","));
  expect(idsIn(await download("jsonl"))).toEqual(rows.map(([pseudonym]) => pseudonym).sort());
  expect(idsIn(await download("jsonl", { keepIds: true })).sort()).toEqual(rows.map(([, id]) => id).sort());
});

test("a note that is redacted meanwhile leaves the batch its random codes", async () => {
  const { service, train } = await serviceWith({ train: notes, batch: notes.slice(0, 3) });
  const { model } = await train();
  const request = { model, style: "placeholder", key: "k", safeHarbor: true, otherMentions: true };
  const codes = async () => (await service.file(request, "ids", 0, quiet)).text();
  const before = await codes();
  expect((await service.tag({ ...request, text: notes[5].text }, 0, quiet)).redacted).toContain("[NAME]");
  expect(await codes()).toBe(before);
});

test("the time of refining a CRF counts each penalty that is tried", async () => {
  const from = await trainedOn(smallNotes(2, 5), { settings });
  const stepsOf = async (choices) => {
    const { trainer, request } = await planTraining({ documents: notes, unlabelled: [] }, { from, ...choices });
    return (await trainer.cost(request)).steps.length;
  };
  expect((await stepsOf({})) - (await stepsOf({ settings: { c2: 1 } }))).toBe(PENALTY_GRID.length - 1);
});

test("the subsample that is offered fits, and one more document does not", async () => {
  const { train } = await serviceWith({ train: notes });
  const { documents } = (await train({ memory: 50_000 })).offer;
  expect((await train({ memory: 50_000, subsample: documents })).model.card.trainedOn).toHaveLength(documents);
  expect((await train({ memory: 50_000, subsample: documents + 1 })).offer.documents).toBe(documents);
});
