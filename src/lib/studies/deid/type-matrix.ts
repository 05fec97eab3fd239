import { sum } from "../../core/math.ts";
import type { Bootstrap, Statistic } from "../../stats/bootstrap.ts";
import { type Change, changeOf, type ScoreColumns, scoreColumns } from "../rows.ts";
import { meanOf, UNDEFINED } from "../statistics.ts";
import { type Findings, type Plan, rounded } from "../study.ts";
import { type TypeModel, typeModels } from "./across-types.ts";
import { chosenFamilies, sampleOf } from "./chosen.ts";
import { modelName } from "./experiments.ts";
import { foldPlan } from "./scorer.ts";
import type { DeidSetup } from "./setup.ts";

/** Micro F1 of a type's own model, the mean of the other types' models, and the second less the first. */
type Move = { own_f1: number | null; others_f1: number | null } & Change;

export interface TypeMatrixFindings extends Findings {
  /** Micro scores. `change` is from the F1 of the tested type's own model. */
  rows: ({ trained_on: string; tested_on: string } & ScoreColumns & Change)[];
  /** Training sizes are means over the folds. */
  sizes: { type: string; training_reports: number; training_entities: number; test_reports: number }[];
  moves: ({ tested_on: string } & Move)[];
  /** The means over the tested types. */
  overall: ({ model: string } & Move)[];
}

function moveOf(bootstrap: Bootstrap, own: Statistic, others: Statistic): Move {
  return { own_f1: rounded(own(0)), others_f1: rounded(others(0)), ...changeOf(bootstrap, others, own) };
}

function sizesOf(setup: DeidSetup, { type, rows, training }: TypeModel): TypeMatrixFindings["sizes"][number] {
  const { group } = sampleOf(setup);
  const entities = training.flat().map((position) => group.documents.value[position].spans.length);
  return {
    type,
    training_reports: Math.round(entities.length / training.length),
    training_entities: Math.round(sum(entities) / training.length),
    test_reports: group.rows.filter((row) => rows.has(row)).length,
  };
}

/** The chosen families, trained on one report type and tested on each. */
export function planTypeMatrix(setup: DeidSetup): Plan<TypeMatrixFindings> {
  const { models, notes } = typeModels(setup);
  const sizes = models.map((model) => sizesOf(setup, model));
  return foldPlan(setup, models, (scorer, { complete }) => {
    const { bootstrap } = scorer;
    // [trained on][tested on], and empty for a type whose models are unfinished.
    const matrix = models.map(({ trials }) => models.flatMap(({ rows }) => scorer.pool(trials, rows)?.counts ?? []));
    const f1 = (i: number, j: number): Statistic => matrix[i][j]?.micro() ?? UNDEFINED;
    const rows = matrix.flatMap((line, i) =>
      line.map((counts, j) => ({
        trained_on: models[i].type,
        tested_on: models[j].type,
        ...scoreColumns(counts.pooled(), bootstrap.estimate(f1(i, j))),
        ...changeOf(bootstrap, f1(i, j), f1(j, j)),
      })),
    );
    if (!complete || !models.length) return { rows, sizes, moves: [], overall: [], notes };
    const own = models.map((_, j) => f1(j, j));
    const others = models.map((_, j) => meanOf(models.flatMap((_, i) => (i === j ? [] : f1(i, j)))));
    // A type without entities has no F1 worth averaging.
    const scored = (_: Statistic, j: number): boolean => Boolean(matrix[j][j]?.present.length);
    const overall = moveOf(bootstrap, meanOf(own.filter(scored)), meanOf(others.filter(scored)));
    return {
      rows,
      sizes,
      moves: models.map(({ type }, j) => ({ tested_on: type, ...moveOf(bootstrap, own[j], others[j]) })),
      overall: [{ model: modelName(chosenFamilies(setup)), ...overall }],
      notes,
    };
  });
}
