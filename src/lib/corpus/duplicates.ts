import { groupBy, Interner, range } from "../core/collections.ts";
import { mix } from "../core/random.ts";

const SHINGLE = 3;
const BANDS = 8;
const ROWS = 4;
/** The Jaccard similarity of two documents' word trigrams from which they count as near-duplicates. */
const NEAR_DUPLICATE = 0.8;

/**
 * For each document, the position of the first in its group of near-duplicates (itself, if it has none). Candidates
 * come from MinHash bands, which find 98% of the pairs at the threshold and more above it; each is then checked exactly.
 */
export function nearDuplicateGroups(documents: readonly { text: string }[]): number[] {
  const words = new Interner();
  const shingles = documents.map(({ text }) => shinglesOf(text, words));
  const groups = range(documents.length);
  const buckets = new Map<number, number>();
  shingles.forEach((own, document) => {
    for (let band = 0; band < BANDS && own.length; band++) {
      const bucket = bandHash(own, band);
      const earlier = buckets.get(bucket);
      if (earlier === undefined) buckets.set(bucket, document);
      else if (groups[document] === document && jaccard(own, shingles[earlier]) >= NEAR_DUPLICATE) {
        groups[document] = groups[earlier];
      }
    }
  });
  return groups;
}

/** How many documents have a near-duplicate in another part. `parts` lists positions in `groups`. */
export function nearDuplicatesAcross(groups: readonly number[], parts: readonly (readonly number[])[]): number {
  const members = parts.flatMap((documents, part) => documents.map((document) => ({ group: groups[document], part })));
  const alike = [...groupBy(members, ({ group }) => group).values()];
  return alike.filter((own) => own.some(({ part }) => part !== own[0].part)).flat().length;
}

function shinglesOf(text: string, words: Interner): Int32Array {
  const ids = (text.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? []).map((word) => words.add(word) + 1);
  const hashes = new Set<number>();
  for (let first = 0; first < ids.length && (first === 0 || first + SHINGLE <= ids.length); first++) {
    let hash = 0;
    for (let i = first; i < first + SHINGLE; i++) hash = mix(hash + (ids[i] ?? 0));
    hashes.add(hash);
  }
  return Int32Array.from(hashes).sort();
}

function bandHash(shingles: Int32Array, band: number): number {
  let hash = band;
  for (let row = 0; row < ROWS; row++) {
    const salt = mix(band * ROWS + row + 1);
    let least = 0x7fffffff;
    for (let i = 0; i < shingles.length; i++) least = Math.min(least, mix(shingles[i] ^ salt));
    hash = mix(hash + least);
  }
  return hash;
}

function jaccard(a: Int32Array, b: Int32Array): number {
  let shared = 0;
  for (let i = 0, j = 0; i < a.length && j < b.length; ) {
    if (a[i] === b[j]) shared++;
    if (a[i] < b[j]) i++;
    else j++;
  }
  return shared / (a.length + b.length - shared);
}
