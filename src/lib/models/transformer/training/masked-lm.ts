import { range } from "../../../core/collections.ts";
import { InputError } from "../../../core/errors.ts";
import { LIMITS } from "../../../core/limits.ts";
import { sum } from "../../../core/math.ts";
import { Random } from "../../../core/random.ts";
import type { Segmentable } from "../../../text/sentences.ts";
import { joined } from "../../tensor/arrays.ts";
import { type Encoder, hasMaskedLmHead } from "../encoder.ts";
import { tokenizerOf } from "../tokenizer.ts";
import { documentWindows } from "../windows.ts";
import { inParts, type Pieces, packed, piecesIn, scheduleOf, windowSettings, withinBudget } from "./batches.ts";
import { openCheckpoint, restoreState, saveState } from "./checkpoint.ts";
import { withMaskedLmHead } from "./heads.ts";
import { KeptRows } from "./kept-rows.ts";
import { partsToFit, transformerMemory } from "./memory.ts";
import { dropoutOf, type MaskedBatch, Network } from "./network.ts";
import { MASKED_LM_DEFAULTS, type MaskedLmSettings } from "./settings.ts";
import { resultWeights, type StageInput, Stepper, withBackend } from "./stage.ts";

interface MaskedLmInput extends StageInput<MaskedLmSettings> {
  encoder: Encoder;
  text: readonly Segmentable[];
  /** Scored before and after, with the same pieces hidden. */
  heldOut?: readonly Segmentable[];
}

export interface MaskedLmResult {
  /** With its masked-LM head, so that another stage can follow. */
  encoder: Encoder;
  /** The mean loss of a hidden piece. It does not compare between vocabularies. */
  heldOut: { before: number; after: number } | null;
  /** Whether the encoder came without a head, which makes `before` the loss of an untrained one. */
  newHead: boolean;
  /** Set where the whole vocabulary did not fit in memory, and the head chose among this many pieces of the text. */
  keptPieces?: number;
  steps: number;
  backend: string;
  /** Word pieces in the text, and those trained on over all passes. */
  cuts: { pieces: number; piecesTrained: number; budgetReached: boolean };
}

/** As in BERT: of the picked pieces 80% become [MASK], 10% a random piece, and 10% stay. */
export function maskedBatch(
  windows: readonly Pieces[],
  { rate, mask, pieces, kept }: { rate: number; mask: number; pieces: number; kept?: KeptRows },
  random: Random,
): MaskedBatch {
  const ids = joined(windows.map(({ ids }) => ids));
  const lengths = windows.map(({ ids }) => ids.length);
  let end = 0;
  const inner = lengths.flatMap((length) => {
    end += length;
    return range(length - 2).map((i) => end - length + 1 + i);
  });
  const picked = Int32Array.from(random.shuffled(inner).slice(0, Math.max(1, Math.round(rate * inner.length)))).sort();
  const targets = picked.map((place) => ids[place]);
  for (const place of picked) {
    const draw = random.next();
    if (draw < 0.9)
      ids[place] = draw < 0.8 ? mask : kept ? kept.ids[random.below(kept.ids.length)] : random.below(pieces);
  }
  return { ids, lengths, picked, targets };
}

async function meanLoss(network: Network, batches: readonly MaskedBatch[]): Promise<number> {
  let total = 0;
  for (const batch of batches) {
    total += sum((await network.backend.compute(() => network.maskedLosses(batch))).values);
  }
  return total / sum(batches.map(({ targets }) => targets.length));
}

/** Goes on with an encoder's pretraining, on unlabelled text. */
export async function continueMaskedLm(input: MaskedLmInput): Promise<MaskedLmResult> {
  const { encoder, seed } = input;
  const settings = { ...MASKED_LM_DEFAULTS, ...input.settings };
  const tokenizer = tokenizerOf(encoder);
  if (tokenizer.mask < 0) {
    throw new InputError(
      `The vocabulary of ${encoder.name} has no mask token, such as [MASK].`,
      "Use another encoder for masked-LM training.",
    );
  }
  const cutting = { ...windowSettings(encoder.config, settings.window), overlap: 0 };
  const windowsOf = (document: Segmentable): Pieces[] =>
    documentWindows(document, tokenizer, cutting).flatMap(({ windows }) => windows.map(({ ids }) => ({ ids })));

  const windows = input.text.flatMap(windowsOf);
  if (windows.length === 0) throw new InputError("There is no text to train on.", "Give at least one document.");
  const random = new Random(seed, "masked-lm");
  const { steps, budgetReached } = scheduleOf(() => windows, settings, random);
  const drawing = new Random(seed, "masked-lm", "held-out");
  const sample = withinBudget(
    (input.heldOut ?? []).flatMap(windowsOf),
    settings.devBudget,
    ({ ids }) => ids.length,
    drawing,
  );
  const size = { ...settings, config: encoder.config, pieces: encoder.vocabulary.length, inPlace: input.inPlace };
  const fitsWhole = transformerMemory(size).bytes <= LIMITS.trainingBytes;
  const kept = fitsWhole ? undefined : new KeptRows([...windows, ...sample, { ids: Int32Array.of(tokenizer.mask) }]);
  const keptPieces = kept?.ids.length;
  const parts = partsToFit(encoder.name, { ...size, keptPieces });
  const masking = { rate: settings.maskRate, mask: tokenizer.mask, pieces: size.pieces, kept };
  const checks = packed(sample, settings.batchPieces / parts).map((group) => maskedBatch(group, masking, drawing));
  const weights = resultWeights(withMaskedLmHead(encoder, windows).weights, input.inPlace);
  const plan = [seed, settings, steps, checks];
  const checkpoint =
    input.checkpoints && (await openCheckpoint<{ before: number }>(input.checkpoints, "masked-lm", weights, plan));

  return withBackend(input.backend, async (backend) => {
    const network = new Network(backend, encoder.config, weights, kept);
    const progress = checkpoint?.saved?.state.progress ?? { before: await meanLoss(network, checks) };
    const stepper = new Stepper(network, settings, steps.length, checkpoint?.saved?.state.step);
    const state = { network, optimiser: stepper.optimiser, random, progress };
    if (checkpoint) await restoreState(checkpoint, state);
    if (stepper.done) input.onResume?.({ step: stepper.done, steps: stepper.steps });
    const dropout = dropoutOf(settings.dropout, random);
    for (const group of steps.slice(stepper.done)) {
      const batches = inParts(group, parts).map((part) => maskedBatch(part, masking, random));
      const step = await stepper.step(
        batches.map((batch) => ({ losses: () => network.maskedLosses(batch, dropout), count: batch.targets.length })),
      );
      if (checkpoint && (checkpoint.isDue() || step.step === step.steps)) await saveState(checkpoint, step.step, state);
      await input.onStep?.(step);
    }
    await network.readInto(weights);
    return {
      encoder: { ...encoder, weights },
      heldOut: checks.length > 0 ? { before: progress.before, after: await meanLoss(network, checks) } : null,
      newHead: !hasMaskedLmHead(encoder),
      keptPieces,
      steps: steps.length,
      backend: backend.name,
      cuts: { pieces: piecesIn(windows), piecesTrained: piecesIn(steps.flat()), budgetReached },
    };
  });
}
