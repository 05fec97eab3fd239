import { InputError } from "../../core/errors.ts";
import { sum } from "../../core/math.ts";
import { Random } from "../../core/random.ts";
import { type Document, labelsOf } from "../../corpus/corpus.ts";
import type { WordVectors } from "../../features/lexicons/vectors.ts";
import { microScores } from "../../scoring/counts.ts";
import { sentencesOf } from "../../text/sentences.ts";
import { encodeTags } from "../../text/tags.ts";
import type { TrainingListener, TrainingSummary } from "../tagger.ts";
import { chunks, joined } from "../tensor/arrays.ts";
import type { Tensor } from "../tensor/backend.ts";
import { cpuBackend } from "../tensor/cpu.ts";
import { batchOf, byLength, UNKNOWN, windowsOf, wordReader } from "./batches.ts";
import { blankModel, extendedModel } from "./initial.ts";
import { BILSTM_DEFAULTS, type BilstmModel, type BilstmSettings } from "./model.ts";
import { BilstmNetwork } from "./network.ts";
import { networkTagger } from "./tagger.ts";

/** Sentences are sorted by length within random pools of this many batches, so batches differ from epoch to epoch. */
const POOL_BATCHES = 8;

interface BilstmInput {
  train: readonly Document[];
  /** Chooses the epoch that is kept. Without entities in it, training runs for `maxEpochs`. */
  dev: readonly Document[];
  /** Needed unless `from` is given, which has its own. */
  vectors?: WordVectors;
  /** A model to refine. It keeps its words, labels and size, and gains the new data's words and labels. */
  from?: BilstmModel;
  /** By default, those of the training documents. */
  labels?: readonly string[];
  seed: number;
  settings?: Partial<BilstmSettings>;
  /** Uses the kernels that give the same bits on every device, even where faster ones would run. */
  plain?: boolean;
  onEpoch?: TrainingListener;
}

interface BilstmResult {
  model: BilstmModel;
  /** `loss` is the kept epoch's mean over training sentences; `iterations` counts all the epochs that were run. */
  summary: TrainingSummary;
  /** Strict micro F1 of the kept epoch. */
  devF1: number | null;
  backend: string;
}

interface Example {
  words: Int32Array;
  tags: Int32Array;
}

export function trainBilstm(input: BilstmInput): BilstmResult {
  const random = new Random(input.seed, "bilstm");
  const start = startingModel(input, random);
  const { maxEpochs, patience } = start.settings;
  const network = new BilstmNetwork(cpuBackend({ plain: input.plain }), start.weights);
  const runEpoch = epochRunner(network, start, examplesOf(input.train, start), random);
  const tagger = networkTagger(network, start);
  const gold = input.dev.map(({ spans }) => spans.filter(({ label }) => start.labels.includes(label)));
  const canScore = gold.some((spans) => spans.length > 0);

  let best = { epoch: 0, loss: 0, devF1: null as number | null, weights: start.weights };
  let epoch = 0;
  while (epoch < maxEpochs && epoch - best.epoch < patience) {
    const loss = runEpoch();
    epoch++;
    const devF1 = canScore ? microScores(gold, tagger.tag(input.dev)).f1 : null;
    // Until something has been found there is nothing to choose by, and the latest epoch stands.
    if (!best.devF1 || (devF1 ?? 0) > best.devF1) best = { epoch, loss, devF1, weights: network.read() };
    input.onEpoch?.(epoch, loss);
  }
  const { loss, devF1, weights } = best;
  const parameters = sum(Object.values(weights).map(({ values }) => values.length));
  const summary = { loss, parameters, iterations: epoch };
  return { model: { ...start, weights }, summary, devF1, backend: network.backend.name };
}

function startingModel({ train, vectors, from, labels, settings: changes }: BilstmInput, random: Random): BilstmModel {
  const hidden = from?.settings.hidden ?? BILSTM_DEFAULTS.hidden;
  const settings = { ...BILSTM_DEFAULTS, hidden, ...changes };
  if (from && settings.hidden !== hidden) {
    throw new InputError(`The model to refine has ${hidden} hidden units.`, "Leave that setting as it is.");
  }
  const base = from ?? (vectors && blankModel(vectors, settings, random));
  if (!base) throw new InputError("A BiLSTM-CRF needs word vectors.", "Give vectors, or a model to refine.");
  const model = extendedModel(base, train, labels ?? labelsOf(train), settings);
  if (model.labels.length > 0) return model;
  throw new InputError("The training documents have no entities.", "Give annotated documents.");
}

function examplesOf(documents: readonly Document[], { vocabulary, labels, settings }: BilstmModel): Example[] {
  const readWords = wordReader(vocabulary);
  const examples: Example[] = [];
  for (const document of documents) {
    const tokens = sentencesOf(document);
    const words = readWords(document.text, tokens.flat());
    const tags = encodeTags(tokens.flat(), document.spans, labels);
    let first = 0;
    for (const { length } of tokens) {
      for (const { start, end } of windowsOf(length, settings.window)) {
        const [from, to] = [first + start, first + end];
        examples.push({ words: words.subarray(from, to), tags: tags.subarray(from, to) });
      }
      first += length;
    }
  }
  if (examples.length > 0) return examples;
  throw new InputError("There is no text to train on.", "Give at least one annotated document for training.");
}

/** Each call of the result trains for one more epoch, and returns the mean loss of a sentence. */
function epochRunner<T extends Tensor>(
  network: BilstmNetwork<T>,
  { vocabulary, settings }: BilstmModel,
  examples: Example[],
  random: Random,
): () => number {
  const { batchSize, clipNorm, decay, dropout, minimumSteps, wordDropout } = settings;
  const optimiser = network.optimiser(clipNorm);
  const counts = new Int32Array(vocabulary.length + 1);
  for (const { words } of examples) for (const word of words) counts[word]++;
  const hideRare = (word: number): number => (counts[word] === 1 && random.chance(wordDropout) ? UNKNOWN : word);
  let { learningRate } = settings;

  return () => {
    let total = 0;
    let sentences = 0;
    for (let steps = 0; steps < minimumSteps; sentences += examples.length) {
      const pools = chunks(random.shuffled(examples), POOL_BATCHES * batchSize);
      for (const group of random.shuffled(pools.flatMap((pool) => byLength(pool, batchSize)))) {
        const { words, lengths } = batchOf(group);
        const tags = joined(group.map(({ tags }) => tags));
        total += group.length * network.learn({ words: words.map(hideRare), lengths }, tags, dropout, random);
        optimiser.step(learningRate);
        steps++;
      }
    }
    if (!Number.isFinite(total)) throw new InputError("Training diverged.", "Lower the learning rate.");
    learningRate *= decay;
    return total / sentences;
  };
}

/** A rough estimate of the bytes that training takes with the default settings. */
export function bilstmMemory(tokens: number, words: number, dimensions = 50): number {
  const oneBatch = 80_000_000;
  // Weights, gradients and two moments in wasm; outside it the vectors, the starting weights and the best so far
  const copies = 9;
  return oneBatch + 150 * tokens + words * (4 * copies * dimensions + 200);
}
