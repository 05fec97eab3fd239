import { sum } from "../../core/math.ts";
import type { Document } from "../../corpus/corpus.ts";
import { scoresOf } from "../../scoring/counts.ts";
import type { ResampledCounts } from "../../scoring/resampled.ts";
import type { ModelFamily } from "../portability/models.ts";
import { estimateRow } from "../rows.ts";
import { type Findings, type Plan, rounded } from "../study.ts";
import { type MatrixColumn, matrixPlan } from "./scorer.ts";
import type { LocalSite, TransferSetup } from "./setup.ts";
import type { RemoteSite } from "./sites.ts";
import { LEFT_OUT, POOLED } from "./trials.ts";

/** A model of one site, tested at one. */
export type Move = { model: ModelFamily; source: string; target: string };
type Scored = Record<"precision" | "recall" | "f1" | "low" | "high", number | null>;
export type MatrixRow = Move & Scored;

/** A remote site has no training set. */
export type SiteRow = { site: string } & Record<`training_${"documents" | "entities"}`, number | null> &
  Record<`test_${"documents" | "entities"}`, number>;

export interface MatrixFindings extends Findings {
  rows: MatrixRow[];
  /** The same for each label, where there are several. */
  labels: (Move & { label: string } & Scored)[];
  sites: SiteRow[];
}

function scored({ bootstrap }: MatrixColumn, counts: ResampledCounts, labels?: number[]): Scored {
  const { precision, recall } = scoresOf(counts.pooled(0, labels));
  const { value: f1, low, high } = estimateRow(bootstrap.estimate(counts.micro("f1", labels)));
  return { precision: rounded(precision), recall: rounded(recall), f1, low, high };
}

const entitiesIn = (documents: Document[]): number => sum(documents.map(({ spans }) => spans.length));

function siteRow(site: LocalSite | RemoteSite, model: ModelFamily): SiteRow {
  const train = "test" in site ? site.training[model].train.value : undefined;
  const [test_documents, test_entities] =
    "test" in site
      ? [site.test.value.length, entitiesIn(site.test.value)]
      : [site.counts.documents, sum(site.counts.counts.map(([tp, , fn]) => tp + fn))];
  return {
    site: site.name,
    training_documents: train ? train.length : null,
    training_entities: train ? entitiesIn(train) : null,
    ...{ test_documents, test_entities },
  };
}

export function planMatrix(setup: TransferSetup): Plan<MatrixFindings> {
  const { models, local, sites, labels } = setup;
  const sources = [...local.map(({ name }) => name), POOLED, LEFT_OUT];
  return matrixPlan(setup, (columns) => {
    const cells = models.flatMap((model) =>
      sources.flatMap((source) =>
        columns.flatMap((column) => {
          const counts = column.model === model && column.counts.get(source);
          return counts ? { move: { model, source, target: column.target.name }, column, counts } : [];
        }),
      ),
    );
    return {
      rows: cells.map(({ move, column, counts }) => ({ ...move, ...scored(column, counts) })),
      labels: cells.flatMap(({ move, column, counts }) =>
        labels.length > 1 && "test" in column.target
          ? labels.map((label, i) => ({ ...move, label, ...scored(column, counts, [i]) }))
          : [],
      ),
      sites: sites.map((site) => siteRow(site, models[0])),
      notes: [],
    };
  });
}
