import { range } from "../../src/lib/core/collections.ts";
import { Random } from "../../src/lib/core/random.ts";
import type { Document } from "../../src/lib/corpus/corpus.ts";
import type { PackedLexicon } from "../../src/lib/features/lexicons/word-classes.ts";
import { weighted, weightedIndex } from "../grammar.ts";
import { rewrite, unmark } from "../markup.ts";
import { capitals, typingSlips, wrap } from "../mess.ts";
import { LAYOUTS, type NoteLayout } from "./layouts.ts";
import { poolsOf } from "./words.ts";
import { NoteWriter } from "./writer.ts";

const SHARES = LAYOUTS.map(({ share }) => share);

/** As a scanner reads a page: a full stop ends each line, and all run on. */
function scanned(random: Random, marked: string): string {
  const runOn = (text: string): string => text.replace(/\.?\n+/g, ". ");
  return rewrite(wrap(typingSlips(random, marked, 0.03), random.between(50, 100)), runOn, (text) =>
    text.replaceAll("\n", " "),
  );
}

function asTyped(
  random: Random,
  marked: string,
  { capitals: upper = 0.05, small = 0.1, scanned: scan = 0 }: NoteLayout,
): string {
  const lower = (text: string): string => rewrite(text, (part) => part.toLowerCase());
  const cased = weighted(random, [
    [capitals, upper],
    [lower, small],
    [String, 1 - upper - small],
  ])(marked);
  if (random.chance(scan)) return scanned(random, cased);
  const slipped = typingSlips(random, cased, random.chance(0.2) ? 0.02 : 0);
  return random.chance(0.1) ? wrap(slipped, random.between(60, 90)) : slipped;
}

/**
 * Notes to train a de-identifier on, with the eleven labels of the default one. Each sentence is drawn by itself, so a
 * note tells no story, and hardly a name comes twice.
 */
export function clinicalNotes(lexicon: PackedLexicon, { seed, count }: { seed: number; count: number }): Document[] {
  const pools = poolsOf(lexicon);
  return range(count).map((index) => {
    const random = new Random(seed, "notes", index);
    const layout = LAYOUTS[weightedIndex(SHARES, random.next())];
    const marked = new NoteWriter(random, pools).write(layout.template);
    return { id: `N${index + 1}`, type: layout.type, ...unmark(asTyped(random, marked, layout)) };
  });
}
