import { counted, decimal } from "../../core/wording.ts";
import type { Document } from "../../corpus/corpus.ts";
import { tag } from "../../pipeline/tag.ts";
import { microScores } from "../../scoring/counts.ts";
import { permutationPools, permute } from "../../studies/portability/permutation.ts";
import { sentencesOf } from "../../text/sentences.ts";
import { overlaps, type Span } from "../../text/spans.ts";
import { labelName } from "../../views/portability/names.ts";
import { comparisonHtml } from "../../views/spans.ts";
import { bars, caption } from "../markup.ts";
import { extentOf, goldOf } from "../reports.ts";
import { type WidgetMaker, widget } from "../widget.ts";
import { directOf, SOURCE_NOTES, scaled, siteLabels, siteOf, siteSource } from "./sites.ts";

const EVERY = "every";
const EXAMPLES = 3;

/** The sentence around a note's `entity`th entity, with what the model made of it. */
function sentenceHtml(note: Document, entity: number, predicted: readonly Span[]): string {
  const named = (spans: readonly Span[]): Span[] => spans.map((span) => ({ ...span, label: labelName(span.label) }));
  const around = sentencesOf(note).filter((tokens) => overlaps(extentOf(tokens), note.spans[entity]));
  return comparisonHtml(note.text, named(note.spans), named(predicted), { within: extentOf(around.flat()) });
}

export const permutationWidget: WidgetMaker = (corpus) =>
  widget({
    title: "Swap the entities for unseen ones",
    hint: `A CRF is trained on ${scaled(SOURCE_NOTES, corpus)} notes of site A. In A's test notes, entities are then replaced by strings of the same label that only site B uses.`,
    source: siteSource(corpus),
    need: "second site",
    start: { label: EVERY, draw: 0 },
    waitsFor: "Train and swap",
    controls: [
      {
        kind: "choice",
        name: "label",
        label: "Swap",
        options: [
          [EVERY, "Every label"],
          ...siteLabels(corpus).map((label): [string, string] => [label, labelName(label)]),
        ],
      },
      { kind: "button", name: "again", label: "Swap again" },
    ],
    act: ({ draw }, { name }) => (name === "again" ? { draw: draw + 1 } : undefined),
    async show({ label, draw }, course) {
      const [a, b, model] = [siteOf(course, "A"), siteOf(course, "B"), await directOf(course)];
      const isChosen = (each: { label: string }): boolean => label === EVERY || each.label === label;
      const pools = course.once("pools", () => permutationPools(a.documents, b, siteLabels(corpus))).filter(isChosen);
      const strings = pools.flatMap((pool) => pool.strings).length;
      if (!strings)
        return {
          html: "",
          reading: "Site B has no string of this label that A lacks, so there is nothing to swap in.",
        };
      course.report({ doing: "Tagging" });
      const random = course.random("permute", draw);
      const notes = [a.test, a.test.map((note) => permute(note, pools, random))];
      const found = [await course.once("tagged at A", () => tag(model, a.test)), await tag(model, notes[1])];
      const chosen = (all: Span[][]): Span[][] => all.map((spans) => spans.filter(isChosen));
      const [before, after] = notes.map((side, i) => microScores(chosen(goldOf(side)), chosen(found[i])).f1);
      const swapped = notes[1].flatMap(({ spans }, note) =>
        spans.flatMap((span, entity) => (isChosen(span) ? { note, entity } : [])),
      );
      const shown = random.shuffled(swapped).slice(0, EXAMPLES);
      const examples = ["As written", "After the swap"].flatMap((title, i) => [
        caption(title),
        ...shown.map(({ note, entity }) => sentenceHtml(notes[i][note], entity, found[i][note])),
      ]);
      return {
        html:
          bars("Strict F1 on A's test notes", ["As written", "After the swap"], [before, after]) + examples.join(""),
        reading: `With entities drawn from ${counted(strings, "unseen string")}, F1 goes from ${decimal(before, 2)} to ${decimal(after, 2)}. The words around them have not changed.`,
      };
    },
  });
