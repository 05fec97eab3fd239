import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { homeworkFile } from "../../src/lib/lessons/homework.ts";
import { kitOf } from "../../src/lib/lessons/kits.ts";
import { leakageParts } from "../../src/lib/lessons/learning-curves/leakage.ts";
import { LESSONS } from "../../src/lib/lessons/outline.ts";
import { partsOf, reportsAt } from "../../src/lib/lessons/reports.ts";
import { noteOf } from "../../src/lib/lessons/spans/mark.ts";
import { Tutor } from "../../src/lib/lessons/tutor.ts";
import { cpuBackend } from "../../src/lib/models/tensor/cpu.ts";
import { maskFiller } from "../../src/lib/models/transformer/training/fill-mask.ts";
import { Network } from "../../src/lib/models/transformer/training/network.ts";
import { TINY_VOCABULARY, tinyEncoder } from "../support/tiny-encoder.ts";

const SEED = 5;
const tutor = new Tutor();
const course = await tutor.serve({ seed: SEED }, undefined, async (own) => own);
const kits = await Promise.all(LESSONS.map(({ id }) => kitOf(id)));
const show = (lesson, id, ...actions) =>
  tutor.show({ seed: SEED, lesson, id }, { actions: actions.map(([name, value = ""]) => ({ name, value })) });

test("the addresses of lessons and widgets are those that teachers have linked to", () => {
  expect(LESSONS.map(({ id }, i) => `${id}: ${Object.keys(kits[i].widgets).join(" ")}`)).toEqual([
    "spans: tokens mark",
    "scoring: edges threshold",
    "features: families brown-tree neighbours",
    "crf: viterbi training",
    "learning-curves: folds learning-curve leakage",
    "hospitals: similarity coverage permutation transfer",
    "bilstm: readers gates influence",
    "transformers: word-pieces vocabulary masked-word fine-tuning",
    "papers: runs interval printed-table",
  ]);
  const ids = kits.flatMap((kit) => Object.values(kit).flatMap(Object.keys));
  expect(new Set(ids).size).toBe(ids.length);
});

test("the exercises that read a curve or a table have it on the sheet", async () => {
  expect(await tutor.sheet({ seed: SEED, lesson: "learning-curves" }, false)).toMatch(/<svg.*0\.\d\d at 160/);
  expect(await tutor.sheet({ seed: SEED, lesson: "hospitals" }, false)).toMatch(/Similarity<\/th>.*0\.\d{4}/);
});

test("a sheet follows from the seed alone, and has answers only on request", async () => {
  const sheet = await tutor.sheet({ seed: SEED, lesson: "spans" }, false);
  expect(await new Tutor().sheet({ seed: SEED, lesson: "spans" }, false)).toBe(sheet);
  expect((await new Tutor().sheet({ seed: 6, lesson: "spans" }, false)).replace("Seed 6", "Seed 5")).not.toBe(sheet);
  expect(sheet).not.toContain("Answer:");
  expect((await tutor.sheet({ seed: SEED, lesson: "spans" }, true)).match(/Answer:/g)).toHaveLength(4);
});

test("no patient is on both sides, except where the lesson says so", () => {
  const patients = (part) => new Set(reportsAt(course, part).map(({ patient }) => patient));
  const shared = (a, b) => [...patients(a)].filter((patient) => patients(b).has(patient));
  const { train, test } = partsOf(course);
  expect(shared(train, test)).toEqual([]);
  expect(train.length).toBeGreaterThanOrEqual(160);
  const leakage = leakageParts(course);
  expect(shared(leakage.strangers, leakage.test)).toEqual([]);
  expect(shared(leakage.siblings, leakage.test)).toEqual([...patients(leakage.siblings)]);
  expect(leakage.siblings.filter((report) => leakage.test.includes(report))).toEqual([]);
});

test("marking the generated spans gives a kappa of 1, and marking nothing 0", async () => {
  const { sentences, spans } = noteOf(course);
  const tokens = sentences.flat();
  const presses = spans.flatMap((span) => [
    ["label", span.label],
    ["token", tokens.findIndex(({ end }) => end === span.end)],
    ["token", tokens.findIndex(({ start }) => start === span.start)],
  ]);
  expect((await show("spans", "mark", ...presses, ["compare", true])).reading).toContain(
    "100% of the tokens. Kappa is 1.00",
  );
  expect((await show("spans", "mark", ...presses, ["reset"], ["compare", true])).reading).toContain("Kappa is 0.00");
});

test("moved edges and dropped predictions are scored as by hand", async () => {
  const scores = async (...actions) =>
    (await show("scoring", "edges", ...actions)).html.match(/(?<=<td>)[\d.]+/g).join(" ");
  expect(await scores(["0:firstBy", -1])).toBe("0.75 0.75 0.75 0.83 1.00 1.00 1.00 1.00");
  expect(await scores(["0:label", "nothing"])).toBe("1.00 0.75 0.86 0.90 1.00 0.75 0.86 0.90");
  expect(await scores(["3:label", "nothing"])).toBe("1.00 0.75 0.86 0.50 1.00 0.75 0.86 0.50");
});

test("each step of training shows the loss that the whole run had then", async () => {
  const { html, reading } = await show("crf", "training", ["forward"], ["forward"], ["forward"]);
  const [first, last] = /Loss: from ([\d.]+) to ([\d.]+)/.exec(html).slice(1).map(Number);
  expect(last).toBeLessThan(first);
  expect(reading).toBe(`After 3 steps the loss is ${last.toFixed(1)}.`);
});

test("a hidden word's probabilities are those of the masked-LM loss", () => {
  const encoder = tinyEncoder();
  const guesses = maskFiller(encoder)("the left", "mass", 3);
  const backend = cpuBackend({ plain: true });
  const network = new Network(backend, encoder.config, encoder.weights);
  const idsOf = (pieces) => Int32Array.from(pieces.split(" "), (piece) => TINY_VOCABULARY.indexOf(piece));
  const batch = { ids: idsOf("[CLS] the left [MASK] mass [SEP]"), lengths: [6], picked: Int32Array.of(3) };
  const chance = (piece) =>
    Math.exp(-backend.compute(() => network.maskedLosses({ ...batch, targets: idsOf(piece) })).values[0]);
  for (const { piece, probability } of guesses) expect(probability).toBeCloseTo(chance(piece), 5);
  expect(guesses[0].probability).toBeCloseTo(Math.max(...TINY_VOCABULARY.map(chance)), 5);
  expect(() => maskFiller(tinyEncoder({ maskedLm: false }))).toThrow("guesses hidden words");
});

test("homework has an unlabelled test part of other patients, and a key to it", () => {
  const records = (bytes) =>
    strFromU8(bytes)
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line));
  const files = unzipSync(homeworkFile(424_242, "walnut", "students").bytes);
  const keyOf = (secret) => homeworkFile(424_242, secret, "key").bytes;
  const [train, test, key, guessed] = [files["train.jsonl"], files["test.jsonl"], keyOf("walnut"), keyOf("")].map(
    records,
  );
  expect(guessed.filter(({ text }) => test.some((report) => report.text === text))).toEqual([]);
  expect(test).toStrictEqual(key.map(({ spans: _, ...report }) => report));
  expect(key.flatMap(({ spans }) => spans).length).toBeGreaterThan(key.length);
  expect(test.filter(({ patient }) => train.some((report) => report.patient === patient))).toEqual([]);
  expect(
    Object.values(files)
      .map((bytes) => strFromU8(bytes))
      .join(),
  ).not.toContain("walnut");
});
