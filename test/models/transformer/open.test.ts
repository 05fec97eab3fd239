import { expect, test } from "vitest";
import { openTransformer } from "../../../src/lib/models/transformer/open.ts";
import { writeSafetensors } from "../../../src/lib/models/transformer/safetensors.ts";
import { saveTransformer } from "../../../src/lib/models/transformer/save.ts";
import { readModel, withTagNames } from "../../../src/lib/pipeline/model.ts";
import { planTraining, train } from "../../../src/lib/pipeline/train.ts";
import { changed, jsonIn } from "../../support/model-folder.ts";
import { tinyModel } from "../../support/tiny-encoder.ts";
import { toyNotes } from "../../support/training-cases.ts";

const { encoder } = tinyModel();
const saved = saveTransformer(tinyModel());
const { spanbook_crf: _, ...config } = await jsonIn(saved, "config.json");

/** Every weight of a class is ten times its number. */
function classifier(classes) {
  const rows = (width) => Float32Array.from({ length: classes.length * width }, (_, at) => 10 * Math.floor(at / width));
  const head = {
    "classifier.weight": { shape: [classes.length, 16], values: rows(16) },
    "classifier.bias": { shape: [classes.length], values: rows(1) },
  };
  return changed(saved, {
    ...{ "spanbook.json": null, "onnx/model.onnx": null },
    "config.json": { ...config, id2label: { ...classes } },
    "model.safetensors": writeSafetensors({ ...encoder.weights, ...head }),
  });
}

test.each([
  ["BIO", "B-Y I-Y O I-X B-X", ["X", "Y"], [20, 40, 30, 0, 10], [20, 40, 30, 0, 10]],
  ["BIOES", "O B-X I-X E-X [PAD] S-X", ["X"], [0, 30, 25], [0, 30, 25]],
  ["BILOU", "U-X B-X I-X L-X O", ["X"], [40, 5, 25], [40, 5, 25]],
  ["IO", "O I-X", ["X"], [0, 10, 10], [0, 9, 10]],
])("a %s classifier's rows become those of our tags", async (_, classes, labels, weights, biases) => {
  const model = await openTransformer(classifier(classes.split(" ")));
  expect(model.labels).toEqual(labels);
  expect([...model.classifier.weight.values]).toEqual(weights.flatMap((value) => Array(16).fill(value)));
  expect([...model.classifier.bias.values]).toEqual(biases);
});

test("a classifier is refined into a transformer, which keeps its labels, and is left as it was", async () => {
  const files = classifier(["LABEL_0", "LABEL_1", "LABEL_2"]);
  const before = structuredClone(await files.at(-1).bytes());
  const from = withTagNames(await readModel(files), ["O", "B-CITY", "I-CITY"]);
  const plan = await planTraining(
    { documents: toyNotes(1, 8), unlabelled: [] },
    { from, settings: { tokenBudget: 200 } },
  );
  const { model } = await train(plan, { resources: {}, onProgress: () => {} });
  expect(model.kind.id).toBe("transformer");
  expect((await openTransformer([...model.folder.files.values()])).labels).toEqual(["CITY", "NAME", "SIDE"]);
  expect(await files.at(-1).bytes()).toEqual(before);
});
