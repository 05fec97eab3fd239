// Misses come in bursts: a name is missed wherever it stands, and an odd note fails as a whole. So the bounds are Fay
// and Feuer's gamma limits for a sum of weighted counts, with each patient's misses as one count.
import jStat from "jstat";
import { sum } from "../core/math.ts";

/** The identifying tokens of one patient, or of one document that names none. */
export interface Cluster {
  tokens: number;
  missed: number;
}

/** Where few or none were missed, the next burst is still taken to be an identifier, or this share of a patient's. */
const LEAST_BURST = { tokens: 3, share: 0.1 };

interface Sample {
  /** 2 where the bound is for a second sample of the same size, which varies as much again. */
  spread?: number;
  /** As if there were this many times the clusters. */
  times?: number;
}

/** The recall that is exceeded with this confidence. Under one half, that makes it an upper bound. */
export function recallBound(
  all: readonly Cluster[],
  confidence: number,
  { spread = 1, times = 1 }: Sample = {},
): number {
  const clusters = all.filter(({ tokens }) => tokens > 0);
  if (clusters.length < 2) return Number(confidence < 0.5);
  const total = sum(clusters.map(({ tokens }) => tokens));
  // The gamma distribution suits the rarer outcome.
  const countsMisses = 2 * sum(clusters.map(({ missed }) => missed)) <= total;
  const counts = clusters.map(({ tokens, missed }) => (countsMisses ? missed : tokens - missed));
  const level = countsMisses ? confidence : 1 - confidence;
  const [count, size] = [sum(counts), total / clusters.length];
  const scatter = sum(clusters.map(({ tokens }, i) => (counts[i] - (count / total) * tokens) ** 2));
  const least = Math.max(Math.min(size, LEAST_BURST.tokens), LEAST_BURST.share * size);
  // The upper limit allows for one more burst as large as the largest.
  const burst = level > 0.5 ? counts.reduce((most, each) => Math.max(most, each), least) : 0;
  const mean = times * count + burst;
  const variance =
    spread *
    (times * Math.max(scatter * inflation(times * clusters.length, level), count * (1 - count / total)) + burst ** 2);
  const share = mean && Math.min(1, jStat.gamma.inv(level, mean ** 2 / variance, variance / mean) / (times * total));
  return countsMisses ? 1 - share : share;
}

/** For a variance that is itself estimated, from so many clusters. */
function inflation(clusters: number, level: number): number {
  return (clusters / (clusters - 1)) * (jStat.studentt.inv(level, clusters - 1) / jStat.normal.inv(level, 0, 1)) ** 2;
}

/** At 95%. */
export function recallInterval(clusters: readonly Cluster[]): [low: number, high: number] {
  return [recallBound(clusters, 0.975), recallBound(clusters, 0.025)];
}
