import type { EncoderConfig } from "./encoder.ts";

/** A hub model at a pinned revision, which a copy of the site may serve. */
export interface OfferedModel {
  /** What may be given in place of the id. */
  key: string;
  id: string;
  revision: string;
  title: string;
  /** Of its weights. */
  bytes: number;
}

/** A pretrained encoder that Spanbook offers. All are uncased and under the Apache 2.0 licence. */
export interface OfferedEncoder extends OfferedModel {
  /** Its shape and the size of its vocabulary, from which costs are told before it is downloaded. */
  config: EncoderConfig;
  pieces: number;
}

const BERT = { positions: 512, tokenTypes: 2, layerNormEpsilon: 1e-12, hiddenDropout: 0.1, attentionDropout: 0.1 };

export const ENCODERS: readonly OfferedEncoder[] = [
  {
    key: "small",
    id: "google/bert_uncased_L-2_H-128_A-2",
    revision: "30b0a37ccaaa32f332884b96992754e246e48c5f",
    title: "BERT-Tiny (2 layers × 128)",
    bytes: 17_739_144,
    config: { ...BERT, layers: 2, hidden: 128, heads: 2, intermediate: 512 },
    pieces: 30_522,
  },
  {
    key: "minilm",
    id: "sentence-transformers/all-MiniLM-L6-v2",
    revision: "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    title: "MiniLM (6 layers × 384)",
    bytes: 90_868_376,
    config: { ...BERT, layers: 6, hidden: 384, heads: 12, intermediate: 1536 },
    pieces: 30_522,
  },
  {
    key: "distilbert",
    id: "distilbert/distilbert-base-uncased",
    revision: "12040accade4e8a0f71eabdb258fecc2e7e948be",
    title: "DistilBERT (6 layers × 768)",
    bytes: 267_954_768,
    config: { ...BERT, layers: 6, hidden: 768, heads: 12, intermediate: 3072, tokenTypes: 0 },
    pieces: 30_522,
  },
  {
    key: "bert-base",
    id: "google-bert/bert-base-uncased",
    revision: "86b5e0934494bd15c9632b12f734a8a67f723594",
    title: "BERT-base (12 layers × 768)",
    bytes: 440_449_768,
    config: { ...BERT, layers: 12, hidden: 768, heads: 12, intermediate: 3072 },
    pieces: 30_522,
  },
];

export const DEFAULT_ENCODER = ENCODERS[0];

export function offeredEncoder(keyOrId: string): OfferedEncoder | undefined {
  return ENCODERS.find(({ key, id }) => keyOrId === key || keyOrId === id);
}

/** Trained on CoNLL-2003's English news, and under the Apache 2.0 licence. */
export const NAME_TAGGER: OfferedModel = {
  key: "distilbert-ner",
  id: "dslim/distilbert-NER",
  revision: "dfa2838a127384aabb82ed7719e16dab84c42a2a",
  title: "DistilBERT-NER",
  bytes: 260_803_668,
};

export const OFFERED_MODELS: readonly OfferedModel[] = [...ENCODERS, NAME_TAGGER];

export function offeredModel(keyOrId: string): OfferedModel | undefined {
  return OFFERED_MODELS.find(({ key, id }) => keyOrId === key || keyOrId === id);
}
