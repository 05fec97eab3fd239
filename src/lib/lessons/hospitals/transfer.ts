import { DEFAULT_DIVERGENCE } from "../../../../synthetic-data/oncology/index.ts";
import { decimal, signed } from "../../core/wording.ts";
import { developmentScores } from "../../pipeline/score.ts";
import type { Course } from "../course.ts";
import { bars } from "../markup.ts";
import { trainedCrf } from "../whole-crf.ts";
import { numbered, type WidgetMaker, widget } from "../widget.ts";
import { directOf, habitsControl, SOURCE_NOTES, scaled, siteOf, siteSource } from "./sites.ts";

export const STRATEGIES = ["Direct", "Refined", "Local"];
export const FEW_NOTES = 4;

/** Each strategy's strict F1 on B's test notes, when B has annotated `notes` others. */
export function transferAt(course: Course, notes: number, divergence = DEFAULT_DIVERGENCE): Promise<(number | null)[]> {
  return course.once(["transfer", notes, divergence], async () => {
    const direct = await directOf(course);
    const { train, test } = siteOf(course, "B", divergence);
    course.report({ doing: "Refining at site B", fraction: 1 / 3 });
    const refined = await trainedCrf(train.slice(0, notes), direct);
    course.report({ doing: "Training at site B", fraction: 2 / 3 });
    const local = await trainedCrf(train.slice(0, notes));
    return Promise.all([direct, refined, local].map(async (model) => (await developmentScores(model, test)).f1));
  });
}

export const strategyBars = (scores: readonly (number | null)[]): string =>
  bars("Strict F1 at site B", STRATEGIES, scores);

export const transferWidget: WidgetMaker = (corpus) =>
  widget({
    title: "Direct, refined or local?",
    hint: `Direct is trained on ${scaled(SOURCE_NOTES, corpus)} notes of site A. Refined is that model trained further on B's notes. Local has B's notes alone.`,
    source: siteSource(corpus),
    need: "second site",
    start: { notes: scaled(FEW_NOTES, corpus), divergence: DEFAULT_DIVERGENCE },
    waitsFor: "Train three models",
    controls: [
      {
        kind: "choice",
        name: "notes",
        label: "Notes annotated at B",
        options: numbered([2, FEW_NOTES, 8, 16, 32].map((notes) => scaled(notes, corpus))),
      },
      habitsControl(corpus),
    ],
    async show({ notes, divergence }, course) {
      const scores = await transferAt(course, notes, divergence);
      const [direct, refined, local] = scores.map((score) => score ?? 0);
      const { f1: atHome } = await developmentScores(await directOf(course), siteOf(course, "A").test);
      return {
        html: bars("Strict F1 at site A", ["Direct"], [atHome]) + strategyBars(scores),
        reading: `The move takes A's model from ${decimal(atHome)} to ${decimal(direct)}. Refining it on ${notes} notes changes that by ${signed(refined - direct)}; starting afresh from them changes it by ${signed(local - direct)}.`,
      };
    },
  });
