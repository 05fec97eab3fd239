import { Random } from "../../src/lib/core/random.ts";
import {
  type Encoder,
  type EncoderConfig,
  encoderShapes,
  maskedLmShapes,
  sizeOf,
  type TransformerModel,
  type Weight,
} from "../../src/lib/models/transformer/encoder.ts";

const CHARACTERS = [..."abcdefghijklmnopqrstuvwxyz0123456789"];
const WORDS = "the of in on by was with and seen patient dr left right breast mass cancer ##ing ##ed ##oma";

export const TINY_VOCABULARY = [
  ...["[PAD]", "[UNK]", "[CLS]", "[SEP]", "[MASK]"],
  ...".,:;/-()",
  ...CHARACTERS,
  ...CHARACTERS.map((character) => `##${character}`),
  ...WORDS.split(" "),
];

export const TINY_CONFIG: EncoderConfig = {
  layers: 2,
  hidden: 16,
  heads: 2,
  intermediate: 32,
  positions: 128,
  tokenTypes: 2,
  layerNormEpsilon: 1e-12,
  hiddenDropout: 0.1,
  attentionDropout: 0.1,
};

export function randomWeight(seed: number, name: string, shape: number[], spread: number): Weight {
  const random = new Random(seed, name);
  const mean = /(?:LayerNorm|layer_norm)\.weight$/.test(name) ? 1 : 0;
  return { shape, values: Float32Array.from({ length: sizeOf(shape) }, () => mean + spread * random.normal()) };
}

/** A BERT of seeded random weights. None is 0 or 1, so that a weight that is left out changes the answer. */
export function tinyEncoder({
  seed = 1,
  maskedLm = true,
  spread = 0.2,
  vocabulary = TINY_VOCABULARY,
  config: changes = {} as Partial<EncoderConfig>,
} = {}): Encoder {
  const config = { ...TINY_CONFIG, ...changes };
  const shapes = {
    ...encoderShapes(config, vocabulary.length),
    ...(maskedLm && maskedLmShapes(config, vocabulary.length)),
  };
  const weights = Object.entries(shapes).map(([name, shape]) => [name, randomWeight(seed, name, shape, spread)]);
  return {
    name: "tiny",
    config,
    vocabulary,
    lowerCase: true,
    stripAccents: true,
    weights: Object.fromEntries(weights),
  };
}

/** An untrained tagger, whose random head finds entities all over. */
export function tinyModel(labels = ["DATE", "NAME"], encoder = tinyEncoder({ maskedLm: false })): TransformerModel {
  const tags = 2 * labels.length + 1;
  return {
    kind: "transformer",
    encoder,
    labels,
    classifier: {
      weight: randomWeight(1, "classifier.weight", [tags, encoder.config.hidden], 0.5),
      bias: randomWeight(1, "classifier.bias", [tags], 0.2),
    },
    transitions: randomWeight(1, "transitions", [tags + 2, tags], 1),
  };
}
