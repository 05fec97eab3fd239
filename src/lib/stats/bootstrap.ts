import { quantileSorted } from "d3-array";
import { getOrCreate, Interner, range } from "../core/collections.ts";
import { mean } from "../core/math.ts";
import { Random } from "../core/random.ts";

/** A statistic with its 95% interval. All are null where it is undefined. */
export interface Estimate {
  value: number | null;
  low: number | null;
  high: number | null;
}

/** A statistic of one replicate. Replicate 0 is the data as they are. */
export type Statistic = (replicate: number) => number | null;

export const REPLICATES = 1000;

const isDefined = (value: number | null): value is number => value !== null && !Number.isNaN(value);

/**
 * A seeded percentile bootstrap over units (patients, or documents). The draws are made once, so everything that is
 * resampled through one instance is paired.
 */
export class Bootstrap {
  /** [rows] */
  private readonly unitOf: number[];
  /** [units × (replicates + 1)]: how often each unit was drawn. */
  private readonly draws: Uint8Array;
  private readonly size: number;
  private readonly runDraws = new Map<number, number[][]>();
  private readonly seed: number;

  /** `units` names the unit of each row of the data. */
  constructor(units: readonly string[], seed: number, replicates = REPLICATES) {
    const names = new Interner();
    this.unitOf = units.map((unit) => names.add(unit));
    this.seed = seed;
    this.size = replicates + 1;
    const count = names.values.length;
    this.draws = new Uint8Array(count * this.size);
    const random = new Random(seed, "bootstrap");
    for (let unit = 0; unit < count; unit++) this.draws[unit * this.size] = 1;
    for (let replicate = 1; replicate < this.size; replicate++) {
      for (let i = 0; i < count; i++) this.draws[random.below(count) * this.size + replicate]++;
    }
  }

  /** The column totals of `counts` [rows × columns] in each replicate, as [columns][replicates + 1]. */
  totals(rows: ArrayLike<number>, counts: Int32Array, columns: number): Int32Array[] {
    const { draws, size } = this;
    return range(columns).map((column) => {
      const perUnit = new Int32Array(draws.length / size);
      for (let i = 0; i < rows.length; i++) perUnit[this.unitOf[rows[i]]] += counts[i * columns + column];
      const totals = new Int32Array(size);
      for (let unit = 0; unit < perUnit.length; unit++) {
        const count = perUnit[unit];
        if (count) for (let r = 0, at = unit * size; r < size; r++) totals[r] += count * draws[at + r];
      }
      return totals;
    });
  }

  /** The mean of one statistic per run, with the runs resampled too. Runs where it is undefined are left out. */
  overRuns(statistics: readonly Statistic[]): Statistic {
    const runs = statistics.length;
    const drawn = getOrCreate(this.runDraws, runs, () => {
      const random = new Random(this.seed, "runs");
      return range(this.size).map((replicate) => range(runs).map((run) => (replicate ? random.below(runs) : run)));
    });
    return (replicate) => mean(drawn[replicate].map((run) => statistics[run](replicate)).filter(isDefined));
  }

  estimate(statistic: Statistic): Estimate {
    const value = statistic(0);
    if (value === null) return { value, low: null, high: null };
    const values = range(this.size - 1).map((r) => statistic(r + 1));
    const sorted = [...new Float64Array(values.filter(isDefined)).sort()];
    return { value, low: quantileSorted(sorted, 0.025) ?? null, high: quantileSorted(sorted, 0.975) ?? null };
  }
}

export function difference(a: Statistic, b: Statistic): Statistic {
  return (replicate) => {
    const first = a(replicate);
    const second = b(replicate);
    return first === null || second === null ? null : first - second;
  };
}
