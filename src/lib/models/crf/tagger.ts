// Tagging new text reads each weight about once, so compiling a `ScoreProgram` for it would cost more than it saves.
// Here the weights are laid out once for each model instead, and every position adds its share to the tokens near it.
import { groupBy } from "../../core/collections.ts";
import { type Pointer, padded } from "../../core/wasm.ts";
import type { Channel } from "../../features/channel.ts";
import { Design } from "../../features/design.ts";
import { EncodedText, REACH, type SymbolLayer } from "../../features/encoded.ts";
import { channelsOf } from "../../features/extract.ts";
import { NameIndex } from "../../features/name-index.ts";
import { groupsOf } from "../groups.ts";
import type { Predictor } from "../tagger.ts";
import { spansOfPaths, storeTransitions, withMarginalScores } from "./decode.ts";
import { type CrfHeap, withHeap } from "./kernels.ts";
import type { CrfModel } from "./model.ts";
import { addRun, type Runs, runsOf, WINDOW_ROWS } from "./runs.ts";
import { type CrfWeights, selectAttributes } from "./weights.ts";

/** A channel of some text that the model has weights for. */
interface KnownChannel extends Channel {
  runs: Runs;
  /** Each of its names among those of the model, or -1. */
  numbers: Int32Array;
}

/** Text is tagged in batches of about this many characters, which bounds memory. */
const BATCH_CHARACTERS = 2_000_000;

export function crfTagger({ attributes, weights, features, lexicons }: CrfModel): Predictor {
  const index = new NameIndex(attributes);
  const runsByChannel = new Map(index.channels.map((name) => [name, runsOf(index.attributesOf(name), weights)]));
  return {
    labels: weights.labels,
    tag: (documents, { threshold = 1, scores } = {}) =>
      groupsOf(documents, BATCH_CHARACTERS).flatMap((batch) => {
        const text = new EncodedText(batch);
        const all = channelsOf(text, features, lexicons);
        const channels = all.flatMap((channel) => {
          const runs = runsByChannel.get(channel.name);
          return runs ? { ...channel, runs, numbers: index.numbersOf(channel) } : [];
        });
        const tags = withHeap((heap) => bestTags(heap, text, channels, weights));
        const spans = spansOfPaths(
          text,
          batch.map((_, document) => text.sentencesIn(document)),
          tags,
          weights.labels,
        );
        if (threshold === 1 && !scores) return spans;
        const design = new Design(text, all);
        return withMarginalScores(design, selectAttributes(weights, index.find(design)), spans, threshold);
      }),
  };
}

function bestTags(heap: CrfHeap, text: EncodedText, channels: KnownChannel[], weights: CrfWeights): Int32Array {
  const { kernels } = heap;
  const width = padded(weights.tags.length);
  const sentences = text.firstPosition.length - 1;
  let longest = 0;
  for (let sentence = 0; sentence < sentences; sentence++) longest = Math.max(longest, text.lengthOf(sentence));
  // A word has many attributes, which are summed once for each word. An n-gram has one, with few weights.
  const ngrams = channels.filter(({ table }) => !table);
  const layers = Array.from(
    groupBy(
      channels.filter(({ table }) => table),
      ({ layer }) => layer,
    ),
    ([layer, own]) => ({
      symbols: heap.store(layer.ids),
      windows: storeWindows(heap, layer, own, WINDOW_ROWS * width),
    }),
  );
  // A sentence takes shares from `REACH` positions beyond each end, and their windows reach as far again.
  const margin = 2 * REACH * width;
  const transitions = storeTransitions(heap, weights);
  const [rows, path] = [heap.allocate(longest * width + 2 * margin), heap.allocate(text.words.ids.length)];
  const scores = heap.f32(rows, longest * width + 2 * margin);
  kernels.configure(weights.tags.length, 0);
  let token = 0;
  for (let sentence = 0; sentence < sentences; sentence++) {
    const length = text.lengthOf(sentence);
    const first = text.firstPosition[sentence] - REACH;
    const count = length + 2 * REACH;
    scores.fill(0, 0, length * width + 2 * margin);
    for (const { symbols, windows } of layers)
      kernels.addWindows(rows, windows, 4 * WINDOW_ROWS * width, symbols + 4 * first, count);
    for (const { layer, runs, numbers } of ngrams) {
      for (let i = 0; i < count; i++) addRun(runs, numbers[layer.ids[first + i]], 1, scores, i * width);
    }
    kernels.viterbi(rows + 4 * margin, transitions, length, path + 4 * token);
    token += length;
  }
  return heap.i32(path, token).map((state) => weights.tags[state]);
}

/** [symbols × size]: the sum of each symbol's weights. */
function storeWindows(heap: CrfHeap, { symbols }: SymbolLayer, channels: KnownChannel[], size: number): Pointer {
  const pointer = heap.allocate(symbols * size);
  const windows = heap.f32(pointer, symbols * size);
  for (let symbol = 0; symbol < symbols; symbol++) {
    for (const { table, runs, numbers } of channels) {
      if (!table) continue;
      for (let k = table.starts[symbol]; k < table.starts[symbol + 1]; k++) {
        addRun(runs, numbers[table.ids[k]], table.values?.[k] ?? 1, windows, symbol * size);
      }
    }
  }
  return pointer;
}
