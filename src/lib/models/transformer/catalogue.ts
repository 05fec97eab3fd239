/** A pretrained encoder that Spanbook offers. Both are uncased and under the Apache 2.0 licence. */
export interface OfferedEncoder {
  /** What `--encoder` takes in place of the id. */
  key: string;
  id: string;
  revision: string;
  title: string;
  /** Of its weights. */
  bytes: number;
}

export const ENCODERS: readonly OfferedEncoder[] = [
  {
    key: "small",
    id: "google/bert_uncased_L-2_H-128_A-2",
    revision: "30b0a37ccaaa32f332884b96992754e246e48c5f",
    title: "BERT-Tiny (2 layers × 128)",
    bytes: 17_739_144,
  },
  {
    key: "minilm",
    id: "sentence-transformers/all-MiniLM-L6-v2",
    revision: "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
    title: "MiniLM (6 layers × 384)",
    bytes: 90_868_376,
  },
];

export const DEFAULT_ENCODER = ENCODERS[0];

export function offeredEncoder(keyOrId: string): OfferedEncoder | undefined {
  return ENCODERS.find(({ key, id }) => keyOrId === key || keyOrId === id);
}
