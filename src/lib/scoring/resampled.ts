import { range } from "../core/collections.ts";
import type { Document } from "../corpus/corpus.ts";
import { Bootstrap, type Statistic } from "../stats/bootstrap.ts";
import { addCounts, type Counts, FN, FP, type Metric, macroOf, scoresOf, TP } from "./counts.ts";

/** Names each document's patient, or the document itself where no patient is known. */
export function unitsOf(documents: readonly Document[]): string[] {
  return documents.map(({ patient }, position) => (patient === undefined ? `${position}` : `patient ${patient}`));
}

export function documentBootstrap(documents: readonly Document[], seed: number): Bootstrap {
  return new Bootstrap(unitsOf(documents), seed);
}

/** One model's counts per label, in every replicate of a bootstrap. */
export class ResampledCounts {
  private readonly totals: Int32Array[];
  private readonly labels: number[];
  /** The labels that have gold spans, over which macro averages run. */
  readonly present: number[];

  /** `counts` comes from `countMatches`, and `rows` gives each of its documents' place in the bootstrap. */
  constructor(bootstrap: Bootstrap, rows: ArrayLike<number>, counts: Int32Array, labels: number) {
    this.totals = bootstrap.totals(rows, counts, labels * 3);
    this.labels = range(labels);
    this.present = this.labels.filter((label) => this.counts(label).tp + this.counts(label).fn > 0);
  }

  counts(label: number, replicate = 0): Counts {
    const cell = (position: number): number => this.totals[label * 3 + position][replicate];
    return { tp: cell(TP), fp: cell(FP), fn: cell(FN) };
  }

  pooled(replicate = 0, labels = this.labels): Counts {
    return addCounts(labels.map((label) => this.counts(label, replicate)));
  }

  label(label: number, metric: Metric = "f1"): Statistic {
    return (replicate) => scoresOf(this.counts(label, replicate))[metric];
  }

  micro(metric: Metric = "f1", labels = this.labels): Statistic {
    return (replicate) => scoresOf(this.pooled(replicate, labels))[metric];
  }

  /**
   * Where a replicate happens to draw no entity of a rare label, that label keeps its observed score. Leaving it out, or
   * counting it as 0, would push the interval off the estimate.
   */
  macro(metric: Metric = "f1", labels = this.present): Statistic {
    const scored = labels.filter((label) => this.present.includes(label));
    return (replicate) => {
      const drawn = scored.map((label) => this.counts(label, replicate));
      const kept = drawn.map((counts, i) => (counts.tp + counts.fn > 0 ? counts : this.counts(scored[i])));
      return macroOf(kept, metric);
    };
  }
}
