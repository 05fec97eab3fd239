// Math.exp and Math.log may differ between engines in the last bit. These use only IEEE arithmetic, so whatever is
// built on them gives the same bits everywhere.

const bits = new DataView(new ArrayBuffer(8));
const TWO_TO_52 = 4503599627370496;

export function log(x: number): number {
  if (!(x > 0) || x === Infinity) return Math.log(x);
  if (x < 1e-300) return log(x * TWO_TO_52) - 52 * Math.LN2;
  bits.setFloat64(0, x);
  const high = bits.getUint32(0);
  let exponent = (high >>> 20) - 1023;
  bits.setUint32(0, (high & 0xfffff) | 0x3ff00000);
  let mantissa = bits.getFloat64(0);
  if (mantissa > Math.SQRT2) {
    mantissa /= 2;
    exponent++;
  }
  // log m = 2 (z + z³/3 + z⁵/5 + …), with z = (m − 1) / (m + 1)
  const z = (mantissa - 1) / (mantissa + 1);
  let series = 0;
  for (let k = 21; k >= 1; k -= 2) series = series * z * z + 1 / k;
  return 2 * z * series + exponent * Math.LN2;
}

export function exp(x: number): number {
  if (Number.isNaN(x)) return x;
  if (x > 709) return Infinity;
  if (x < -708) return 0;
  const exponent = Math.round(x / Math.LN2);
  const rest = x - exponent * Math.LN2;
  let series = 1;
  for (let k = 13; k >= 1; k--) series = 1 + (series * rest) / k;
  bits.setUint32(0, (exponent + 1023) << 20);
  bits.setUint32(4, 0);
  return series * bits.getFloat64(0);
}

export function sum(values: Iterable<number>): number {
  let total = 0;
  for (const value of values) total += value;
  return total;
}

export function dot(a: ArrayLike<number>, b: ArrayLike<number>): number {
  let total = 0;
  for (let i = 0; i < a.length; i++) total += a[i] * b[i];
  return total;
}

/** The mean, or null when there is nothing to average. */
export function mean(values: readonly number[]): number | null {
  return values.length ? sum(values) / values.length : null;
}

/** A ratio, or null when the denominator is zero. */
export function ratio(numerator: number, denominator: number): number | null {
  return denominator ? numerator / denominator : null;
}
