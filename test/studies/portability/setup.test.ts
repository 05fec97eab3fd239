import { describe, expect, test } from "vitest";
import { distinct } from "../../../src/lib/core/collections.ts";
import { parseSetting } from "../../../src/lib/core/parameters.ts";
import { vectorSource } from "../../../src/lib/features/lexicons/vector-source.ts";
import { withBudget } from "../../../src/lib/studies/portability/budget.ts";
import { PORTABILITY_PARAMETERS } from "../../../src/lib/studies/portability/parameters.ts";
import { allTrials } from "../../../src/lib/studies/portability/trials.ts";
import { annotated } from "../../support/toy.ts";
import { corpusOf, givenSplit, notes, setupOf } from "./support.ts";

const sizes = (parts) => [parts.train, parts.dev, parts.test].map(({ positions }) => positions.length);
const texts = (...parts) => parts.flatMap(({ input }) => input.value.map(({ text }) => text));
const file = (content) =>
  vectorSource("my.vec", async function* () {
    yield new TextEncoder().encode(content);
  });

test("families are listed in either order", () => {
  const { models } = PORTABILITY_PARAMETERS;
  expect(parseSetting(models, "BiLSTM, crf")).toBe("crf,bilstm");
  expect(models.members).toEqual(["crf", "bilstm", "transformer"]);
  for (const bad of ["", "crf,svm"]) expect(() => parseSetting(models, bad)).toThrow("one or more of crf, bilstm");
});

describe("splits", () => {
  test("follow each site's shares, keep a patient together, and differ from run to run", async () => {
    const patients = (i) => ({ patient: `p${i >> 1}` });
    const { runs } = await setupOf(notes("source", 100, patients), notes("target", 100, patients));
    expect([sizes(runs[0].source), sizes(runs[0].target)]).toEqual([
      [70, 10, 20],
      [60, 10, 30],
    ]);
    const perPart = Object.values(runs[0].target).flatMap(({ input }) =>
      distinct(input.value.map(({ patient }) => patient)),
    );
    expect(perPart).toHaveLength(50);
    expect(runs[0].target.test.positions).not.toEqual(runs[1].target.test.positions);
  });

  test("that are given are kept, so that a CRF is trained once and a BiLSTM in every run", async () => {
    const corpora = [notes("source", 20, givenSplit), notes("target", 20, givenSplit)];
    const setup = await setupOf(...corpora);
    expect(setup.runs.map(({ target }) => target.test.positions)).toEqual(Array(2).fill([15, 16, 17, 18, 19]));
    const models = (variant) =>
      distinct(allTrials(setup, ["refined"]).flatMap((each) => (each.variant === variant ? each.model.key : [])));
    expect([models("crf-m4").length, models("bilstm-glove").length]).toEqual([1, 2]);
    expect(sizes((await setupOf(...corpora, { resplit: true })).runs[0].target)).toEqual([12, 2, 6]);
  });

  test("without a development part take one from training, once", async () => {
    const { runs, caveats } = await setupOf(
      notes("source", 20, (i) => ({ split: i < 16 ? "train" : "test" })),
      notes("target"),
    );
    expect(sizes(runs[0].source)).toEqual([14, 2, 4]);
    expect(runs[1].source).toEqual(runs[0].source);
    expect(caveats.join()).toContain("a development set was taken from its training documents");
  });

  test("never train on a document that either site tests on, even when it is spaced differently", async () => {
    const source = notes("source");
    const copies = source.slice(0, 10).map((document) => ({ ...document, text: `${document.text} \n` }));
    const { runs, caveats } = await setupOf(source, [...notes("target"), ...copies], {}, { runs: 6 });
    for (const { source, target } of runs) {
      const tested = texts(source.test, target.test).map((text) => text.trim());
      const trained = texts(source.train, source.dev, target.train, target.dev);
      expect(trained.filter((text) => tested.includes(text.trim()))).toEqual([]);
    }
    expect(caveats).toContain("Found in both corpora: 10 documents.");
    expect(caveats.join()).toContain("Kept out of training");
  });

  test("under a budget are nested, and count the development documents", async () => {
    const setup = await setupOf(notes("source"), notes("target", 100));
    const [small, large] = [5, 40].map((budget) => withBudget(setup, setup.runs[0], budget).target);
    expect([sizes(small), sizes(large)]).toEqual([
      [4, 1, 30],
      [34, 6, 30],
    ]);
    expect(large.train.positions).toEqual(expect.arrayContaining(small.train.positions));
  });
});

test("swapping exchanges the roles", async () => {
  const { sites } = await setupOf(notes("source"), notes("target"), { swap: true });
  expect(sites.source.documents[0].id).toBe("target-0");
});

test("labels of one corpus alone are reported and dropped", async () => {
  const { labels, caveats, sites } = await setupOf(
    [...notes("source"), annotated("x", "[DRUG tamoxifen]")],
    notes("target"),
  );
  expect(labels).toEqual(["SIDE", "SITE"]);
  expect(caveats).toContain('Labels of the source alone, neither learned nor scored: "DRUG".');
  expect(sites.source.documents.at(-1).spans).toEqual([]);
});

describe("vectors", () => {
  test("are learned from text that no run tests on", async () => {
    const { runs, pool, caveats } = await setupOf(notes("source"), notes("target"));
    const tested = runs.flatMap(({ source, target }) => texts(source.test, target.test));
    expect(pool.input.value.length + distinct(tested).length).toBe(40);
    expect(pool.input.value.filter(({ text }) => tested.includes(text))).toEqual([]);
    expect(caveats.join()).not.toContain("Transductive");
  });

  test("are marked transductive when the runs leave too little, unless there is a pool", async () => {
    const caveats = async (source) => (await setupOf(source, notes("target"), {}, { runs: 10 })).caveats.join();
    expect(await caveats(notes("source"))).toContain("Transductive");
    expect(await caveats(corpusOf(notes("source"), notes("source", 60).slice(20)))).not.toContain("Transductive");
  });

  test("from a file replace one source and leave the other", async () => {
    const { lexicons } = await setupOf(
      notes("source"),
      notes("target"),
      {},
      {},
      { glove: file("left 1 2\nzebra 3 4\n") },
    );
    expect(lexicons.glove.value.words).toEqual(["left"]);
    expect(lexicons.skipgram.stage).toBe("lexicon");
  });
});

test.each([
  ["one corpus alone", [notes("source"), undefined], /a source corpus and no target corpus/],
  ["the other alone", [undefined, notes("target")], /a target corpus and no source corpus/],
  [
    "no common label",
    [notes("source"), [annotated("x", "[DRUG a]")]],
    /no label in common.*"SIDE" and "SITE".*"DRUG".*--target-map/,
  ],
  ["an empty corpus", [notes("source"), []], /the target has none/],
  ["two documents", [notes("source"), notes("target", 2)], /target corpus has 2 distinct documents to divide/],
  [
    "one patient",
    [notes("source", 9, () => ({ patient: "p" })), notes("target")],
    /source corpus has 1 patient to divide/,
  ],
  [
    "a broken vector file",
    [notes("source"), notes("target"), {}, {}, { glove: file("<html>\n<p>Not found</p>\n") }],
    /^my\.vec/,
  ],
])("%s is explained", async (_, given, message) => {
  await expect(setupOf(...given)).rejects.toMatchObject({
    name: "InputError",
    message: expect.stringMatching(message),
  });
});
