import { range } from "../../src/lib/core/collections.ts";
import { Random } from "../../src/lib/core/random.ts";
import type { Document } from "../../src/lib/corpus/corpus.ts";
import { expand, type Voice } from "../grammar.ts";
import { mark, unmark } from "../markup.ts";
import { capitals, sentenceCase, typingSlips } from "../mess.ts";
import { ENTITIES, WORDS } from "./entities.ts";
import { PHRASES } from "./phrases.ts";

const JOINTS = [". ", ". ", ". ", "\n", ", ", "; ", " ", ": "];

/** Runs of unrelated lines from pathology reports. They teach a tagger forms that whole generated notes lack. */
export function pathologyPhrases({ seed, count }: { seed: number; count: number }): Document[] {
  const random = new Random(seed, "pathology phrases");
  const voice: Voice = {
    choose: (alternatives) => random.below(alternatives),
    slot(name) {
      if (name in WORDS) return expand(WORDS[name], voice);
      const [label, template] = ENTITIES[name];
      return mark(label, expand(template, voice));
    },
  };
  const line = (): string => sentenceCase(expand(random.pick(PHRASES), voice)) + random.pick(JOINTS);
  return range(count).map((i) => {
    const marked = typingSlips(random, range(4).map(line).join(""), 0.02, 0.02);
    return { id: `phrases-${i + 1}`, ...unmark(random.chance(0.3) ? capitals(marked) : marked) };
  });
}
