import { IntList } from "../../core/collections.ts";
import { PairInterner } from "../../core/pairs.ts";
import { mix } from "../../core/random.ts";
import type { Design, Slot } from "../../features/design.ts";
import type { CrfWeights, WeightTable } from "./weights.ts";

/**
 * The weights to be learned: one for each attribute-tag pair seen in training.
 *
 * Binary attributes that fire on exactly the same tokens get equal weights at the optimum, so k of them are learned
 * as their sum, under an L2 penalty of c2 / k. Most n-grams occur once, which makes this several times fewer weights.
 */
export interface LearnedWeights extends WeightTable {
  /** [attributes]: the attribute that holds the weights of each one's group, or -1 for one that has none. */
  leaders: Int32Array;
  /** [attributes]: the size of the group that each leads. */
  groupSizes: Int32Array;
}

/** What training saw of each item (a bundle or an attribute), in `stride` integers with the fields below. */
interface Sightings {
  stride: number;
  data: Int32Array;
}
/** 0 if it never fired, the token's number from 1 if it fired once, and otherwise `SEVERAL`. */
const TOKEN = 0;
const SEVERAL = -1;
/** A fingerprint is a 64-bit sum of hashes of the tokens on which something fires, so fingerprints can be added up. */
const LOW = 1;
const HIGH = 2;
const TAG_BITS = 3;

/** `states` has the gold state of each of `positions`. The pairs of `prior` are kept too, and nothing is then merged. */
export function chooseParameters(
  design: Design,
  positions: Int32Array,
  states: Uint16Array,
  tags: readonly number[],
  prior?: CrfWeights,
): LearnedWeights {
  const { stride, data } = attributeSightings(design, positions, states, tags.length);
  if (prior) {
    const stateOf = prior.tags.map((tag) => tags.indexOf(tag));
    for (let attribute = 0; attribute < design.attributes; attribute++) {
      for (let k = prior.starts[attribute]; k < prior.starts[attribute + 1]; k++) {
        const state = stateOf[prior.states[k]];
        data[attribute * stride + TAG_BITS + (state >> 5)] |= 1 << state;
      }
    }
  }
  const merges = !prior && !design.values;
  const leaderOf = merges ? leaderFinder({ stride, data }, positions.length) : (attribute: number): number => attribute;
  const leaders = new Int32Array(design.attributes).fill(-1);
  const groupSizes = new Int32Array(design.attributes);
  const starts = new Int32Array(design.attributes + 1);
  const weightStates = new IntList();
  for (let attribute = 0, at = 0; attribute < design.attributes; attribute++, at += stride) {
    let seen = 0;
    for (let word = TAG_BITS; word < stride; word++) seen |= data[at + word];
    if (seen) {
      const leader = leaderOf(attribute);
      if (leader === attribute) {
        for (let word = 0; word < stride - TAG_BITS; word++) {
          for (let bits = data[at + TAG_BITS + word]; bits; bits &= bits - 1) {
            weightStates.push(32 * word + 31 - Math.clz32(bits & -bits));
          }
        }
      }
      leaders[attribute] = leader;
      groupSizes[leader]++;
    }
    starts[attribute + 1] = weightStates.length;
  }
  return { starts, states: weightStates.toArray(), leaders, groupSizes };
}

/** Gives the first attribute that it was shown among those that fire on the same tokens. */
function leaderFinder({ stride, data }: Sightings, tokens: number): (attribute: number) => number {
  // Most attributes fire once. They come in the order of their tokens, so an array serves them faster than a hash table.
  const byToken = new Int32Array(tokens + 1).fill(-1);
  const fingerprints = new PairInterner(Math.min(data.length / stride, tokens) >> 2);
  const byFingerprint = new IntList();
  return (attribute) => {
    const at = attribute * stride;
    const token = data[at + TOKEN];
    if (token !== SEVERAL) {
      if (byToken[token] < 0) byToken[token] = attribute;
      return byToken[token];
    }
    const group = fingerprints.add(data[at + LOW], data[at + HIGH]);
    if (group === byFingerprint.length) byFingerprint.push(attribute);
    return byFingerprint.data[group];
  };
}

function attributeSightings(design: Design, positions: Int32Array, states: Uint16Array, stateCount: number): Sightings {
  const { starts, ids, slots } = design;
  const stride = TAG_BITS + Math.ceil(stateCount / 32);
  const data = new Int32Array(design.attributes * stride);
  const seen = new Int32Array(Math.max(0, ...slots.map(({ symbols }) => symbols)) * stride);
  for (const slot of slots) {
    sightBundles(slot, positions, states, { stride, data: seen });
    for (let from = 0, bundle = slot.firstBundle; from < slot.symbols * stride; from += stride, bundle++) {
      if (!seen[from + TOKEN]) continue;
      for (let entry = starts[bundle]; entry < starts[bundle + 1]; entry++) {
        const to = ids[entry] * stride;
        data[to + TOKEN] = data[to + TOKEN] ? SEVERAL : seen[from + TOKEN];
        data[to + LOW] += seen[from + LOW];
        data[to + HIGH] += seen[from + HIGH];
        for (let word = TAG_BITS; word < stride; word++) data[to + word] |= seen[from + word];
      }
    }
    seen.fill(0, 0, slot.symbols * stride);
  }
  return { stride, data };
}

function sightBundles(
  { ids, offset }: Slot,
  positions: Int32Array,
  states: Uint16Array,
  { stride, data }: Sightings,
): void {
  for (let token = 0; token < positions.length; token++) {
    const at = ids[positions[token] + offset] * stride;
    const low = mix(token + 1);
    // `SEVERAL` is all ones, and so is the shifted term unless the field is 0.
    data[at + TOKEN] = (token + 1) | ((data[at + TOKEN] | -data[at + TOKEN]) >> 31);
    data[at + LOW] += low;
    data[at + HIGH] += mix(low ^ 0x5bd1e995);
    data[at + TAG_BITS + (states[token] >> 5)] |= 1 << states[token];
  }
}
