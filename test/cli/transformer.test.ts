import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeAll, expect, test, vi } from "vitest";
import { range } from "../../src/lib/core/collections.ts";
import { InputError } from "../../src/lib/core/errors.ts";
import { Random } from "../../src/lib/core/random.ts";
import { toJsonLines } from "../../src/lib/corpus/write.ts";
import { saveTransformer } from "../../src/lib/models/transformer/save.ts";
import { microScores } from "../../src/lib/scoring/counts.ts";
import * as onnx from "../../src/platform/node/onnx.ts";
import { ROOT, scratchFolder, writeFiles } from "../support/cli.ts";
import { cli } from "../support/commands.ts";
import { changed, lookupClassifier } from "../support/model-folder.ts";
import { tinyModel } from "../support/tiny-encoder.ts";
import { annotated } from "../support/toy.ts";

const folder = scratchFolder();
const at = (name) => join(folder, name);

async function written(name, files) {
  const entries = await Promise.all(files.map(async (file) => [file.path, await file.bytes()]));
  return writeFiles(at(name), Object.fromEntries(entries));
}

function notes(name, count, label) {
  const random = new Random(name);
  const filler = () =>
    range(random.between(1, 3))
      .map(() => random.pick(["the", "patient", "was", "seen", "with"]))
      .join(" ");
  const documents = range(count).map((i) =>
    annotated(`${name}${i}`, `${filler()} [${label} ${random.pick(["left", "right"])}] ${filler()}`),
  );
  writeFiles(folder, { [`${name}.jsonl`]: toJsonLines(documents) });
  return { documents, path: at(`${name}.jsonl`) };
}

const spansIn = ({ out }) =>
  out
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line).spans);

async function f1Of(model, { documents, path }) {
  const predicted = spansIn(await cli("tag", path, "--model", at(model)));
  return microScores(
    documents.map(({ spans }) => spans),
    predicted,
  ).f1;
}

const encoder = await written(
  "tiny",
  changed(saveTransformer(tinyModel()), { "spanbook.json": null, "onnx/model.onnx": null }),
);
const [source, unseen] = [notes("a", 40, "SIDE"), notes("b", 10, "SIDE")];
const QUICK = ["--learning-rate", "0.005", "--json"];
let trained: { out: string; err: string };

beforeAll(async () => {
  trained = await cli(
    "train",
    source.path,
    "--model",
    "transformer",
    "--encoder",
    encoder,
    "--out",
    at("tuned"),
    ...QUICK,
  );
});
afterEach(() => vi.restoreAllMocks());

test("a fine-tuned transformer is saved as a Hugging Face folder, and tags unseen text", async () => {
  expect(JSON.parse(trained.out)).toMatchObject({
    loss: expect.any(Number),
    parameters: expect.any(Number),
    iterations: expect.any(Number),
  });
  for (const name of ["config.json", "tokenizer.json", "model.safetensors", "onnx/model.onnx"]) {
    expect(existsSync(at(`tuned/${name}`))).toBe(true);
  }
  expect(JSON.parse(readFileSync(at("tuned/spanbook.json"), "utf8"))).toMatchObject({
    encoder: "tiny",
    labels: ["SIDE"],
  });
  expect(await f1Of("tuned", unseen)).toBe(1);
});

test("--from refines it, with new labels", async () => {
  const [target, targetUnseen] = [notes("c", 40, "LATERALITY"), notes("d", 10, "LATERALITY")];
  const { err } = await cli(
    "train",
    target.path,
    "--from",
    at("tuned"),
    "--encoder",
    "x",
    "--out",
    at("refined"),
    ...QUICK,
  );
  expect(err).toContain("New to the model: LATERALITY");
  expect(err).toContain("No effect on a refined transformer model: --encoder");
  expect([await f1Of("tuned", targetUnseen), await f1Of("refined", targetUnseen)]).toEqual([0, 1]);
});

test("without transformers.js our own folders still tag, and others say what to install", async () => {
  vi.spyOn(onnx, "nodeRuntime").mockRejectedValue(new InputError("ONNX models need it.", "Install it."));
  expect(await f1Of("tuned", unseen)).toBe(1);
  await expect(f1Of("tiny", unseen)).rejects.toThrow("Install it.");
});

