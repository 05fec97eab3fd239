import { expect, it } from "vitest";
import { NOTEBOOKS } from "../../src/lib/cells/notebooks.ts";
import { readRun } from "../../src/lib/cells/records/read.ts";
import { range } from "../../src/lib/core/collections.ts";
import { resolveSettings } from "../../src/lib/core/parameters.ts";
import { Random } from "../../src/lib/core/random.ts";
import { vectorSource } from "../../src/lib/features/lexicons/vector-source.ts";
import { trial } from "../../src/lib/studies/portability/trials.ts";
import { textOf } from "../cells/records/support.ts";
import { corpusOf, givenSplit, notes, runJobs, setupOf } from "./portability/support.ts";

const WORDS = "the left right breast shows has contains a mass in apex tail areola she at for".split(" ");

/** Both files have "zebra", which only a test document has, and they differ in its vector alone. */
function fileWith(zebra) {
  const random = new Random("vectors");
  const lines = WORDS.map(
    (word) =>
      `${word} ${range(4)
        .map(() => (random.next() - 0.5).toFixed(3))
        .join(" ")}`,
  );
  return vectorSource("my.vec", async function* () {
    yield new TextEncoder().encode(`zebra ${zebra}\n${lines.join("\n")}\n`);
  });
}
const FILES = ["90 -80 70 60", "-0.1 50 0.2 -40"].map(fileWith);
const withZebra = (documents) => documents.with(-1, { ...documents.at(-1), text: `${documents.at(-1).text} zebra` });
const resultOf = async (job) => (await runJobs([job])).get(job);

async function deidLexicons(vectors, given) {
  const { study } = NOTEBOOKS.deid;
  const corpus = corpusOf(withZebra(notes("source")));
  const settings = resolveSettings(study.parameters, { preset: "paper", ...given });
  const { all, lexiconsFor } = await study.prepare({ corpora: { corpus }, vectors: { vectors } }, settings);
  const { clusters, signs } = lexiconsFor(
    all,
    all.folds.find((fold) => fold.includes(19)),
  );
  return [(await resultOf(clusters)).clusters.slice(1), (await resultOf(signs)).signs.slice(4)];
}

async function portabilityModels(skipgram, given) {
  const setup = await setupOf(
    notes("source", 20, givenSplit),
    withZebra(notes("target", 20, givenSplit)),
    given,
    {},
    { skipgram },
  );
  const [m4, bilstm] = ["crf-m4", "bilstm-skipgram"].map((id) => trial(setup, setup.runs[0], id, "direct").model);
  const { words, clusters } = await resultOf(m4.inputs.clusters);
  expect(words[0]).toBe("zebra");
  return [clusters.slice(1), (await resultOf(bilstm)).model.weights.transitions];
}

it.each([
  ["WE's clusters and DWE's signs", deidLexicons],
  ["M4's clusters and the BiLSTM", portabilityModels],
])("%s owe nothing to the vector of a test word, unless that is asked for", async (_, learn) => {
  expect(await learn(FILES[0])).toEqual(await learn(FILES[1]));
  const [first, second] = [
    await learn(FILES[0], { fitTestWords: true }),
    await learn(FILES[1], { fitTestWords: true }),
  ];
  for (const i of [0, 1]) expect(first[i]).not.toEqual(second[i]);
});

it("reads a released record that had a vector file as fitted to test words", () => {
  const released = textOf("test/fixtures/run-v1.json");
  const withFile = released.replace("Quick preset", "WE and DWE use your vector file, which has 9 words of the corpus");
  const settingIn = (json) => readRun(json, "run.json").exhibits[0].record.settings.fitTestWords;
  expect([settingIn(released), settingIn(withFile)]).toEqual([undefined, true]);
});
