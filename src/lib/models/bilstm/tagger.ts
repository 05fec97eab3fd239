import { type Segmentable, sentencesOf } from "../../text/sentences.ts";
import type { Span } from "../../text/spans.ts";
import { decodeTags } from "../../text/tags.ts";
import type { Predictor } from "../tagger.ts";
import { chunks } from "../tensor/arrays.ts";
import type { Tensor } from "../tensor/backend.ts";
import { cpuBackend } from "../tensor/cpu.ts";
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

  function tagSome(documents: readonly Segmentable[]): Span[][] {
    const sentences = documents.map((document) =>
      sentencesOf(document).map((tokens) => ({
        tokens,
        words: readWords(document.text, tokens),
        tags: new Int32Array(tokens.length),
      })),
    );
    const windows = sentences.flat().flatMap(({ words, tags }) =>
      windowsOf(words.length, settings.window).map(({ start, trusted, end }, index, all) => ({
        words: words.subarray(start, end),
        context: trusted - start,
        target: tags.subarray(trusted, all[index + 1]?.trusted),
      })),
    );
    for (const batch of byLength(windows, BATCH_SIZE)) {
      const tags = network.predict(batchOf(batch));
      let first = 0;
      for (const { words, context, target } of batch) {
        target.set(tags.subarray(first + context, first + context + target.length));
        first += words.length;
      }
    }
    return sentences.map((own) => own.flatMap(({ tokens, tags }) => decodeTags(tokens, tags, labels)));
  }

  return { labels, tag: (documents) => chunks(documents, DOCUMENTS_AT_ONCE).flatMap(tagSome) };
}
