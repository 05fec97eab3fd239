import { range } from "../../core/collections.ts";
import { InputError } from "../../core/errors.ts";
import { LIMITS } from "../../core/limits.ts";
import { counted, thousands } from "../../core/wording.ts";
import { type Document, labelsOf } from "../../corpus/corpus.ts";
import type { SourceFile } from "../../corpus/source.ts";
import { type Channel, HERE } from "../../features/channel.ts";
import { Design } from "../../features/design.ts";
import { EncodedText } from "../../features/encoded.ts";
import { goldTags } from "../../features/gold.ts";
import { tokenPositions } from "../crf/examples.ts";
import { type CrfSettings, fitCrf } from "../crf/fit.ts";
import { iterationEvent } from "../crf/implementation.ts";
import type { CrfWeights } from "../crf/weights.ts";
import { ModelFolder, settingsFiles } from "../folder.ts";
import { groupsOf } from "../groups.ts";
import type { ProgressListener } from "../progress.ts";
import type { TrainingSummary } from "../tagger.ts";
import type { Weight } from "../transformer/encoder.ts";
import { HEAD_FILE, headFile } from "../transformer/head.ts";
import { onnxFiles } from "../transformer/onnx/files.ts";
import { OnnxNetwork } from "../transformer/onnx/network.ts";
import type { OnnxRuntime } from "../transformer/onnx/session.ts";

/** What the CRF's training takes for one number of one token's state. */
const BYTES_A_FEATURE = 75;
/** The bias of a tag that training never saw, which keeps it off every path. */
const NEVER = -1e4;

/** A rough estimate of the bytes that training takes, with an encoder whose states are `width` numbers. */
export function frozenMemory(tokens: number, width: number): number {
  return BYTES_A_FEATURE * (width + 1) * tokens;
}

export interface FrozenInput {
  /** A Hugging Face folder whose ONNX graph gives `last_hidden_state`. */
  encoder: readonly SourceFile[];
  name: string;
  runtime: OnnxRuntime;
  documents: readonly Document[];
  settings?: Partial<CrfSettings>;
  onProgress?: ProgressListener;
}

/** Trains our CRF on an encoder's states. The encoder is not changed. The result is a folder for `openOnnxTagger`. */
export async function trainFrozenCrf(input: FrozenInput): Promise<{ files: SourceFile[]; summary: TrainingSummary }> {
  const { documents, settings, onProgress = () => {} } = input;
  const labels = labelsOf(documents);
  const folder = new ModelFolder(input.encoder);
  const network = await OnnxNetwork.open({ folder }, input.runtime, "last_hidden_state", undefined, { onProgress });
  const text = new EncodedText(documents);
  const design = new Design(text, [
    await stateChannel(text, network, onProgress).finally(() => network.session.close()),
  ]);
  const spans = documents.map((document) => document.spans);
  const gold = goldTags(text, spans, labels);
  const { weights, summary } = fitCrf({
    design,
    gold,
    labels,
    documents: range(documents.length),
    settings,
    onIteration: (step, loss) => onProgress(iterationEvent(step, loss)),
  });

  const names = [...folder.files.keys()];
  const kept = [...settingsFiles(names).filter((name) => name !== HEAD_FILE), ...onnxFiles(names)];
  const head = headFile({ encoder: input.name, labels, ...denseWeights(weights, network.width + 1) });
  return { files: [...kept.map((path) => ({ ...folder.file(path), path })), head], summary };
}

/** A layer in which every token is a symbol of its own, whose attributes are its state and a constant 1. */
async function stateChannel(text: EncodedText, network: OnnxNetwork, onProgress: ProgressListener): Promise<Channel> {
  const { width } = network;
  const attributes = width + 1;
  const positions = tokenPositions(text, Int32Array.from(range(text.firstPosition.length - 1)));
  const most = Math.floor(LIMITS.trainingBytes / frozenMemory(1, width));
  if (positions.length > most) {
    throw new InputError(
      `The frozen features of ${thousands(positions.length)} tokens will not fit in memory.`,
      `With this encoder, train on at most ${thousands(most)}; or choose a narrower one.`,
    );
  }
  const values = new Float32Array(positions.length * attributes).fill(1);
  let [token, done] = [0, 0];
  for (const group of groupsOf(text.documents)) {
    for (const { values: states } of (await network.encode(group)).flat()) {
      for (let at = 0; at < states.length; at += width)
        values.set(states.subarray(at, at + width), token++ * attributes);
    }
    done += group.length;
    const { length } = text.documents;
    onProgress({ status: `Encoded ${done} of ${counted(length, "document")}`, fraction: done / length });
  }
  onProgress({ fact: ["Back end", network.session.runsOn] });
  // Symbol 0 is the edge of a sentence, which has no attributes.
  const symbols = positions.length + 1;
  const ids = new Int32Array(text.words.ids.length);
  for (const [index, position] of positions.entries()) ids[position] = index + 1;
  const starts = new Int32Array(symbols + 1).map((_, symbol) => Math.max(0, symbol - 1) * attributes);
  const table = {
    starts,
    ids: new Int32Array(values.length).map((_, at) => at % attributes),
    values,
    attributes,
    nameOf: String,
  };
  return { name: "frozen", layer: { ids, symbols, nameOf: String }, offsets: HERE, table };
}

/** The CRF over all the BIO tags, and not only those that it saw. It has no weights for a sentence's start or end. */
function denseWeights(crf: CrfWeights, columns: number): { transitions: Weight; frozen: Weight } {
  const tags = 2 * crf.labels.length + 1;
  const weights = new Float32Array(tags * columns);
  for (const tag of range(tags)) if (!crf.tags.includes(tag)) weights[(tag + 1) * columns - 1] = NEVER;
  for (const column of range(columns)) {
    for (let k = crf.starts[column]; k < crf.starts[column + 1]; k++) {
      weights[crf.tags[crf.states[k]] * columns + column] = crf.values[k];
    }
  }
  const moves = new Float32Array((tags + 2) * tags);
  for (const [i, from] of crf.tags.entries()) {
    for (const [j, to] of crf.tags.entries()) moves[from * tags + to] = crf.transitions[i * crf.tags.length + j];
  }
  return {
    transitions: { shape: [tags + 2, tags], values: moves },
    frozen: { shape: [tags, columns], values: weights },
  };
}
