// A CRF that knows names alone, so that its lattice has three columns.

import { signed } from "../../core/wording.ts";
import { extractFeatures } from "../../features/extract.ts";
import { type ViterbiTable, viterbiTable } from "../../models/crf/decode.ts";
import { crfFromFile } from "../../models/crf/file.ts";
import { attributeFinder, type CrfModel } from "../../models/crf/model.ts";
import { selectAttributes } from "../../models/crf/weights.ts";
import { readModelFile } from "../../models/file.ts";
import type { Sentence } from "../../text/sentences.ts";
import { tagNames } from "../../text/tags.ts";
import { wordsOf } from "../../text/tokens.ts";
import type { Course } from "../course.ts";
import { caption, table } from "../markup.ts";
import { partsOf, reportsAt } from "../reports.ts";
import { trainedCrf } from "../whole-crf.ts";

export const TAGS = tagNames(["NAME"]);
export const TRAINING = 120;

export interface LessonLattice extends ViterbiTable {
  words: string[];
  /** [from][to] */
  transitions: number[][];
}

/** Its weights are rounded to two decimals, so that every sum on the page can be checked by hand. */
function nameModel(course: Course): Promise<CrfModel> {
  return course.once("names", async () => {
    course.report({ doing: "Training" });
    const reports = reportsAt(course, partsOf(course).train.slice(0, TRAINING));
    const named = reports.map((report) => ({ ...report, spans: report.spans.filter(({ label }) => label === "NAME") }));
    const { folder } = await trainedCrf(named);
    const model = crfFromFile(await readModelFile(folder), folder.path);
    const [values, transitions] = [model.weights.values, model.weights.transitions].map((all) =>
      all.map((weight) => Math.round(100 * weight) / 100),
    );
    return { ...model, weights: { ...model.weights, values, transitions } };
  });
}

/** `change` is added to one transition, which is numbered 3 × from + to. */
export async function latticeOf(
  course: Course,
  text: string,
  tokens: Sentence,
  transition = 0,
  change = 0,
): Promise<LessonLattice> {
  const model = await nameModel(course);
  const design = extractFeatures([{ text, sentences: [tokens] }], model.features, {});
  const find = course.once("name attributes", () => attributeFinder(model));
  const transitions = model.weights.transitions.map((weight, i) => weight + (i === transition ? change : 0));
  return {
    ...viterbiTable(design, { ...selectAttributes(model.weights, find(design)), transitions }, 0),
    words: wordsOf(text, tokens),
    transitions: TAGS.map((_, from) => TAGS.map((_, to) => transitions[from * TAGS.length + to])),
  };
}

/** For each tag of the token before, its total plus the transition into `tag`. */
export function waysInto({ totals, transitions }: LessonLattice, token: number, tag: number): number[] {
  return totals[token - 1].map((total, from) => total + transitions[from][tag]);
}

export function transitionsHtml(transitions: LessonLattice["transitions"]): string {
  const rows = TAGS.map((name, from) => [name, ...transitions[from].map((each) => signed(each, 2))]);
  return caption("Transitions") + table("Transitions", ["From \\ to", ...TAGS], ...rows);
}
