import { listed, percent } from "../../core/wording.ts";
import type { Span } from "../../text/spans.ts";
import { spansHtml } from "../../views/spans.ts";
import { bars } from "../markup.ts";
import { LABELS } from "../reports.ts";
import { numbered, type WidgetMaker, widget } from "../widget.ts";
import {
  type ClueSentence,
  type ClueSide,
  clueSentences,
  DISTANCES,
  READER_NAMES,
  SIDES,
  sharesRight,
} from "./clues.ts";

/** A share that is nearer to always than to the half that guessing gives. */
export const RELIABLE = 0.75;

export function clueHtml({ text, spans, clue }: ClueSentence): string {
  const marked: Span[] = [...spans, { ...clue, label: "clue" }];
  return spansHtml(text, marked, { labels: [...LABELS, "clue"] });
}

export const readersWidget: WidgetMaker = () =>
  widget({
    title: "Move the clue away",
    hint: "One word says whether another is a person or a town. Four models have learned from the same sentences, and are tested on new ones like these two.",
    source: "Real models, trained on made-up sentences.",
    start: { side: "before" as ClueSide, distance: DISTANCES[0] },
    controls: [
      {
        kind: "choice",
        name: "side",
        label: "The clue comes",
        options: SIDES.map((side) => [side, `${side} the word`]),
      },
      { kind: "choice", name: "distance", label: "Tokens away", options: numbered(DISTANCES) },
    ],
    async show({ side, distance }, course) {
      const { test } = clueSentences(course, side, distance);
      const shares = await sharesRight(course, side, distance);
      const guessing = READER_NAMES.filter((_, i) => shares[i] < RELIABLE).map((name) => `“${name}”`);
      const outcome = guessing.length
        ? `${listed(guessing)} ${guessing.length > 1 ? "miss" : "misses"} it. A guess is right half of the time.`
        : "every model uses it.";
      return {
        html:
          test.slice(0, 2).map(clueHtml).join("") +
          bars(`Right label, in ${test.length} new sentences`, READER_NAMES, shares, (share) => percent(share, 0)),
        reading: `With the clue ${distance} tokens ${side} the word, ${outcome}`,
      };
    },
  });
