import { range } from "../../src/lib/core/collections.ts";
import { Random } from "../../src/lib/core/random.ts";
import { tokenizerOf } from "../../src/lib/models/transformer/tokenizer.ts";
import { examplesOf, taggingBatch } from "../../src/lib/models/transformer/training/examples.ts";
import {
  blankModel,
  taggingWeights,
  withLabels,
  withMaskedLmHead,
} from "../../src/lib/models/transformer/training/heads.ts";
import { maskedBatch } from "../../src/lib/models/transformer/training/masked-lm.ts";
import { dropoutOf, Network } from "../../src/lib/models/transformer/training/network.ts";
import { TRANSFORMER_DEFAULTS } from "../../src/lib/models/transformer/training/settings.ts";
import { Stepper } from "../../src/lib/models/transformer/training/stage.ts";
import { annotated } from "./toy.ts";

const NAMES = ["Voss", "Okoro", "Lind", "Maro", "Quill"];

/** One-sentence notes with a name, a side or no entity. */
export function toyNotes(seed, count, { sides = true } = {}) {
  const random = new Random(seed);
  const side = () => (sides ? `[SIDE ${random.pick(["left", "right"])} breast]` : "breast");
  const frames = [
    () => `The patient was seen by Dr [NAME ${random.pick(NAMES)}]`,
    () => `Seen with [NAME ${random.pick(NAMES)}] in ${random.between(1, 99)}`,
    () => `Mass in the ${side()} and carcinoma`,
    () => "The mass was seen in the patient",
  ];
  return range(count).map((i) => annotated(`d${i}`, frames[i % frames.length]()));
}

/** Ten steps of tagging or masked-LM training, with every part of the optimiser at work. */
export function trainingCase(encoder, task, changes = {}) {
  const settings = {
    ...TRANSFORMER_DEFAULTS,
    learningRate: 2e-3,
    warmUp: 0.3,
    weightDecay: 0.5,
    dropout: 0,
    ...changes,
  };
  const random = new Random(task);
  const model = withLabels(blankModel(encoder), ["NAME", "SIDE"], random);
  const groups = range(10).map((step) => examplesOf(toyNotes(step, 4).slice(step % 3), model, 128));
  const masking = { rate: 0.15, mask: tokenizerOf(encoder).mask, pieces: encoder.vocabulary.length };
  const isTagging = task === "tagging";
  return {
    isTagging,
    settings,
    config: encoder.config,
    weights: isTagging ? taggingWeights(model) : withMaskedLmHead(encoder, groups.flat()).weights,
    batches: groups.map((group) => (isTagging ? taggingBatch(group) : maskedBatch(group, masking, random))),
  };
}

/** The first batch's logits, and the loss of each step. */
export async function runCase(backend, { isTagging, settings, config, weights, batches, kept }, onStep) {
  const network = new Network(backend, config, weights, kept);
  const logits = await backend.compute(() => network[isTagging ? "emissions" : "pieceLogits"](batches[0]));
  const stepper = new Stepper(network, settings, batches.length);
  const dropout = dropoutOf(settings.dropout, new Random(1));
  const losses = [];
  for (const batch of batches) {
    const part = { losses: () => network[isTagging ? "taggingLosses" : "maskedLosses"](batch, dropout), count: 1 };
    const step = await stepper.step([part]);
    losses.push(step.loss);
    await onStep?.(step);
  }
  return { logits: [...logits.values], losses };
}
