import type { Random } from "../../src/lib/core/random.ts";
import { rewrite } from "../markup.ts";
import { capitals, dictationSlips, spacingSlips, typingSlips, wrap } from "../mess.ts";
import type { Encounter } from "./cohort.ts";
import type { Habits } from "./habits.ts";

interface Block {
  heading: string;
  list: boolean;
  items: string[];
}

const SUMMARY = /^(?:final )?diagnosis|synoptic|checklist|summary/i;

/** Joins a document's sections as the site's record system would export them, and adds the slips of its authors. */
export function layOut(blocks: Block[], habits: Habits, random: Random, type: Encounter["type"]): string {
  // Some exports turn the line breaks within a section into runs of spaces, which makes for long sentences.
  const flattened = random.chance(habits.rate(0.93, 0.55));
  const lineBreak = flattened ? "   " : "\n";
  const capitalHeadings = random.chance(habits.rate(0.3, 0.8));
  const capitalDiagnosis = random.chance(habits.rate(0.4, 0.3));
  const sections = blocks.map(({ heading, list, items }) => {
    const body = items.join(list ? "\n" : " ").replaceAll("\n", lineBreak);
    const shouted = capitalDiagnosis && type === "pathology" && SUMMARY.test(heading);
    const opening = heading && (capitalHeadings ? capitals(heading) : heading) + (list ? lineBreak : " ");
    return opening + (shouted ? capitals(body) : body);
  });
  let text = sections.join("\n\n");
  const care = type === "note" ? 2 * random.next() : 0.4 * random.next();
  text = typingSlips(random, text, care * habits.rate(0.003, 0.002));
  // Of the entities, only the long technical names are often mistyped.
  text = rewrite(text, String, (name, label) =>
    label === "histological_type" ? typingSlips(random, name, care * 0.01) : name,
  );
  text = spacingSlips(random, text, care * 0.01);
  if (type === "note" && random.chance(habits.rate(0.25, 0.5))) text = dictationSlips(random, text, 0.008);
  return !flattened && random.chance(habits.rate(0.3, 0.5)) ? wrap(text, random.pick([72, 80, 100])) : text;
}
