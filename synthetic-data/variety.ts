import { groupBy } from "../src/lib/core/collections.ts";
import { Random } from "../src/lib/core/random.ts";
import type { Document } from "../src/lib/corpus/corpus.ts";
import { overlaps } from "../src/lib/text/spans.ts";

const READ = 40_000;
const NEXT = 15_000;

export interface Variety {
  /** The share of words outside entities that are new. */
  words: number;
  /** The share of entities whose two preceding words are new before an entity. */
  contexts: number;
}

/** Words are runs of letters, with case folded, and runs of digits, which are all alike. */
function wording({ text, spans }: Document): { length: number; words: string[]; contexts: string[] } {
  const all = [...text.matchAll(/(\p{L}+)|\p{N}+/gu)].map(({ 0: whole, 1: letters, index }) => ({
    start: index,
    end: index + whole.length,
    word: letters?.toLowerCase() ?? "0",
  }));
  const before = (start: number): typeof all => all.filter(({ end }) => end <= start).slice(-2);
  return {
    length: all.length,
    words: all.filter((word) => !spans.some((span) => overlaps(span, word))).map(({ word }) => word),
    contexts: spans.map(({ start }) => String(before(start).map(({ word }) => word))),
  };
}

/**
 * What is new in 15,000 words of other patients, to one who has read 40,000. Patients are read whole: in the order of
 * the documents, or shuffled by `seed`.
 */
export function variety(documents: readonly Document[], seed?: number): Variety {
  const patients = [...groupBy(documents, ({ patient, id }) => patient ?? id).values()];
  const unread = seed === undefined ? patients : new Random(seed, "variety").shuffled(patients);
  const take = (words: number): ReturnType<typeof wording>[] => {
    const taken = [];
    for (let count = 0; count < words; ) {
      const patient = unread.shift();
      if (!patient) throw new Error(`Variety is measured on ${READ + NEXT} words, and this corpus has too few.`);
      for (const part of patient.map(wording)) {
        taken.push(part);
        count += part.length;
      }
    }
    return taken;
  };
  const [read, next] = [take(READ), take(NEXT)];
  const shareNew = (kind: keyof Variety): number => {
    const seen = new Set(read.flatMap((part) => part[kind]));
    const met = next.flatMap((part) => part[kind]);
    return met.filter((item) => !seen.has(item)).length / met.length;
  };
  return { words: shareNew("words"), contexts: shareNew("contexts") };
}
