import { dot, exp, log, sum } from "../core/math.ts";

interface Correlation {
  r: number;
  n: number;
  /** Fisher's 95% interval. It needs four pairs. */
  interval: { low: number; high: number } | null;
}

const NORMAL_975 = 1.959963984540054;

/** Pearson's correlation. Null when either side is constant, as it is with fewer than two pairs. */
export function pearson(xs: readonly number[], ys: readonly number[]): Correlation | null {
  if (xs.length !== ys.length) throw new RangeError(`Cannot pair ${xs.length} values with ${ys.length}.`);
  if ([xs, ys].some((values) => values.every((value) => value === values[0]))) return null;
  const [dx, dy] = [centred(xs), centred(ys)];
  const r = Math.max(-1, Math.min(1, dot(dx, dy) / Math.sqrt(dot(dx, dx) * dot(dy, dy))));
  return { r, n: xs.length, interval: fisherInterval(r, xs.length) };
}

function fisherInterval(r: number, n: number): Correlation["interval"] {
  if (n < 4) return null;
  const z = log((1 + r) / (1 - r)) / 2;
  const margin = NORMAL_975 / Math.sqrt(n - 3);
  return { low: tanh(z - margin), high: tanh(z + margin) };
}

function tanh(z: number): number {
  return 1 - 2 / (exp(2 * z) + 1);
}

function centred(values: readonly number[]): number[] {
  const centre = sum(values) / values.length;
  return values.map((value) => value - centre);
}
