import { type FamilyCode, M4 } from "../../features/families.ts";

export const MODEL_FAMILIES = { crf: "CRF", bilstm: "BiLSTM-CRF", transformer: "Transformer" };
export type ModelFamily = keyof typeof MODEL_FAMILIES;

interface Traits {
  /** Its results depend on the seed, and by rounding on the device. */
  isNeural: boolean;
  /** It starts from a pretrained encoder. Such models have Table 3, and are what the claims set against the rest. */
  needsEncoder: boolean;
}

export const FAMILY_TRAITS: Record<ModelFamily, Traits> = {
  crf: { isNeural: false, needsEncoder: false },
  bilstm: { isNeural: true, needsEncoder: false },
  transformer: { isNeural: true, needsEncoder: true },
};

export const needsEncoder = (family: ModelFamily): boolean => FAMILY_TRAITS[family].needsEncoder;

export const VECTOR_KINDS = { glove: "GloVe", skipgram: "skip-gram" };
export type VectorKind = keyof typeof VECTOR_KINDS;

export const ARCHITECTURES = {
  crf: "CRF on vectors",
  m4: "CRF on word features (M4)",
  bilstm: "BiLSTM-CRF",
  transformer: "Transformer",
};
export type Learner = keyof typeof ARCHITECTURES;

/** How an encoder is prepared for fine-tuning. The last two go on from the clinical one, with this many new words. */
export type Recipe = "general" | "clinical" | "frequent" | "terms";
export const ADDED_WORDS = { frequent: 997, terms: 397 };

interface Variant {
  name: string;
  family: ModelFamily;
  architecture: Learner;
  /** M4 reads these only through the clusters of its WE family. */
  vectors?: VectorKind;
  recipe?: Recipe;
  /** Of a CRF. */
  features?: FamilyCode[];
}

const transformer = (name: string, recipe: Recipe): Variant => ({
  name: `Transformer, ${name}`,
  family: "transformer",
  architecture: "transformer",
  recipe,
});

const DEFINITIONS = {
  "crf-glove": { name: "CRF, GloVe", family: "crf", architecture: "crf", vectors: "glove", features: ["VEC"] },
  "crf-skipgram": {
    name: "CRF, skip-gram",
    family: "crf",
    architecture: "crf",
    vectors: "skipgram",
    features: ["VEC"],
  },
  "crf-m4": { name: "CRF, word features (M4)", family: "crf", architecture: "m4", vectors: "skipgram", features: M4 },
  "bilstm-glove": { name: "BiLSTM-CRF, GloVe", family: "bilstm", architecture: "bilstm", vectors: "glove" },
  "bilstm-skipgram": { name: "BiLSTM-CRF, skip-gram", family: "bilstm", architecture: "bilstm", vectors: "skipgram" },
  "bert-general": transformer("general", "general"),
  "bert-clinical": transformer("clinical", "clinical"),
  "bert-frequent": transformer("frequent words", "frequent"),
  "bert-terms": transformer("terms", "terms"),
} satisfies Record<string, Variant>;
export type VariantId = keyof typeof DEFINITIONS;
export const VARIANTS: Record<VariantId, Variant> = DEFINITIONS;
export const VARIANT_IDS = Object.keys(VARIANTS) as VariantId[];

/** What sets a variant apart within its family: "GloVe", say. */
export function variantDetail(id: VariantId): string {
  return VARIANTS[id].name.split(", ")[1];
}

/** Without `adapt`, the general encoder is the only transformer. */
type Adapting = { adapt: boolean };

export function variantsOf(families: readonly ModelFamily[], { adapt }: Adapting): VariantId[] {
  return VARIANT_IDS.filter((id) => {
    const { family, recipe = "general" } = VARIANTS[id];
    return families.includes(family) && (adapt || recipe === "general");
  });
}

/** Trained at the source; that model trained further at the target; trained at the target alone. */
export const STRATEGIES = ["direct", "refined", "local"] as const;
export type Strategy = (typeof STRATEGIES)[number];

/** As in the paper, only the last recipe of the transformer is repeated at the target. */
export const localTransformer = ({ adapt }: Adapting): VariantId => (adapt ? "bert-terms" : "bert-general");

export function hasLocal(id: VariantId, settings: Adapting): boolean {
  return !VARIANTS[id].recipe || id === localTransformer(settings);
}

/** Those that a curve may follow. A curve trains many models, so it leaves out the encoder that is not adapted. */
export const CURVE_VARIANTS = VARIANT_IDS.filter((id) => hasLocal(id, { adapt: true }));

/** `permuted` is the source's test set with the target's entity strings in it. */
export const TEST_SETS = ["source", "target", "permuted"] as const;
export type TestSet = (typeof TEST_SETS)[number];

export const ROLES = ["source", "target"] as const;
export type SiteRole = (typeof ROLES)[number];
