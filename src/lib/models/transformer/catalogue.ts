import type { EncoderConfig } from "./encoder.ts";

/** A pretrained encoder that Spanbook offers. Both are uncased and under the Apache 2.0 licence. */
export interface OfferedEncoder {
  /** What `--encoder` takes in place of the id. */
  key: string;
  id: string;
  revision: string;
  title: string;
  /** Of its weights. */
  bytes: number;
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
];

export const DEFAULT_ENCODER = ENCODERS[0];

export function offeredEncoder(keyOrId: string): OfferedEncoder | undefined {
  return ENCODERS.find(({ key, id }) => keyOrId === key || keyOrId === id);
}
