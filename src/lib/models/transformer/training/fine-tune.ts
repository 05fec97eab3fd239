import { InputError } from "../../../core/errors.ts";
import { sum } from "../../../core/math.ts";
import { Random } from "../../../core/random.ts";
import { type Document, labelsOf } from "../../../corpus/corpus.ts";
import { microScores } from "../../../scoring/counts.ts";
import type { TrainingSummary } from "../../tagger.ts";
import type { Encoder, TransformerModel } from "../encoder.ts";
import { tokenizerOf } from "../tokenizer.ts";
import { documentWindows } from "../windows.ts";
import { inParts, type Pieces, piecesIn, scheduleOf, withinBudget } from "./batches.ts";
import { openCheckpoint, restoreState, saveState } from "./checkpoint.ts";
import { type Example, examplesOf, taggingBatch, thinned } from "./examples.ts";
import { blankModel, taggingWeights, withLabels, withTaggingWeights } from "./heads.ts";
import { KeptRows } from "./kept-rows.ts";
import { partsToFit } from "./memory.ts";
import { dropoutOf, Network } from "./network.ts";
import { TRANSFORMER_DEFAULTS, type TransformerSettings } from "./settings.ts";
import { resultWeights, type StageInput, Stepper, withBackend } from "./stage.ts";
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
  kept: KeptRows;
  /** Of each step's batch. */
  parts: number;
  cuts: Omit<Cuts, "windowsSeen" | "piecesTrained">;
}

export function planOf(input: FineTuneInput): Plan {
  const settings = { ...TRANSFORMER_DEFAULTS, ...input.settings };
  const random = new Random(input.seed, "transformer");
  const start = startingModel(input, random);
  const examples = examplesOf(input.train, start, settings.window);
  const { drawPass, ...thinning } = thinned(examples, settings.emptyRatio, random);
  const { steps, budgetReached } = scheduleOf(drawPass, settings, random);
  const checks = Math.min(settings.epochs, steps.length);
  const edge = (epoch: number): number => Math.round((epoch * steps.length) / checks);
  const epochs = Array.from({ length: checks }, (_, epoch) => steps.slice(edge(epoch), edge(epoch + 1)));
  const dev = devSample(input.dev, start, settings.devBudget, random);
  const sizes = { windows: examples.length, pieces: piecesIn(examples) };
  const devSizes = { devDocuments: input.dev.length, devDocumentsScored: dev.length };
  const { name, config, vocabulary } = start.encoder;
  const kept = new KeptRows([...examples, ...dev.flatMap(windowsIn(start.encoder))]);
  const size = { config, pieces: vocabulary.length, keptPieces: kept.ids.length, inPlace: input.inPlace };
  const parts = partsToFit(name, { ...settings, ...size });
  return { start, settings, epochs, dev, kept, parts, cuts: { ...sizes, ...thinning, budgetReached, ...devSizes } };
}

function startingModel({ encoder, from, train, labels }: FineTuneInput, random: Random): TransformerModel {
  const base = from ?? (encoder && blankModel(encoder));
  if (!base) throw new InputError("A transformer needs a pretrained encoder.", "Give one, or a model to refine.");
  const model = withLabels(base, labels ?? labelsOf(train), random);
  if (model.labels.length > 0) return model;
  throw new InputError("The training documents have no entities.", "Give annotated documents.");
}

function windowsIn(encoder: Encoder): (document: Document) => Pieces[] {
  const tokenizer = tokenizerOf(encoder);
  return (document) => documentWindows(document, tokenizer).flatMap(({ windows }) => windows);
}

/** Empty when there is no entity to find. */
function devSample(
  dev: readonly Document[],
  { encoder, labels }: TransformerModel,
  budget: number | null,
  random: Random,
): Document[] {
  const windowsOf = windowsIn(encoder);
  const sizeOf = (document: Document): number => piecesIn(windowsOf(document));
  const sample = withinBudget(dev, budget, sizeOf, random).map((document) => ({
    ...document,
    spans: document.spans.filter(({ label }) => labels.includes(label)),
  }));
  return sample.some(({ spans }) => spans.length > 0) ? sample : [];
}

/** `losses` adds up those of the epoch that is under way. */
interface FineTuningProgress {
  losses: number;
  epochs: { loss: number; devF1: number | null }[];
  /** The epoch that is kept, counted from 1. */
  best: number;
}

/** Trains every layer of an encoder together with a CRF head. */
export async function fineTune(input: FineTuneInput): Promise<FineTuneResult> {
  const { start, settings, epochs, dev, kept, parts, cuts } = planOf(input);
  const random = new Random(input.seed, "transformer", "dropout");
  const dropout = dropoutOf(settings.dropout, random);
  const gold = dev.map(({ spans }) => spans);
  const weights = resultWeights(taggingWeights(start), input.inPlace);
  const plan = [input.seed, settings, start.labels, epochs, dev.map(({ text }) => text), gold];
  const checkpoint =
    input.checkpoints && (await openCheckpoint<FineTuningProgress>(input.checkpoints, "fine-tuning", weights, plan));

  return withBackend(input.backend, async (backend) => {
    const network = new Network(backend, start.encoder.config, weights, kept);
    const stepper = new Stepper(network, settings, epochs.flat().length, checkpoint?.saved?.state.step);
    const progress: FineTuningProgress = { losses: 0, epochs: [], best: 0 };
    const state = { network, optimiser: stepper.optimiser, random, progress, best: weights };
    if (checkpoint) await restoreState(checkpoint, state);
    if (stepper.done) input.onResume?.({ step: stepper.done, steps: stepper.steps });
    const tag = networkTagger(network, start);
    const ended = progress.epochs;
    for (const [i, { loss, devF1 }] of ended.entries()) await input.onEpoch?.(i + 1, loss, devF1);

    while (ended.length < epochs.length && ended.length - progress.best < settings.patience) {
      const steps = epochs[ended.length];
      for (const group of steps.slice(stepper.done - epochs.slice(0, ended.length).flat().length)) {
        const step = await stepper.step(
          inParts(group, parts).map((part) => ({
            losses: () => network.taggingLosses(taggingBatch(part), dropout),
            count: part.length,
          })),
        );
        progress.losses += group.length * step.loss;
        if (checkpoint?.isDue()) await saveState(checkpoint, stepper.done, state);
        await input.onStep?.(step);
      }
      const loss = progress.losses / steps.flat().length;
      const devF1 = dev.length > 0 ? microScores(gold, await tag(dev)).f1 : null;
      const bestF1 = ended[progress.best - 1]?.devF1;
      ended.push({ loss, devF1 });
      progress.losses = 0;
      // Until something has been found there is nothing to choose by, and the latest epoch stands.
      if (!bestF1 || (devF1 ?? 0) > bestF1) {
        progress.best = ended.length;
        await network.readInto(weights);
      }
      if (checkpoint) await saveState(checkpoint, stepper.done, state);
      await input.onEpoch?.(ended.length, loss, devF1);
    }
    const seen = epochs.slice(0, ended.length).flat(2);
    const { loss, devF1 } = ended[progress.best - 1];
    const parameters = sum(Object.values(weights).map(({ values }) => values.length));
    return {
      model: withTaggingWeights(start, weights),
      summary: { loss, parameters, iterations: ended.length },
      devF1,
      backend: backend.name,
      cuts: { ...cuts, windowsSeen: new Set(seen).size, piecesTrained: piecesIn(seen) },
    };
  });
}
