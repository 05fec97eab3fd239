import { unzipSync } from "fflate";
import { expect, it } from "vitest";
import { zipOf } from "../../src/lib/cells/zip.ts";
import { loadCorpus } from "../../src/lib/corpus/load.ts";
import { blobSources } from "../../src/lib/corpus/source.ts";
import { toJsonLines } from "../../src/lib/corpus/write.ts";
import { ourPredictions } from "../../src/lib/studies/review/ours.ts";
import { reviewSets } from "../../src/lib/studies/review/sets.ts";
import { DataService } from "../../src/lib/tools/data/data-service.ts";
import { corpusOf, marked, OUTPUT, TEST, TRAIN } from "../studies/review/support.ts";
import { inlineThread } from "../support/inline-pool.ts";

const SETTINGS = { scope: "auto", lenient: "overlap", seed: 1, ours: false };
const DONOR = [marked("d", "[Okafor|NAME] [Ida Lund|NAME] [1/2/2003|DATE]")];

async function deskWith(corpora, settings = {}) {
  const desk = new DataService(() => inlineThread());
  desk.use({ ...SETTINGS, ...settings });
  for (const [role, documents] of Object.entries(corpora)) {
    await desk.store.load(role, [{ path: "notes.jsonl", file: new Blob([toJsonLines(documents)]) }]);
  }
  return desk;
}

it.each(["jsonl", "conll", "brat"])(
  "scores output on a permuted set that went out and came back as %s",
  async (format) => {
    const desk = await deskWith({ corpus: [...TRAIN, ...TEST], system: OUTPUT, donor: DONOR });
    const bringBack = async (withGold) => {
      const { name, file } = desk.permuted(format, withGold);
      await desk.store.load("permuted", [{ path: name, file }]);
      return (await desk.review()).tables.permutation;
    };
    expect(await bringBack(true)).toContain("your system,strict,(micro),,0.4,1,0.6,0.5,0.666667,");
    expect(await bringBack(false)).toContain("your system,strict,(micro),,0.4,0,-0.4,");
  },
);

it.each(["jsonl", "conll", "brat"])("writes a permuted set without gold as unlabelled %s", async (format) => {
  const desk = await deskWith({ corpus: [...TRAIN, ...TEST], donor: DONOR });
  const { name, file } = desk.permuted(format, false);
  const { documents, unlabelled } = await loadCorpus(blobSources([{ path: name, file }]));
  expect([documents.length, unlabelled.length]).toEqual([0, TEST.length]);
});

it("trains our CRF on the training split, and tags the test and permuted sets", async () => {
  const note = (i, split) =>
    marked(`${i}`, `Seen by Dr [${["Voss", "Ross", "Lee"][i % 3]}|NAME] in room ${i} .`, { split });
  const corpus = Array.from({ length: 30 }, (_, i) => note(i, i < 24 ? "train" : "test"));
  const silent = corpus.map((document) => ({ ...document, spans: [] }));
  const { headline, tables } = await (
    await deskWith({ corpus, system: silent, donor: DONOR }, { ours: true })
  ).review();
  expect(headline).toMatch(/0.000 for your system, 1.000 for our CRF. With only 6 documents/);
  expect(tables.permutation).toContain("our CRF,strict,NAME,2,1,");
  await expect((await deskWith({ corpus: TEST }, { ours: true })).review()).rejects.toThrow(/no training entities/);
});

it("tests every pair of several systems, and exports no file's name", async () => {
  const corpus = Array.from({ length: 60 }, (_, i) => marked(`${i}`, `Dr [Voss|NAME] ${i}`));
  const silent = corpus.map((document) => ({ ...document, spans: [] }));
  const { headline, tables } = await (
    await deskWith({ corpus, system: silent, rival: corpus, "rival-third": corpus })
  ).review();
  expect(headline).toMatch(/the second system is ahead of your system .* do not tell the second system from the third/);
  expect(tables.pairs).toContain("the second system,the third system,0,0,0,1,1,,60,yes,");
  expect(tables.comparison).toContain("the second system,the third system,lenient,NAME,0,0,0,");
  expect(Object.values(tables).join()).not.toContain("notes.jsonl");
});

it("keeps the test set's labels from our CRF, and its text from the word vectors", () => {
  const sets = reviewSets(corpusOf([...TRAIN, ...TEST]), undefined, "auto");
  const relabelled = TEST.map((document) => ({ ...document, spans: [] }));
  const [job, same, other] = [TEST, relabelled, DONOR].map((tagged) => ourPredictions(sets, tagged, 1));
  expect(same.key).toBe(job.key);
  const lexicons = ({ inputs: { documents: _, ...rest } }) => Object.values(rest).map(({ key }) => key);
  expect(lexicons(job)).toHaveLength(1);
  expect(lexicons(other)).toEqual(lexicons(job));
});

it("pages through differences by kind and label, until a corpus changes", async () => {
  const desk = await deskWith({ corpus: TEST, second: OUTPUT });
  desk.compare();
  const page = (outcome, label) => desk.differencePage("agreement", 0, { outcome, label }, 0);
  expect([page("", ""), page("", "DATE"), page("missed", "DATE")].map(({ total }) => total)).toEqual([4, 2, 0]);
  expect(page("missed", "").html).toMatch(/^<li><p class="hint">2: only first<\/p>.*Ross/);
  desk.store.forget("second");
  expect(() => page("", "")).toThrow(/no longer held/);
});

it("lists more files in one zip than 16 bits can count", async () => {
  const files = Array.from({ length: 65_537 }, (_, i) => [`${i}.txt`, new Uint8Array([i])]);
  const read = unzipSync(new Uint8Array(await zipOf(files, { compress: false }).arrayBuffer()));
  expect([Object.keys(read).length, [...read["65535.txt"]]]).toEqual([65_537, [255]]);
});