test("frozen features are called frozen, and replace an earlier model whole", async () => {
  const short = await cli("train", source.path, "--encoder", encoder, "--out", at("frozen"), "--token-budget", "100");
  expect(short.err).toContain("Token budget: reached after");
  const { err, out } = await cli(
    "train",
    source.path,
    "--model",
    "frozen",
    "--encoder",
    encoder,
    "--dev",
    unseen.path,
    "--out",
    at("frozen"),
    "--json",
  );
  expect(err).toContain("tiny; it is frozen, not fine-tuned");
  expect(existsSync(at("frozen/model.safetensors"))).toBe(false);
  expect(JSON.parse(out).dev.f1).toBe(1);
  expect(await f1Of("frozen", unseen)).toBe(JSON.parse(out).dev.f1);
});

test("any ONNX token classifier tags, through a label map", async () => {
  const { files } = lookupClassifier(["O", "S-L", "S-R", "B-WHO", "E-WHO", "S-WHO"], {
    left: "S-L",
    right: "S-R",
    patient: "S-WHO",
  });
  const said = await cli(
    "tag",
    unseen.path,
    "--model",
    await written("other", files),
    "--map",
    "WHO=",
    "--map",
    "*=SIDE",
  );
  expect(spansIn(said)).toMatchObject(unseen.documents.map(({ spans }) => spans));
});

test("--out never replaces other files, and --from wants a classifier", async () => {
  const train = (...more) => cli("train", source.path, ...more);
  await expect(train("--encoder", encoder, "--out", encoder)).rejects.toThrow("would replace other files");
  await expect(train("--encoder", encoder, "--out", source.path)).rejects.toThrow(
    "This is a file, where a folder is needed",
  );
  await expect(train("--from", encoder, "--out", at("none"))).rejects.toThrow("has no spanbook.json");
  await expect(train("--from", at("tuned"), "--model", "crf", "--out", at("none"))).rejects.toThrow(
    "This is a transformer",
  );
  expect(existsSync(at("none"))).toBe(false);
});

test("--terms extends the saved vocabulary, and --masked-lm lowers the held-out loss", async () => {
  writeFiles(folder, { "terms.txt": "carcinoma\r\nthe\r\nductal\r\nlobular\r\n" });
  const recipe = ["--terms", at("terms.txt"), "--add-words", "2", "--masked-lm", "--token-budget", "8000"];
  const { err } = await cli("train", source.path, "--encoder", encoder, "--out", at("adapted"), ...recipe, ...QUICK);
  expect(readFileSync(at("adapted/vocab.txt"), "utf8")).toMatch(/\n##oma\ncarcinoma\nductal\n$/);
  const [, before, after] = /([\d.]+) before and ([\d.]+) after/.exec(err);
  expect([Number(before), Number(after)]).toEqual([expect.closeTo(2.727, 1), expect.closeTo(2.352, 1)]);
});

test("a training that is killed goes on from its checkpoint, to the model of an unbroken run", async () => {
  const command = (out) => ["train", source.path, "--encoder", encoder, "--epochs", "20", "--out", at(out), ...QUICK];
  const resumable = [...command("resumed"), "--checkpoint", at("state"), "--workers", "2"];
  const child = spawn(process.execPath, [join(ROOT, "build/cli/main.js"), ...resumable], { stdio: "ignore" });
  await vi.waitUntil(() => existsSync(at("state/fine-tuning.checkpoint")), { timeout: 60_000, interval: 2 });
  child.kill("SIGKILL");
  await once(child, "exit");
  expect(existsSync(at("resumed"))).toBe(false);
  await expect(cli(...resumable, "--seed", "5")).rejects.toThrow(/checkpoint of a training with other data/);

  const [resumed, unbroken] = [await cli(...resumable), await cli(...command("unbroken"), "--workers", "1")];
  expect(resumed.err).toMatch(/Resumed: after step \d+ of/);
  expect(resumed.out).toBe(unbroken.out);
  const weightsOf = (model) => readFileSync(at(`${model}/model.safetensors`));
  expect(weightsOf("resumed")).toEqual(weightsOf("unbroken"));
  expect(existsSync(at("state"))).toBe(false);
});

test("a checkpoint may not lie in the model's folder, and does nothing for a CRF", async () => {
  const inside = cli("train", source.path, "--encoder", encoder, "--out", at("m"), "--checkpoint", at("m/state"));
  await expect(inside).rejects.toThrow(/in the model's own folder/);
  const { err } = await cli("train", source.path, "--out", at("crf.model"), "--checkpoint", at("unused"));
  expect([err, existsSync(at("unused"))]).toEqual([expect.stringContaining("crf model: --checkpoint"), false]);
});
