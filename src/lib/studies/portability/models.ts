export const MODEL_FAMILIES = { crf: "CRF", bilstm: "BiLSTM-CRF" };
export type ModelFamily = keyof typeof MODEL_FAMILIES;

export const VECTOR_KINDS = { glove: "GloVe", skipgram: "skip-gram" };
export type VectorKind = keyof typeof VECTOR_KINDS;

export const ARCHITECTURES = { crf: "CRF on vectors", m4: "CRF on M4 features", bilstm: "BiLSTM-CRF" };
export type Architecture = keyof typeof ARCHITECTURES;

export interface Variant {
  name: string;
  family: ModelFamily;
  architecture: Architecture;
  /** M4 reads these only through the clusters of its WE family. */
  vectors: VectorKind;
}

export const VARIANTS = {
  "crf-glove": { name: "CRF, GloVe", family: "crf", architecture: "crf", vectors: "glove" },
  "crf-skipgram": { name: "CRF, skip-gram", family: "crf", architecture: "crf", vectors: "skipgram" },
  "crf-m4": { name: "CRF, M4 features", family: "crf", architecture: "m4", vectors: "skipgram" },
  "bilstm-glove": { name: "BiLSTM-CRF, GloVe", family: "bilstm", architecture: "bilstm", vectors: "glove" },
  "bilstm-skipgram": { name: "BiLSTM-CRF, skip-gram", family: "bilstm", architecture: "bilstm", vectors: "skipgram" },
} satisfies Record<string, Variant>;
export type VariantId = keyof typeof VARIANTS;
export const VARIANT_IDS = Object.keys(VARIANTS) as VariantId[];

export function variantsOf(...families: ModelFamily[]): VariantId[] {
  return VARIANT_IDS.filter((id) => families.includes(VARIANTS[id].family));
}

/** Trained at the source; that model trained further at the target; trained at the target alone. */
export const STRATEGIES = ["direct", "refined", "local"] as const;
export type Strategy = (typeof STRATEGIES)[number];

/** `permuted` is the source's test set with the target's entity strings in it. */
export const TEST_SETS = ["source", "target", "permuted"] as const;
export type TestSet = (typeof TEST_SETS)[number];

export const ROLES = ["source", "target"] as const;
export type SiteRole = (typeof ROLES)[number];
