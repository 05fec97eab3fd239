import { FLOAT, multiplyAdd, VECTOR } from "../common/simd";
import { flushed } from "./elements";

/**
 * With g = scale · gradient: m = β₁m + (1 − β₁)g, v = β₂v + (1 − β₂)g², w = keep · w − rate · m / (√v + ε). The
 * gradient is left at zero. The caller folds bias correction into `rate` and `epsilon`.
 */
export function adam(
  weights: usize,
  gradients: usize,
  means: usize,
  squares: usize,
  count: i32,
  scale: f32,
  rate: f32,
  beta1: f32,
  beta2: f32,
  epsilon: f32,
  keep: f32,
): void {
  for (let i: usize = 0; i < <usize>count * FLOAT; i += VECTOR) {
    const g = flushed(f32x4.mul(v128.load(gradients + i), f32x4.splat(scale)), 1e-15);
    const oldMean = v128.load(means + i);
    const oldSquare = v128.load(squares + i);
    const m = flushed(multiplyAdd(oldMean, f32x4.splat(1 - beta1), f32x4.sub(g, oldMean)), 1e-20);
    const v = flushed(multiplyAdd(oldSquare, f32x4.splat(1 - beta2), f32x4.sub(f32x4.mul(g, g), oldSquare)), 1e-26);
    const step = f32x4.div(m, f32x4.add(f32x4.sqrt(v), f32x4.splat(epsilon)));
    const kept = f32x4.mul(v128.load(weights + i), f32x4.splat(keep));
    v128.store(weights + i, multiplyAdd(kept, f32x4.splat(-rate), step));
    v128.store(means + i, m);
    v128.store(squares + i, v);
    v128.store(gradients + i, f32x4.splat(0));
  }
}
