/** What the word lists say of a word or phrase. It may be in several classes, a bit each. */
export const WordClass = {
  /** In an English dictionary in small letters. */
  ordinary: 1,
  /** Among the dictionary's 12,000 or so commonest words. */
  common: 2,
  /** A scientific or medical word, or a drug. */
  medical: 4,
  /** A given name or a surname, however rare. */
  name: 8,
  given: 16,
  /** Among the commonest names of some country. */
  frequent: 32,
  /** Written with a capital more often than not, as Smith is and Will is not. */
  capitalised: 64,
  town: 128,
  /** A town of 100,000 people or more. */
  city: 256,
} as const;

/** The keys in order, each as a digit for the letters that it shares with the one before and then the rest. */
export interface PackedLexicon {
  words: string;
  classes: Int32Array;
}

const FNV = { basis: 0x811c9dc5 | 0, prime: 0x01000193 };
const MOST_SHARED = 9;
const ZERO = "0".charCodeAt(0);
const BARRED: Record<string, string> = { ß: "ss", ø: "o", ł: "l", đ: "d", ð: "d", þ: "th", æ: "ae", œ: "oe", ı: "i" };

/** Small letters without accents or apostrophes, and one space between two words. */
export function keyOf(text: string): string {
  if (/^[A-Za-z\d]*$/.test(text)) return text.toLowerCase();
  return text
    .normalize("NFD")
    .toLowerCase()
    .replace(/[\p{M}'’]/gu, "")
    .replace(/[ßøłđðþæœı]/g, (letter) => BARRED[letter])
    .replace(/[^\p{L}\d]+/gu, " ")
    .trim();
}

/** No key may hold a digit. */
export function packLexicon(entries: ReadonlyMap<string, number>): PackedLexicon {
  const keys = [...entries.keys()].sort();
  const parts = keys.map((key, i) => {
    let shared = 0;
    while (i && shared < MOST_SHARED && key[shared] === keys[i - 1][shared]) shared++;
    return `${shared}${key.slice(shared)}`;
  });
  return { words: parts.join(""), classes: Int32Array.from(keys, (key) => entries.get(key) as number) };
}

/** A table of the keys' 32-bit hashes, which opens ten times as fast as a Map of the keys would. */
export class Lexicon {
  private readonly hashes: Int32Array;
  private readonly classes: Uint16Array;

  constructor({ words, classes }: PackedLexicon) {
    const size = 2 ** (33 - Math.clz32(classes.length));
    this.hashes = new Int32Array(size);
    this.classes = new Uint16Array(size);
    /** The hash of each prefix of the current key. */
    const prefixes = [FNV.basis];
    for (let entry = 0, at = 0; entry < classes.length; entry++) {
      let length = words.charCodeAt(at++) - ZERO;
      for (let code = words.charCodeAt(at); code < ZERO || code > ZERO + MOST_SHARED; code = words.charCodeAt(++at)) {
        prefixes[length + 1] = Math.imul(prefixes[length++] ^ code, FNV.prime);
      }
      const slot = this.slotOf(prefixes[length]);
      this.hashes[slot] = prefixes[length];
      this.classes[slot] |= classes[entry];
    }
  }

  /** The bits of `WordClass` for a key from `keyOf`, and 0 for one that is in no list. */
  classesOf(key: string): number {
    let hash = FNV.basis;
    for (let i = 0; i < key.length; i++) hash = Math.imul(hash ^ key.charCodeAt(i), FNV.prime);
    return this.classes[this.slotOf(hash)];
  }

  private slotOf(hash: number): number {
    const mask = this.hashes.length - 1;
    let slot = (hash ^ (hash >>> 15)) & mask;
    while (this.classes[slot] && this.hashes[slot] !== hash) slot = (slot + 1) & mask;
    return slot;
  }
}
