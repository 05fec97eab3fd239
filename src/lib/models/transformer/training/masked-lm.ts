import { range } from "../../../core/collections.ts";
import { InputError } from "../../../core/errors.ts";
import { sum } from "../../../core/math.ts";
import { Random } from "../../../core/random.ts";
import type { Segmentable } from "../../../text/sentences.ts";
import { joined } from "../../tensor/arrays.ts";
import { type Encoder, hasMaskedLmHead } from "../encoder.ts";
import { tokenizerOf } from "../tokenizer.ts";
import { documentWindows } from "../windows.ts";
import { type Pieces, packed, piecesIn, scheduleOf, windowSettings, withinBudget } from "./batches.ts";
import { withMaskedLmHead } from "./heads.ts";
import { checkEncoderMemory } from "./memory.ts";
import { dropoutOf, type MaskedBatch, Network } from "./network.ts";
import { MASKED_LM_DEFAULTS, type MaskedLmSettings } from "./settings.ts";
import { type StageInput, stepper, withBackend } from "./stage.ts";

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
  steps: number;
  backend: string;
  /** Word pieces in the text, and those trained on over all passes. */
  cuts: { pieces: number; piecesTrained: number; budgetReached: boolean };
}

/** As in BERT: of the picked pieces 80% become [MASK], 10% a random piece, and 10% stay. */
export function maskedBatch(
  windows: readonly Pieces[],
  { rate, mask, pieces }: { rate: number; mask: number; pieces: number },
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
    if (draw < 0.9) ids[place] = draw < 0.8 ? mask : random.below(pieces);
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
  checkEncoderMemory(encoder, settings);
  const tokenizer = tokenizerOf(encoder);
  const masking = { rate: settings.maskRate, mask: tokenizer.mask, pieces: encoder.vocabulary.length };
  if (masking.mask < 0) {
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
  const checks = packed(sample, settings.batchPieces).map((group) => maskedBatch(group, masking, drawing));

  return withBackend(input.backend, async (backend) => {
    const network = new Network(backend, encoder.config, withMaskedLmHead(encoder, windows).weights);
    const before = await meanLoss(network, checks);
    const step = stepper(network, settings, steps.length, input.onStep);
    const dropout = dropoutOf(settings.dropout, random);
    for (const group of steps) {
      const batch = maskedBatch(group, masking, random);
      await step(() => network.maskedLosses(batch, dropout));
    }
    return {
      encoder: { ...encoder, weights: await network.read() },
      heldOut: checks.length > 0 ? { before, after: await meanLoss(network, checks) } : null,
      newHead: !hasMaskedLmHead(encoder),
      steps: steps.length,
      backend: backend.name,
      cuts: { pieces: piecesIn(windows), piecesTrained: piecesIn(steps.flat()), budgetReached },
    };
  });
}
