import { MACRO, MATCHES, MICRO } from "../rows.ts";
import type { Row } from "../study.ts";
import values from "./published.json" with { type: "json" };

export const ZHOU = {
  name: "Zhou et al.",
  citation:
    "Zhou, Wang, Wang, Sun, Blaes, Liu and Zhang. A Cross-institutional Evaluation on Breast Cancer Phenotyping NLP " +
    "Algorithms on Electronic Health Records.",
  caveat:
    "Published values are from Zhou et al., read from a machine-made, undated text copy that may be a preprint. They " +
    "were measured on other data with other vectors and encoders, so no difference is taken between theirs and ours.",
};

/** Strict, then lenient. */
export type Pair<T = number> = [T, T];

const labelOf = (entity: string): string => (entity === "macro" ? MACRO : entity === "micro" ? MICRO : entity);

/** UMN, which is the paper's source, and then Mayo. */
export const PUBLISHED_CORPORA = values.corpora;

export const PUBLISHED_ENTITIES = (values.entities as [string, number, number, number, number, number][]).map(
  ([label, source_mentions, source_unique, target_mentions, target_unique, similarity]) => ({
    label,
    source_mentions,
    source_unique,
    target_mentions,
    target_unique,
    similarity,
  }),
);

export const PUBLISHED_SIMILARITY = { label_mean: 0.9088, whole_text: 0.5411 };

const NAMES: Record<string, string> = {
  crf: "CRF",
  bilstm_crf: "BiLSTM-CRF",
  bert_large: "BERT-large",
  bluebert: "BlueBERT",
  cancerbert_997: "CancerBERT 997",
  cancerbert_397: "CancerBERT 397",
  glove: "GloVe",
  word2vec: "word2vec",
};

export const PUBLISHED_TRANSFER = (values.table2 as [string, string, string, string, ...Pair, ...Pair][]).map(
  ([entity, model, vectors, training, strict, lenient, ...stars]) => ({
    label: labelOf(entity),
    model: `${NAMES[model]}, ${NAMES[vectors]}`,
    strategy: training === "umn" ? "direct" : "refined",
    f1: [strict, lenient] as Pair,
    starred: stars.map(Boolean) as Pair<boolean>,
  }),
);

const STRATEGY_OF: Record<string, string> = { umn: "direct", mc_refined: "refined", mc_only: "local" };

export const PUBLISHED_RECIPES = (values.table3 as [string, string, string, ...Pair, ...Pair][]).map(
  ([entity, model, training, strict, lenient, ...stars]) => ({
    label: labelOf(entity),
    model: NAMES[model],
    strategy: STRATEGY_OF[training],
    f1: [strict, lenient] as Pair,
    starred: stars.map(Boolean) as Pair<boolean>,
  }),
);

export const PUBLISHED_PERMUTATION = (values.table4 as [string, string, ...Pair, ...Pair, ...Pair][]).map(
  ([entity, model, ...numbers]) => ({
    label: labelOf(entity),
    model: NAMES[model],
    f1: numbers.slice(0, 2) as Pair,
    change: numbers.slice(2, 4) as Pair,
    starred: numbers.slice(4).map(Boolean) as Pair<boolean>,
  }),
);

/** From the text of the Discussion. */
export const PUBLISHED_DISCUSSION = {
  density: { source: 2.1, target: 3.7 },
  gains: { crf: 0.078, bilstm: 0.092, transformer: 0.067 } as Record<string, number | undefined>,
  /** Of the best refined model, and of the local transformer. */
  found: {
    "crf refined": 31.1,
    "bilstm refined": 34.0,
    "transformer refined": 36.6,
    "transformer local": 37.1,
  } as Record<string, number | undefined>,
  correlations: { crf: -0.678, bilstm: -0.345, transformer: -0.712 },
};

export const DISCUSSION_ROWS: Row[] = Object.entries(PUBLISHED_DISCUSSION).flatMap(([quantity, figures]) =>
  Object.entries(figures).map(([of, value = null]) => ({ quantity, of, value })),
);

/** A row for each half of the pairs, as our own findings have. */
export function byMatch(rows: readonly Record<string, string | Pair<number | boolean>>[]): Row[] {
  return rows.flatMap((row) =>
    MATCHES.map((match, i) => {
      const fields = Object.entries(row).map(([field, value]) => [field, Array.isArray(value) ? value[i] : value]);
      return { match, ...Object.fromEntries(fields) };
    }),
  );
}
