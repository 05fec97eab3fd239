import type { Segmentable } from "../../../text/sentences.ts";
import type { Span } from "../../../text/spans.ts";
import { decodeTags } from "../../../text/tags.ts";
import { scoredSpans } from "../../scored-spans.ts";
import type { Predictor } from "../../tagger.ts";
import { chunks } from "../../tensor/arrays.ts";
import type { Matrix } from "../../tensor/backend.ts";
import { cpuBackend } from "../../tensor/cpu.ts";
import { type PathDecoder, pathDecoder } from "../../tensor/decode.ts";
import type { TransformerModel } from "../encoder.ts";
import { tokenizerOf } from "../tokenizer.ts";
import { documentWindows } from "../windows.ts";
import { batchOf, packed, windowSettings } from "./batches.ts";
import { taggingWeights } from "./heads.ts";
import { type Batch, matrixOf, Network, TRANSITIONS } from "./network.ts";

const BATCH_PIECES = 512;
/** Documents are tokenised this many at a time, which bounds memory on a large corpus. */
const DOCUMENTS_AT_ONCE = 64;

/** Yields batches and takes their emissions, so that a caller may wait for a back end or not. */
type Tagging = Generator<Batch, Span[][], Matrix>;

/** Each token is scored by one window, and the CRF then finds the best path through the whole sentence. */
function tagging({
  encoder,
  labels,
}: TransformerModel): (documents: readonly Segmentable[], bestPath: PathDecoder, threshold?: number) => Tagging {
  const tokenizer = tokenizerOf(encoder);
  const settings = windowSettings(encoder.config);
  const tags = 2 * labels.length + 1;

  function* tagSome(documents: readonly Segmentable[], bestPath: PathDecoder, threshold = 1): Tagging {
    const sentences = documents.map((document) =>
      documentWindows(document, tokenizer, settings).map((sentence) => ({
        ...sentence,
        scores: new Float32Array(sentence.tokens.length * tags),
      })),
    );
    const windows = sentences.flat().flatMap(({ windows, scores }) =>
      windows.map(({ ids, firstPieces, firstToken, decides: { start, end } }) => ({
        ids,
        firstPieces: firstPieces.subarray(start - firstToken, end - firstToken),
        target: scores.subarray(start * tags, end * tags),
      })),
    );
    for (const group of packed(windows, BATCH_PIECES)) {
      const { values } = yield batchOf(group);
      let first = 0;
      for (const { target } of group) {
        target.set(values.subarray(first, first + target.length));
        first += target.length;
      }
    }
    return sentences.map((own) =>
      own.flatMap(({ tokens, scores }) =>
        threshold < 1
          ? scoredSpans(tokens, bestPath(scores), labels, threshold)
          : decodeTags(tokens, bestPath(scores).tags, labels),
      ),
    );
  }

  return function* (documents, bestPath, threshold) {
    const spans: Span[][] = [];
    for (const some of chunks(documents, DOCUMENTS_AT_ONCE)) spans.push(...(yield* tagSome(some, bestPath, threshold)));
    return spans;
  };
}

/** Tags with the plain kernels, so that a saved model predicts the same on every device. */
export function transformerTagger(model: TransformerModel): Predictor {
  const backend = cpuBackend({ plain: true });
  const network = new Network(backend, model.encoder.config, taggingWeights(model));
  const start = tagging(model);
  const bestPath = pathDecoder(matrixOf(model.transitions));
  return {
    labels: model.labels,
    tag(documents, options) {
      const run = start(documents, bestPath, options?.threshold);
      for (let next = run.next(); ; ) {
        if (next.done) return next.value;
        const batch = next.value;
        next = run.next(backend.compute(() => network.emissions(batch)));
      }
    },
  };
}

/** Tags with whatever weights the network has at the time. */
export function networkTagger(
  network: Network,
  model: TransformerModel,
): (documents: readonly Segmentable[]) => Promise<Span[][]> {
  const { backend, tensors } = network;
  const start = tagging(model);
  return async (documents) => {
    const run = start(documents, pathDecoder(await backend.read(tensors[TRANSITIONS])));
    for (let next = run.next(); ; ) {
      if (next.done) return next.value;
      const batch = next.value;
      next = run.next(await backend.compute(() => network.emissions(batch)));
    }
  };
}
