import { matmul } from "../common/matrix";
import { FLOAT } from "../common/simd";

// Every matrix here has `tags` columns, in rows padded to whole SIMD vectors. Transitions are [(tags + 2) × tags]: from
// each tag, then from the start of a sentence, then to its end. Potentials are their exponentials.

/** Scores are cut off this far down, which keeps products of their exponentials from turning denormal. */
const LOWEST_SCORE: f32 = -35;
const LEAST_GRADIENT: f32 = 1e-12;

function strideOf(tags: i32): i32 {
  return (tags + 3) & ~3;
}

function rowOf(matrix: usize, row: i32, tags: i32): usize {
  return matrix + <usize>(row * strideOf(tags)) * FLOAT;
}

function get(row: usize, tag: i32): f32 {
  return load<f32>(row + <usize>tag * FLOAT);
}

function put(row: usize, tag: i32, value: f32): void {
  store<f32>(row + <usize>tag * FLOAT, value);
}

function add(row: usize, tag: i32, value: f32): void {
  put(row, tag, get(row, tag) + value);
}

function tagAt(path: usize, position: i32): i32 {
  return load<i32>(path + <usize>position * FLOAT);
}

function boundedExp(score: f32): f32 {
  return Mathf.exp(max(score, LOWEST_SCORE));
}

export function crfPotentials(potentials: usize, transitions: usize, tags: i32): void {
  for (let from = 0; from < tags + 2; from++) {
    for (let to = 0; to < tags; to++) {
      put(rowOf(potentials, from, tags), to, boundedExp(get(rowOf(transitions, from, tags), to)));
    }
  }
}

function pathScore(emissions: usize, transitions: usize, path: usize, length: i32, tags: i32): f64 {
  let score: f64 = 0;
  let last = tags;
  for (let t = 0; t < length; t++) {
    const tag = tagAt(path, t);
    score += <f64>get(rowOf(transitions, last, tags), tag) + <f64>get(rowOf(emissions, t, tags), tag);
    last = tag;
  }
  return score + <f64>get(rowOf(transitions, tags + 1, tags), last);
}

/**
 * The negative log-likelihood of one sentence's gold path. Fills factors and (zeroed) alphas, both [length × tags],
 * so that αₜ = (αₜ₋₁ · P) ∘ factorₜ sums to one.
 */
export function crfForward(
  emissions: usize,
  transitions: usize,
  potentials: usize,
  gold: usize,
  factors: usize,
  alphas: usize,
  length: i32,
  tags: i32,
): f64 {
  const stride = strideOf(tags);
  let logTotal: f64 = 0;
  for (let t = 0; t < length; t++) {
    const scores = rowOf(emissions, t, tags);
    const factor = rowOf(factors, t, tags);
    const alpha = rowOf(alphas, t, tags);
    if (t === 0) memory.copy(alpha, rowOf(potentials, tags, tags), <usize>stride * FLOAT);
    else matmul(rowOf(alphas, t - 1, tags), stride, 1, potentials, alpha, 1, tags, stride);
    let highest = get(scores, 0);
    for (let tag = 1; tag < tags; tag++) if (get(scores, tag) > highest) highest = get(scores, tag);
    let total: f32 = 0;
    for (let tag = 0; tag < tags; tag++) {
      const ending: f32 = t === length - 1 ? get(rowOf(potentials, tags + 1, tags), tag) : 1;
      put(factor, tag, boundedExp(get(scores, tag) - highest) * ending);
      total += get(alpha, tag) * get(factor, tag);
    }
    for (let tag = 0; tag < tags; tag++) {
      put(factor, tag, get(factor, tag) / total);
      put(alpha, tag, get(alpha, tag) * get(factor, tag));
    }
    logTotal += Math.log(<f64>total) + <f64>highest;
  }
  return logTotal - pathScore(emissions, transitions, gold, length, tags);
}

/**
 * Adds `weight` × (expected − gold counts) to the gradients, but for the expected counts of tag pairs: those are summed
 * in pairs[tags × tags] for `crfAddPairs`. βₜ₋₁ = (factorₜ ∘ βₜ) · Pᵀ, with `reversed` as Pᵀ and `beta` one spare row.
 * The factors are overwritten.
 */
export function crfBackward(
  emissionGradients: usize,
  transitionGradients: usize,
  pairs: usize,
  reversed: usize,
  gold: usize,
  factors: usize,
  alphas: usize,
  beta: usize,
  length: i32,
  tags: i32,
  weight: f32,
): void {
  const stride = strideOf(tags);
  for (let tag = 0; tag < tags; tag++) put(beta, tag, weight);
  for (let t = length - 1; t >= 0; t--) {
    const factor = rowOf(factors, t, tags);
    const truth = tagAt(gold, t);
    for (let tag = 0; tag < tags; tag++) {
      const excess = get(rowOf(alphas, t, tags), tag) * get(beta, tag) - (tag === truth ? weight : 0);
      put(factor, tag, get(factor, tag) * get(beta, tag));
      put(beta, tag, 0);
      if (abs(excess) < LEAST_GRADIENT) continue;
      add(rowOf(emissionGradients, t, tags), tag, excess);
      if (t === 0) add(rowOf(transitionGradients, tags, tags), tag, excess);
      if (t === length - 1) add(rowOf(transitionGradients, tags + 1, tags), tag, excess);
    }
    if (t === 0) break;
    add(rowOf(transitionGradients, tagAt(gold, t - 1), tags), truth, -weight);
    matmul(factor, stride, 1, reversed, beta, 1, tags, stride);
  }
  matmul(alphas, 1, stride, rowOf(factors, 1, tags), pairs, tags, length - 1, stride);
}

/** gradients += pairs ∘ P */
export function crfAddPairs(transitionGradients: usize, pairs: usize, potentials: usize, tags: i32): void {
  for (let i = 0; i < tags * strideOf(tags); i++) add(transitionGradients, i, get(pairs, i) * get(potentials, i));
}

/** The tag that maximises scores[tag] + others[tag · step]. */
function bestTag(scores: usize, others: usize, step: i32, tags: i32): i32 {
  let best = 0;
  let highest = -f32.MAX_VALUE;
  for (let tag = 0; tag < tags; tag++) {
    const score = get(scores, tag) + get(others, tag * step);
    if (score > highest) {
      highest = score;
      best = tag;
    }
  }
  return best;
}

/** Writes one sentence's best path. `best` [length × tags] is room for the best score of a path to each tag. */
export function viterbi(emissions: usize, transitions: usize, best: usize, path: usize, length: i32, tags: i32): void {
  const stride = strideOf(tags);
  for (let t = 0; t < length; t++) {
    for (let tag = 0; tag < tags; tag++) {
      let arrival = get(rowOf(transitions, tags, tags), tag);
      if (t > 0) {
        const before = rowOf(best, t - 1, tags);
        const from = bestTag(before, transitions + <usize>tag * FLOAT, stride, tags);
        arrival = get(before, from) + get(rowOf(transitions, from, tags), tag);
      }
      put(rowOf(best, t, tags), tag, arrival + get(rowOf(emissions, t, tags), tag));
    }
  }
  let tag = bestTag(rowOf(best, length - 1, tags), rowOf(transitions, tags + 1, tags), 1, tags);
  for (let t = length - 1; t >= 0; t--) {
    store<i32>(path + <usize>t * FLOAT, tag);
    if (t > 0) tag = bestTag(rowOf(best, t - 1, tags), transitions + <usize>tag * FLOAT, stride, tags);
  }
}
