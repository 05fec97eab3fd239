import { deepStrictEqual } from "node:assert";
import { range } from "../src/lib/core/collections.ts";
import { sum } from "../src/lib/core/math.ts";
import type { Document } from "../src/lib/corpus/corpus.ts";
import { extractFeatures } from "../src/lib/features/extract.ts";
import { featureSet, M4 } from "../src/lib/features/families.ts";
import { learnLexicons } from "../src/lib/features/lexicons/learn.ts";
import { tokenPositions } from "../src/lib/models/crf/examples.ts";
import { type CrfModel, trainCrf } from "../src/lib/models/crf/model.ts";
import { crfTagger } from "../src/lib/models/crf/tagger.ts";
import { type Segmentable, sentencesOf } from "../src/lib/text/sentences.ts";
import { encodeTags } from "../src/lib/text/tags.ts";
import { wordsOf } from "../src/lib/text/tokens.ts";
import { collectGarbage } from "../src/platform/node/cpu.ts";
import { cpuSeconds } from "./clock.ts";
import { benchCorpora } from "./corpora.ts";
import { pythonWith, runScript } from "./python.ts";

const LEAST_SPEED_UP = 5;
/** A model has all its weights after one iteration, and their values do not change how fast it tags. */
const ITERATIONS = 2;
/** The attributes of this many sentences must be the same on both sides. */
const CHECKED = 500;

/** Python is handed the tokens and sentences, which Spanbook has to find. */
function nativeSeconds(python: string, model: CrfModel, train: Document[], unseen: Segmentable[]): number {
  const { words = [], clusters = [] } = model.lexicons.clusters ?? {};
  const input = {
    train: train.flatMap((document) =>
      sentencesOf(document).map((tokens) => [
        wordsOf(document.text, tokens),
        Array.from(
          encodeTags(
            tokens,
            document.spans.filter(({ start, end }) => end > tokens[0].start && start < tokens[tokens.length - 1].end),
            model.weights.labels,
          ),
          String,
        ),
      ]),
    ),
    unseen: unseen.flatMap((document) => sentencesOf(document).map((tokens) => wordsOf(document.text, tokens))),
    clusters: Object.fromEntries(words.map((word, i) => [word, clusters[i]])),
    iterations: ITERATIONS,
    shown: CHECKED,
  };
  const { seconds, sample } = runScript<{ seconds: number; sample: string[][] }>(python, "tagging.py", [
    JSON.stringify(input),
  ]);
  const design = extractFeatures(unseen, model.features, model.lexicons);
  tokenPositions(design.text, Int32Array.from(range(CHECKED))).forEach((position, token) => {
    const ours = design.attributesAt(position).map(([attribute]) => design.nameOf(attribute));
    deepStrictEqual(sample[token].sort(), ours.sort());
  });
  return seconds;
}

/** Tags raw text with M4 beside python-crfsuite. Returns whether the target was met. */
export async function benchTagging(only?: string): Promise<boolean> {
  const python = pythonWith(["python-crfsuite", "nltk"]);
  const rows = [];
  for await (const { name, train, unseen } of benchCorpora(only)) {
    const lexicons = learnLexicons(["clusters"], train);
    const { model } = trainCrf(train, featureSet(M4), lexicons, { settings: { maxIterations: ITERATIONS } });
    const native = nativeSeconds(python, model, train, unseen);
    const opening = cpuSeconds();
    const tagger = crfTagger(model);
    const indexing = cpuSeconds() - opening;
    // The engine optimises the code once for each process, which would otherwise be charged to the first corpus.
    tagger.tag(train.slice(0, train.length >> 2).map(({ text }) => ({ text })));
    collectGarbage();
    const started = cpuSeconds();
    tagger.tag(unseen);
    const seconds = cpuSeconds() - started;
    const tokens = sum(unseen.flatMap(sentencesOf).map(({ length }) => length));
    rows.push({
      corpus: name,
      tokens,
      "Spanbook, tokens/s": Math.round(tokens / seconds),
      "python-crfsuite": Math.round(tokens / native),
      "speed-up": Number((native / seconds).toFixed(1)),
      "seconds to index our model": Number(indexing.toFixed(2)),
    });
  }
  console.table(rows);
  return rows.every((row) => row["speed-up"] >= LEAST_SPEED_UP);
}
