import { listed } from "../../core/wording.ts";
import { FEWEST_UNITS } from "../../scoring/comparison.ts";
import { difference } from "../../stats/bootstrap.ts";
import { type WithInterval, withInterval } from "../rows.ts";
import { leadOver, UNDEFINED } from "../statistics.ts";
import { type Findings, notesOf, type Plan, rounded } from "../study.ts";
import type { Move } from "./matrix.ts";
import { type MatrixColumn, matrixPlan } from "./scorer.ts";
import type { TransferSetup } from "./setup.ts";
import { isSiteName, LEFT_OUT, POOLED } from "./trials.ts";

/** `lead` is over the best of the other sources. A source is `best` if that is beyond doubt, and `close` if it may be. */
export type SourceRow = Move & { f1: number | null } & WithInterval<"lead"> & Record<"best" | "close", boolean>;

/** The gain of the leave-one-out model over the best single source, and of the pooled model over the site's own. */
export type PoolingRow = Omit<Move, "source"> & WithInterval<"left_out_gain"> & WithInterval<"pooled_gain">;

export interface SourceFindings extends Findings {
  rows: SourceRow[];
  pooling: PoolingRow[];
}

const candidatesOf = ({ counts, target }: MatrixColumn): string[] =>
  [...counts.keys()].filter((source) => isSiteName(source) && source !== target.name);

function sourceRows(column: MatrixColumn): SourceRow[] {
  const { model, target, bootstrap, units, counts } = column;
  const sources = candidatesOf(column);
  const scores = sources.map((source) => counts.get(source)?.micro() ?? UNDEFINED);
  return sources.map((source, i) => {
    const lead = bootstrap.estimate(leadOver(scores[i], scores.toSpliced(i, 1)));
    const isTrusted = units >= FEWEST_UNITS;
    return {
      ...{ model, target: target.name, source, f1: rounded(scores[i](0)), ...withInterval("lead", lead) },
      best: isTrusted && (lead.low ?? 0) > 0,
      close: !isTrusted || (lead.high ?? 0) >= 0,
    };
  });
}

function poolingRow(column: MatrixColumn): PoolingRow {
  const { model, target, bootstrap, counts } = column;
  const [own, pooled, leftOut, ...others] = [target.name, POOLED, LEFT_OUT, ...candidatesOf(column)].map(
    (source) => counts.get(source)?.micro() ?? UNDEFINED,
  );
  return {
    ...{ model, target: target.name },
    // With one other site, leaving this one out gives that site's own model.
    ...withInterval("left_out_gain", bootstrap.estimate(others.length > 1 ? leadOver(leftOut, others) : UNDEFINED)),
    ...withInterval("pooled_gain", bootstrap.estimate(difference(pooled, own))),
  };
}

export function planSources(setup: TransferSetup): Plan<SourceFindings> {
  return matrixPlan(setup, (columns) => {
    const few = columns.filter(({ model, units }) => model === setup.models[0] && units < FEWEST_UNITS);
    return {
      rows: columns.flatMap(sourceRows),
      pooling: columns.map(poolingRow),
      notes: notesOf(
        few.length &&
          `At ${listed(few.map(({ target }) => target.name))}, under ${FEWEST_UNITS} test patients or documents hold an entity. ` +
            "Intervals from so few cannot be trusted, so no source is named the best there.",
      ),
    };
  });
}
