import { type Segmentable, sentencesOf } from "../../text/sentences.ts";
import type { Span } from "../../text/spans.ts";
import { decodeTags } from "../../text/tags.ts";
import { scoredSpans } from "../scored-spans.ts";
import type { Predictor, TagOptions } from "../tagger.ts";
import { chunks } from "../tensor/arrays.ts";
import type { Tensor } from "../tensor/backend.ts";
import { cpuBackend } from "../tensor/cpu.ts";
import { type PathDecoder, pathDecoder, type TagPath } from "../tensor/decode.ts";
import { batchOf, byLength, windowsOf, wordReader } from "./batches.ts";
import type { BilstmModel } from "./model.ts";
import { BilstmNetwork } from "./network.ts";

const BATCH_SIZE = 16;
/** Documents are tokenised this many at a time, which bounds memory on a large corpus. */
const DOCUMENTS_AT_ONCE = 256;

/** Tags with the plain kernels, so that a saved model predicts the same on every device. */
export function bilstmTagger(model: BilstmModel): Predictor {
  return networkTagger(new BilstmNetwork(cpuBackend({ plain: true }), model.weights), model);
}

/** Tags with whatever weights the network has at the time. */
export function networkTagger<T extends Tensor>(
  network: BilstmNetwork<T>,
  { labels, vocabulary, settings }: Omit<BilstmModel, "weights">,
): Predictor {
  const readWords = wordReader(vocabulary);
  const width = 2 * labels.length + 1;

  /** Each window of a batch has a path of its own. */
  function pathsOf(batch: { words: Int32Array }[], bestPath: PathDecoder): TagPath[] {
    const scores = network.tagScores(batchOf(batch));
    let end = 0;
    return batch.map(({ words }) => {
      end += words.length * width;
      return bestPath(scores.subarray(end - words.length * width, end));
    });
  }

  function tagSome(documents: readonly Segmentable[], { threshold = 1, scores }: TagOptions = {}): Span[][] {
    const isScored = threshold < 1 || scores;
    const sentences = documents.map((document) =>
      sentencesOf(document).map((tokens) => {
        const scored = isScored ? tokens.length : 0;
        const [probabilities, marginals] = [new Float32Array(scored), new Float32Array(scored * width)];
        const path = { tags: new Int32Array(tokens.length), probabilities, marginals };
        return { tokens, words: readWords(document.text, tokens), path };
      }),
    );
    const windows = sentences.flat().flatMap(({ words, path }) =>
      windowsOf(words.length, settings.window).map(({ start, trusted, end }, index, all) => ({
        ...{ words: words.subarray(start, end), path, trusted },
        /** The part of the window that decides its tokens. */
        from: trusted - start,
        to: (all[index + 1]?.trusted ?? words.length) - start,
      })),
    );
    const bestPath = isScored && pathDecoder(network.backend.read(network.weights.transitions));
    for (const batch of byLength(windows, BATCH_SIZE)) {
      const paths = bestPath ? pathsOf(batch, bestPath) : [];
      const tags = isScored
        ? Int32Array.from(paths.flatMap((path) => [...path.tags]))
        : network.predict(batchOf(batch));
      let first = 0;
      for (const [i, { words, path, trusted, from, to }] of batch.entries()) {
        path.tags.set(tags.subarray(first + from, first + to), trusted);
        first += words.length;
        if (!isScored) continue;
        path.probabilities.set(paths[i].probabilities.subarray(from, to), trusted);
        path.marginals.set(paths[i].marginals.subarray(from * width, to * width), trusted * width);
      }
    }
    return sentences.map((own) =>
      own.flatMap(({ tokens, path }) =>
        isScored ? scoredSpans(tokens, path, labels, threshold) : decodeTags(tokens, path.tags, labels),
      ),
    );
  }

  return {
    labels,
    tag: (documents, options) => chunks(documents, DOCUMENTS_AT_ONCE).flatMap((some) => tagSome(some, options)),
  };
}
