import { getOrCreate } from "../core/collections.ts";
import { hashOf } from "../core/hash.ts";
import { Random } from "../core/random.ts";
import type { Target } from "./pieces.ts";
import { isUnnamed, sortWords } from "./places.ts";
import { drawCode, drawIpAddress, drawName, drawTown, INITIALS, isIpAddress } from "./stand-ins.ts";
import { folded, foldedWords, inCaseOf, isNameFiller, WORD } from "./words.ts";

const ATTEMPTS = 40;
const LONGEST_ACRONYM = 4;

/** One patient's stand-ins. Each is drawn from a SHA-256 digest of the key, the patient and the original. */
export class SurrogateGenerator {
  /** Back by one to four years, and never near a whole number of them, so that a year or a month alone changes too. */
  readonly days: number;
  private readonly secret: string;
  private readonly chosen = new Map<string, string | undefined>();
  private readonly initials = new Map<string, string>();
  /** The originals, and the stand-ins so far. */
  private readonly taken: Set<string>;
  private readonly names: Set<string>;

  constructor(key: string, patient: readonly string[], targets: readonly Target[]) {
    this.secret = hashOf([key, patient]);
    const random = this.random("shift");
    this.days = -(365 * random.between(1, 3) + random.between(35, 330));
    this.taken = new Set(targets.flatMap(({ surface }) => [folded(surface), ...foldedWords(surface)]));
    const names = targets.filter(({ kind }) => kind === "name").flatMap(({ surface }) => surface.match(WORD) ?? []);
    this.names = new Set(names.filter((word) => word.length > 1 && !isNameFiller(word)).map(folded));
  }

  /** Word by word, so that "Orla Voss", "VOSS, O." and "Dr Voss" agree. */
  name(text: string): string | undefined {
    return eachWord(text, (word) => (isNameFiller(word) ? word : this.nameWord(word)));
  }

  /** A new number alone would leave the street as it was. */
  place(text: string): string | undefined {
    if (isUnnamed(text) && !foldedWords(text).some((word) => this.names.has(word))) return undefined;
    const kept = sortWords(text);
    return eachWord(text, (word) => {
      const key = folded(word);
      if (this.names.has(key)) return this.nameWord(word);
      if (kept.has(key)) return word;
      const isCode =
        /\p{N}/u.test(word) || key.length === 1 || (key.length <= LONGEST_ACRONYM && !/\p{Ll}/u.test(word));
      return isCode ? this.code(word) : this.word("town", word, drawTown);
    });
  }

  /** Keeps the marks and the case, and gives 555-0142 and 5550142 the same digits. */
  code(text: string): string | undefined {
    const key = folded(text);
    if (isIpAddress(text)) return this.choose("ip", key, (random) => drawIpAddress(random, text));
    const code = key && this.choose("code", key, (random) => drawCode(random, key));
    let next = 0;
    if (!code) return undefined;
    return text.replace(/[\p{L}\p{N}]\p{M}*/gu, (char) => {
      const standIn = code[next++] ?? "x";
      return /\p{Lu}/u.test(char) ? standIn.toUpperCase() : standIn;
    });
  }

  /** An email or web address at the domain that is set aside for examples. */
  address(text: string, write: (name: string) => string): string | undefined {
    const name = this.choose("address", folded(text), (random) => drawCode(random, "aaaaaa00"));
    return name && (/\p{Ll}/u.test(text) ? write(name) : write(name).toUpperCase());
  }

  private nameWord(word: string): string | undefined {
    if (/\p{N}/u.test(word)) return this.code(word);
    const key = folded(word);
    const [first] = key;
    const others = INITIALS.filter((letter) => letter !== first);
    const initial = getOrCreate(this.initials, first, () => this.random("initial", first).pick(others));
    if (key === first) return inCaseOf(word, initial);
    return this.word("name", word, (random) => drawName(random, key, initial));
  }

  private word(purpose: string, original: string, draw: (random: Random) => string): string | undefined {
    const standIn = this.choose(purpose, folded(original), draw);
    return standIn && inCaseOf(original, standIn);
  }

  /** Never the original. While there is a choice, it is none of the patient's other originals or stand-ins either. */
  private choose(purpose: string, original: string, draw: (random: Random) => string): string | undefined {
    const id = `${purpose} ${original}`;
    if (this.chosen.has(id)) return this.chosen.get(id);
    const random = this.random(purpose, original);
    let standIn: string | undefined;
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const candidate = draw(random);
      const key = folded(candidate);
      if (key === original || this.names.has(key)) continue;
      standIn = candidate;
      if (!this.taken.has(key)) break;
    }
    if (standIn) this.taken.add(folded(standIn));
    this.chosen.set(id, standIn);
    return standIn;
  }

  private random(...purpose: string[]): Random {
    return new Random(hashOf([this.secret, purpose]));
  }
}

/** Undefined when a word has no stand-in, or when no word changed. */
function eachWord(text: string, standIn: (word: string) => string | undefined): string | undefined {
  let isComplete = true;
  const result = text.replace(WORD, (word) => {
    const replacement = standIn(word);
    isComplete &&= replacement !== undefined;
    return replacement ?? "";
  });
  return isComplete && result !== text ? result : undefined;
}
