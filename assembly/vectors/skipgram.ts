import { exp4, FLOAT, multiplyAdd, VECTOR } from "../common/simd";

/** One true word and seven noise words, which is two SIMD vectors of scores. */
const TARGETS: usize = 8;
/** [TARGETS] The addresses of the current word's target vectors. */
const targets = memory.data(<i32>(TARGETS * FLOAT), 16);
/** [4] Step sizes pass through memory, or V8 moves the whole sigmoid into the loop that uses them. */
const steps = memory.data(<i32>VECTOR, 16);

let state: u32 = 0;

/** An integer in [0, bound), from the high bits of a linear congruential generator. */
function below(bound: i32): i32 {
  state = state * 1664525 + 1013904223;
  return <i32>((<u64>state * <u64>bound) >> 32);
}

function at(list: usize, index: i32): i32 {
  return load<i32>(list + <usize>index * FLOAT);
}

/** The sums of the lanes of a, b, c and d. */
function laneSums(a: v128, b: v128, c: v128, d: v128): v128 {
  const ab = f32x4.add(v128.shuffle<f32>(a, b, 0, 4, 1, 5), v128.shuffle<f32>(a, b, 2, 6, 3, 7));
  const cd = f32x4.add(v128.shuffle<f32>(c, d, 0, 4, 1, 5), v128.shuffle<f32>(c, d, 2, 6, 3, 7));
  return f32x4.add(v128.shuffle<f32>(ab, cd, 0, 1, 4, 5), v128.shuffle<f32>(ab, cd, 2, 3, 6, 7));
}

/** Moves the vector at `target` along x, and returns what it held. */
function nudge(target: usize, step: v128, x: v128): v128 {
  const before = v128.load(target);
  v128.store(target, multiplyAdd(before, step, x));
  return before;
}

/** For a word's vector x and four targets t: g = rate · (truth − σ(x·t)), x += Σ g·t, t += g·x. */
function learnFour(word: usize, four: usize, truth: v128, rowBytes: usize, rate: f32): void {
  const t0 = load<usize>(four);
  const t1 = load<usize>(four, FLOAT);
  const t2 = load<usize>(four, 2 * FLOAT);
  const t3 = load<usize>(four, 3 * FLOAT);
  let s0 = f32x4.splat(0);
  let s1 = s0;
  let s2 = s0;
  let s3 = s0;
  for (let i: usize = 0; i < rowBytes; i += VECTOR) {
    const x = v128.load(word + i);
    s0 = multiplyAdd(s0, x, v128.load(t0 + i));
    s1 = multiplyAdd(s1, x, v128.load(t1 + i));
    s2 = multiplyAdd(s2, x, v128.load(t2 + i));
    s3 = multiplyAdd(s3, x, v128.load(t3 + i));
  }
  const one = f32x4.splat(1);
  const scores = f32x4.pmin(f32x4.pmax(laneSums(s0, s1, s2, s3), f32x4.splat(-20)), f32x4.splat(20));
  const chances = f32x4.div(one, f32x4.add(one, exp4(f32x4.neg(scores))));
  v128.store(steps, f32x4.mul(f32x4.sub(truth, chances), f32x4.splat(rate)));
  const g0 = v128.load32_splat(steps);
  const g1 = v128.load32_splat(steps, FLOAT);
  const g2 = v128.load32_splat(steps, 2 * FLOAT);
  const g3 = v128.load32_splat(steps, 3 * FLOAT);
  for (let i: usize = 0; i < rowBytes; i += VECTOR) {
    const x = v128.load(word + i);
    let moved = multiplyAdd(x, g0, nudge(t0 + i, g0, x));
    moved = multiplyAdd(moved, g1, nudge(t1 + i, g1, x));
    moved = multiplyAdd(moved, g2, nudge(t2 + i, g2, x));
    v128.store(word + i, multiplyAdd(moved, g3, nudge(t3 + i, g3, x)));
  }
}

/**
 * One pass over ids[count], in which a negative id ends a sentence. Each word is predicted from its neighbours within
 * a random reach of up to `window`, and those neighbours share its noise words, drawn from noise[noiseCount].
 * `inputs` and `outputs` are [words × stride].
 */
export function skipGramPass(
  ids: usize,
  count: i32,
  window: i32,
  inputs: usize,
  outputs: usize,
  stride: i32,
  noise: usize,
  noiseCount: i32,
  rate: f32,
  seed: u32,
): void {
  const rowBytes = <usize>stride * FLOAT;
  state = seed;
  let sentenceStart = 0;
  for (let position = 0; position < count; position++) {
    const word = at(ids, position);
    if (word < 0) {
      sentenceStart = position + 1;
      continue;
    }
    store<usize>(targets, outputs + <usize>word * rowBytes);
    for (let k: usize = 1; k < TARGETS; k++) {
      store<usize>(targets + k * FLOAT, outputs + <usize>at(noise, below(noiseCount)) * rowBytes);
    }
    const reach = 1 + below(window);
    const last = min(position + reach, count - 1);
    for (let near = max(position - reach, sentenceStart); near <= last && at(ids, near) >= 0; near++) {
      if (near === position) continue;
      const neighbour = inputs + <usize>at(ids, near) * rowBytes;
      learnFour(neighbour, targets, f32x4(1, 0, 0, 0), rowBytes, rate);
      learnFour(neighbour, targets + VECTOR, f32x4.splat(0), rowBytes, rate);
    }
  }
}
