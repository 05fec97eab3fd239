import { IntList } from "../../core/collections.ts";
import { PairInterner } from "../../core/pairs.ts";
import { mix } from "../../core/random.ts";
import type { Design } from "../../features/design.ts";
import type { CrfWeights, WeightTable } from "./weights.ts";

/**
 * The weights to be learned: one for each attribute-tag pair seen in training.
 *
 * Binary attributes that fire on exactly the same tokens get equal weights at the optimum, so k of them are learned
 * as their sum, under an L2 penalty of c2 / k. Most n-grams occur once, which makes this several times fewer weights.
 */
export interface Parameters extends WeightTable {
  /** [attributes]: the attribute that holds the weights of each one's group, or -1 for one that has none. */
  leaders: Int32Array;
  /** [attributes]: the size of the group that each leads. */
  groupSizes: Int32Array;
}

/** What training saw of each item (a bundle or an attribute), in `stride` integers: two of fingerprint, then tag bits. */
interface Sightings {
  stride: number;
  data: Int32Array;
}
const TAG_BITS = 2;

/** `states` has the gold state of each of `positions`. The pairs of `prior` are kept too, and nothing is then merged. */
export function chooseParameters(
  design: Design,
  positions: Int32Array,
  states: Int32Array,
  tags: readonly number[],
  prior?: CrfWeights,
): Parameters {
  const { stride, data } = attributeSightings(design, bundleSightings(design, positions, states, tags.length));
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
  const fingerprints = new PairInterner(merges ? Math.min(design.attributes, positions.length) : 0);
  const groupLeaders = new IntList();
  const leaders = new Int32Array(design.attributes).fill(-1);
  const groupSizes = new Int32Array(design.attributes);
  const starts = new Int32Array(design.attributes + 1);
  const weightStates = new IntList();
  for (let attribute = 0, at = 0; attribute < design.attributes; attribute++, at += stride) {
    let seen = 0;
    for (let word = TAG_BITS; word < stride; word++) seen |= data[at + word];
    if (seen) {
      const group = merges ? fingerprints.add(data[at], data[at + 1]) : groupLeaders.length;
      if (group === groupLeaders.length) {
        groupLeaders.push(attribute);
        for (let word = 0; word < stride - TAG_BITS; word++) {
          for (let bits = data[at + TAG_BITS + word]; bits; bits &= bits - 1) {
            weightStates.push(32 * word + 31 - Math.clz32(bits & -bits));
          }
        }
      }
      leaders[attribute] = groupLeaders.data[group];
      groupSizes[leaders[attribute]]++;
    }
    starts[attribute + 1] = weightStates.length;
  }
  return { starts, states: weightStates.toArray(), leaders, groupSizes };
}

/** A fingerprint is a 64-bit sum of hashes of the tokens on which something fires, so fingerprints can be added up. */
function bundleSightings(design: Design, positions: Int32Array, states: Int32Array, stateCount: number): Sightings {
  const stride = TAG_BITS + Math.ceil(stateCount / 32);
  const data = new Int32Array(design.bundles * stride);
  const low = positions.map((_, token) => mix(token + 1));
  const high = low.map((hash) => mix(hash ^ 0x5bd1e995));
  for (const { ids, offset, firstBundle } of design.slots) {
    for (let token = 0; token < positions.length; token++) {
      const at = (firstBundle + ids[positions[token] + offset]) * stride;
      data[at] += low[token];
      data[at + 1] += high[token];
      data[at + TAG_BITS + (states[token] >> 5)] |= 1 << states[token];
    }
  }
  return { stride, data };
}

function attributeSightings(
  { attributes, bundles, starts, ids }: Design,
  { stride, data: seen }: Sightings,
): Sightings {
  const data = new Int32Array(attributes * stride);
  for (let bundle = 0, from = 0; bundle < bundles; bundle++, from += stride) {
    if (!(seen[from] | seen[from + 1] | seen[from + TAG_BITS])) continue;
    for (let entry = starts[bundle]; entry < starts[bundle + 1]; entry++) {
      const to = ids[entry] * stride;
      data[to] += seen[from];
      data[to + 1] += seen[from + 1];
      for (let word = TAG_BITS; word < stride; word++) data[to + word] |= seen[from + word];
    }
  }
  return { stride, data };
}
