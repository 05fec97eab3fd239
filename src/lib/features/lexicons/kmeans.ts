import { Random } from "../../core/random.ts";
import { bestMatches, normaliseRows } from "./nearest.ts";
import { fittedValues, type WordVectors } from "./vectors.ts";

export interface WordClusters {
  words: string[];
  /** [words] */
  clusters: Int32Array;
}

const MOST_ROUNDS = 25;
/** With fewer words to a cluster than this, a cluster would only be another name for a word. */
const WORDS_PER_CLUSTER = 5;

/** Spherical k-means (vectors compared by their angle), seeded by k-means++. */
export function clusterVectors(vectors: WordVectors, most: number, seed: number): WordClusters {
  const { words, dimensions, values, fitted } = vectors;
  const size = (fitted ?? words).length;
  const count = Math.min(most, Math.ceil(size / WORDS_PER_CLUSTER));
  const points = normaliseRows(fittedValues(vectors), dimensions);
  let centres = spreadCentres(points, dimensions, count, new Random(seed, "k-means"));
  let clusters: Int32Array = new Int32Array(size).fill(-1);
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const previous = clusters;
    clusters = bestMatches(points, centres, dimensions, 1);
    if (clusters.every((cluster, word) => cluster === previous[word])) break;
    centres = new Float32Array(count * dimensions);
    clusters.forEach((cluster, word) => {
      for (let d = 0; d < dimensions; d++) centres[cluster * dimensions + d] += points[word * dimensions + d];
    });
    normaliseRows(centres, dimensions);
  }
  if (fitted) clusters = bestMatches(normaliseRows(values.slice(), dimensions), centres, dimensions, 1);
  return { words, clusters };
}

/** Draws each centre among the points, in proportion to their squared distance from the nearest centre so far. */
function spreadCentres(points: Float32Array, dimensions: number, count: number, random: Random): Float32Array {
  const centres = new Float32Array(count * dimensions);
  const distances = new Float64Array(points.length / dimensions).fill(4);
  let total = 4 * distances.length;
  for (let centre = 0; centre < count; centre++) {
    let chosen = 0;
    for (let rest = random.next() * total - distances[0]; rest >= 0 && chosen < distances.length - 1; ) {
      rest -= distances[++chosen];
    }
    const vector = points.subarray(chosen * dimensions, (chosen + 1) * dimensions);
    centres.set(vector, centre * dimensions);
    total = 0;
    for (let point = 0; point < distances.length; point++) {
      let product = 0;
      for (let d = 0, at = point * dimensions; d < dimensions; d++) product += vector[d] * points[at + d];
      distances[point] = Math.min(distances[point], Math.max(0, 2 - 2 * product));
      total += distances[point];
    }
  }
  return centres;
}
