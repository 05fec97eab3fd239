import { InputError } from "../../../core/errors.ts";
import { sum } from "../../../core/math.ts";
import { Random } from "../../../core/random.ts";
import { type Document, labelsOf } from "../../../corpus/corpus.ts";
import { microScores } from "../../../scoring/counts.ts";
import type { TrainingSummary } from "../../tagger.ts";
import type { Encoder, TransformerModel, Weight } from "../encoder.ts";
import { tokenizerOf } from "../tokenizer.ts";
import { documentWindows } from "../windows.ts";
import { piecesIn, scheduleOf, withinBudget } from "./batches.ts";
import { type Example, examplesOf, taggingBatch, thinned } from "./examples.ts";
import { blankModel, taggingWeights, withLabels, withTaggingWeights } from "./heads.ts";
import { checkEncoderMemory } from "./memory.ts";
import { dropoutOf, Network } from "./network.ts";
import { TRANSFORMER_DEFAULTS, type TransformerSettings } from "./settings.ts";
import { type StageInput, stepper, withBackend } from "./stage.ts";
import { networkTagger } from "./tagger.ts";

interface FineTuneInput extends StageInput<TransformerSettings> {
  /** Needed unless `from` is given, which has its own. */
  encoder?: Encoder;
  /** A model to refine. It keeps its labels, and gains the new data's. */
  from?: TransformerModel;
  train: readonly Document[];
  /** Chooses the epoch that is kept. Without entities in it, the last is. */
  dev: readonly Document[];
  /** By default, those of the training documents. */
  labels?: readonly string[];
  onEpoch?(epoch: number, loss: number, devF1: number | null): unknown;
}

/** What the budgets and the thinning left out. */
export interface Cuts {
  /** In the training text, and those of them that were trained on at least once. */
  windows: number;
  windowsSeen: number;
  /** Windows without an entity, and how many of them each pass had. */
  emptyWindows: number;
  emptyKept: number;
  /** Word pieces in the training text, and those trained on over all passes. */
  pieces: number;
  piecesTrained: number;
  budgetReached: boolean;
  devDocuments: number;
  devDocumentsScored: number;
}

interface FineTuneResult {
  model: TransformerModel;
  /** `loss` is the kept epoch's mean over training windows; `iterations` counts all the epochs that were run. */
  summary: TrainingSummary;
  /** Strict micro F1 of the kept epoch. */
  devF1: number | null;
  backend: string;
  cuts: Cuts;
}

/** All that is settled before the first step. */
interface Plan {
  start: TransformerModel;
  settings: TransformerSettings;
  /** The steps in equal parts, with a development check after each. Budgets make a part more or less than a pass. */
  epochs: Example[][][];
  /** With only the labels that the model has. */
  dev: readonly Document[];
  cuts: Omit<Cuts, "windowsSeen" | "piecesTrained">;
}

export function planOf(input: FineTuneInput): Plan {
  const settings = { ...TRANSFORMER_DEFAULTS, ...input.settings };
  const random = new Random(input.seed, "transformer");
  const start = startingModel(input, random);
  checkEncoderMemory(start.encoder, settings);
  const examples = examplesOf(input.train, start, settings.window);
  const { drawPass, ...thinning } = thinned(examples, settings.emptyRatio, random);
  const { steps, budgetReached } = scheduleOf(drawPass, settings, random);
  const parts = Math.min(settings.epochs, steps.length);
  const edge = (part: number): number => Math.round((part * steps.length) / parts);
  const epochs = Array.from({ length: parts }, (_, part) => steps.slice(edge(part), edge(part + 1)));
  const dev = devSample(input.dev, start, settings.devBudget, random);
  const sizes = { windows: examples.length, pieces: piecesIn(examples) };
  const devSizes = { devDocuments: input.dev.length, devDocumentsScored: dev.length };
  return { start, settings, epochs, dev, cuts: { ...sizes, ...thinning, budgetReached, ...devSizes } };
}

function startingModel({ encoder, from, train, labels }: FineTuneInput, random: Random): TransformerModel {
  const base = from ?? (encoder && blankModel(encoder));
  if (!base) throw new InputError("A transformer needs a pretrained encoder.", "Give one, or a model to refine.");
  const model = withLabels(base, labels ?? labelsOf(train), random);
  if (model.labels.length > 0) return model;
  throw new InputError("The training documents have no entities.", "Give annotated documents.");
}

/** Empty when there is no entity to find. */
function devSample(
  dev: readonly Document[],
  { encoder, labels }: TransformerModel,
  budget: number | null,
  random: Random,
): Document[] {
  const tokenizer = tokenizerOf(encoder);
  const sizeOf = (document: Document): number =>
    piecesIn(documentWindows(document, tokenizer).flatMap(({ windows }) => windows));
  const sample = withinBudget(dev, budget, sizeOf, random).map((document) => ({
    ...document,
    spans: document.spans.filter(({ label }) => labels.includes(label)),
  }));
  return sample.some(({ spans }) => spans.length > 0) ? sample : [];
}

/** Trains every layer of an encoder together with a CRF head. */
export async function fineTune(input: FineTuneInput): Promise<FineTuneResult> {
  const { start, settings, epochs, dev, cuts } = planOf(input);
  const dropout = dropoutOf(settings.dropout, new Random(input.seed, "transformer", "dropout"));
  const gold = dev.map(({ spans }) => spans);

  return withBackend(input.backend, async (backend) => {
    const network = new Network(backend, start.encoder.config, taggingWeights(start));
    const step = stepper(network, settings, epochs.flat().length, input.onStep);
    const tag = networkTagger(network, start);
    const runEpoch = async (steps: Example[][]): Promise<number> => {
      let total = 0;
      for (const group of steps) {
        total += group.length * (await step(() => network.taggingLosses(taggingBatch(group), dropout)));
      }
      return total / steps.flat().length;
    };

    let best = { epoch: 0, loss: 0, devF1: null as number | null };
    let weights: Record<string, Weight> = {};
    let epoch = 0;
    while (epoch < epochs.length && epoch - best.epoch < settings.patience) {
      const loss = await runEpoch(epochs[epoch++]);
      const devF1 = dev.length > 0 ? microScores(gold, await tag(dev)).f1 : null;
      // Until something has been found there is nothing to choose by, and the latest epoch stands.
      if (!best.devF1 || (devF1 ?? 0) > best.devF1) {
        best = { epoch, loss, devF1 };
        weights = await network.read();
      }
      await input.onEpoch?.(epoch, loss, devF1);
    }
    const seen = epochs.slice(0, epoch).flat(2);
    const parameters = sum(Object.values(weights).map(({ values }) => values.length));
    return {
      model: withTaggingWeights(start, weights),
      summary: { loss: best.loss, parameters, iterations: epoch },
      devF1: best.devF1,
      backend: backend.name,
      cuts: { ...cuts, windowsSeen: new Set(seen).size, piecesTrained: piecesIn(seen) },
    };
  });
}
