// Checks of the papers' printed figures against one another. None involves a result of ours.

import { groupBy } from "../core/collections.ts";
import { mean, sum } from "../core/math.ts";
import { PUBLISHED_COMBINED, PUBLISHED_FAMILIES, PUBLISHED_REPORTS } from "./deid/published.ts";
import {
  PUBLISHED_DISCUSSION,
  PUBLISHED_ENTITIES,
  PUBLISHED_PERMUTATION,
  PUBLISHED_RECIPES,
  PUBLISHED_SIMILARITY,
  PUBLISHED_TRANSFER,
} from "./portability/published.ts";
import { MACRO, MATCHES, MICRO } from "./rows.ts";

/** A printed value, and what other printed values make it. */
export interface Recomputed {
  label: string;
  /** The column or the quantity. */
  where: string;
  printed: number;
  computed: number;
  /** Whether rounding can account for the difference. */
  agrees: boolean;
}

const SCORES = [...PUBLISHED_TRANSFER, ...PUBLISHED_RECIPES];
const EPSILON = 1e-9;

function recomputed(label: string, where: string, printed: number, computed: number, slack: number): Recomputed {
  return { label, where, printed, computed, agrees: Math.abs(printed - computed) <= slack + EPSILON };
}

function scoreOf(model: string, strategy: string, label: string, match: number): number {
  const row = SCORES.find((each) => each.model === model && each.strategy === strategy && each.label === label);
  return row?.f1[match] ?? Number.NaN;
}

/** Zhou's Table 4: each change, against the permuted F1 less the refined model's at Mayo. Three values are rounded. */
export function permutationChanges(): Recomputed[] {
  return PUBLISHED_PERMUTATION.flatMap(({ label, model, f1, change }) =>
    MATCHES.map((match, i) => {
      const refined = scoreOf(model.startsWith("CancerBERT") ? model : `${model}, GloVe`, "refined", label, i);
      return recomputed(label, `${model}, ${match}`, change[i], f1[i] - refined, 0.0015);
    }),
  );
}

/** Zhou's Table 3: each macro average, against the mean of its eight rows. */
export function macroAverages(): Recomputed[] {
  return [...groupBy(PUBLISHED_RECIPES, ({ model, strategy }) => `${model}, ${strategy}`)].flatMap(([column, rows]) =>
    MATCHES.map((match, i) => {
      const labels = rows.filter(({ label }) => label !== MACRO && label !== MICRO);
      const printed = scoreOf(rows[0].model, rows[0].strategy, MACRO, i);
      return recomputed(MACRO, `${column}, ${match}`, printed, mean(labels.map(({ f1 }) => f1[i])) ?? 0, 0.001);
    }),
  );
}

/** Zhou's Table 2: each starred value, against the highest on its line. */
export function stars(): Recomputed[] {
  return [...groupBy(PUBLISHED_TRANSFER, ({ label }) => label)].flatMap(([label, rows]) =>
    MATCHES.flatMap((match, i) => {
      const highest = Math.max(...rows.map(({ f1 }) => f1[i]));
      return rows
        .filter(({ starred }) => starred[i])
        .map(({ model, strategy, f1 }) => recomputed(label, `${model}, ${strategy}, ${match}`, f1[i], highest, 0));
    }),
  );
}

/** Paul's Figure 2 and Table 2: each F1, against the harmonic means that its rounded precision and recall allow. */
export function harmonicMeans(): Recomputed[] {
  const half = 0.005;
  const harmonic = (a: number, b: number): number => (a > 0 && b > 0 ? (2 * a * b) / (a + b) : 0);
  return [...PUBLISHED_FAMILIES, ...PUBLISHED_COMBINED].flatMap(({ type, model, label, precision, recall, f1 }) => {
    if (precision === null) return [];
    const [low, computed, high] = [-half, 0, half].map((shift) => harmonic(precision + shift, recall + shift));
    const agrees = f1 >= low - half - EPSILON && f1 <= high + half + EPSILON;
    return { label, where: `${type}, ${model}`, printed: f1, computed, agrees };
  });
}

/** Figures in the papers' text, against their tables. */
export function statedFigures(): Recomputed[] {
  const gain = (family: string, ...models: string[]): Recomputed => {
    const gains = models.map((model) => scoreOf(model, "refined", MICRO, 0) - scoreOf(model, "direct", MICRO, 0));
    const name = models[0].split(/,| \d/)[0];
    const stated = PUBLISHED_DISCUSSION.gains[family] ?? 0;
    return recomputed("Zhou", `Gain from refinement, ${name}`, stated, mean(gains) ?? 0, 0.0015);
  };
  const total = (field: "source_unique" | "target_unique"): number => sum(PUBLISHED_ENTITIES.map((row) => row[field]));
  const similarity = mean(PUBLISHED_ENTITIES.map((row) => row.similarity)) ?? 0;
  return [
    recomputed("Paul", "Reports in all", 10_239, sum(PUBLISHED_REPORTS.values()), 0),
    recomputed("Zhou", "Unique terms at UMN", 673, total("source_unique"), 0),
    recomputed("Zhou", "Unique terms at Mayo", 592, total("target_unique"), 0),
    recomputed("Zhou", "Mean similarity of the labels", PUBLISHED_SIMILARITY.label_mean, similarity, 0.0001),
    gain("crf", "CRF, GloVe", "CRF, word2vec"),
    gain("bilstm", "BiLSTM-CRF, GloVe", "BiLSTM-CRF, word2vec"),
    gain("transformer", "CancerBERT 997", "CancerBERT 397"),
  ];
}
