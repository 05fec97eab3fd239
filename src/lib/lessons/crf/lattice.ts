// A CRF that knows one label alone, so that its lattice has three columns.

import { signed } from "../../core/wording.ts";
import { extractFeatures } from "../../features/extract.ts";
import { type ViterbiTable, viterbiTable } from "../../models/crf/decode.ts";
import { crfFromFile } from "../../models/crf/file.ts";
import { attributeFinder, type CrfModel } from "../../models/crf/model.ts";
import { selectAttributes } from "../../models/crf/weights.ts";
import { readModelFile } from "../../models/file.ts";
import type { Sentence } from "../../text/sentences.ts";
import type { Span } from "../../text/spans.ts";
import { tagNames } from "../../text/tags.ts";
import { wordsOf } from "../../text/tokens.ts";
import type { LessonCorpus } from "../corpora.ts";
import type { Course } from "../course.ts";
import { caption, table } from "../markup.ts";
import { partsOf, reportsAt } from "../reports.ts";
import { trainedCrf } from "../whole-crf.ts";

export const TRAINING = 120;

export const tagsOf = ({ featured }: LessonCorpus): string[] => tagNames([featured[0]]);

export interface LessonLattice extends ViterbiTable {
  words: string[];
  tags: string[];
  /** [from][to] */
  transitions: number[][];
}

/** Its weights are rounded to two decimals, so that every sum on the page can be checked by hand. */
function oneLabelModel(course: Course): Promise<CrfModel> {
  return course.once("one label", async () => {
    course.report({ doing: "Training" });
    const reports = reportsAt(course, partsOf(course).train.slice(0, TRAINING));
    const isKept = ({ label }: Span): boolean => label === course.corpus.featured[0];
    const { folder } = await trainedCrf(reports.map((report) => ({ ...report, spans: report.spans.filter(isKept) })));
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
  const model = await oneLabelModel(course);
  const tags = tagsOf(course.corpus);
  const design = extractFeatures([{ text, sentences: [tokens] }], model.features, {});
  const find = course.once("one label's attributes", () => attributeFinder(model));
  const transitions = model.weights.transitions.map((weight, i) => weight + (i === transition ? change : 0));
  return {
    ...viterbiTable(design, { ...selectAttributes(model.weights, find(design)), transitions }, 0),
    words: wordsOf(text, tokens),
    tags,
    transitions: tags.map((_, from) => tags.map((_, to) => transitions[from * tags.length + to])),
  };
}

/** For each tag of the token before, its total plus the transition into `tag`. */
export function waysInto({ totals, transitions }: LessonLattice, token: number, tag: number): number[] {
  return totals[token - 1].map((total, from) => total + transitions[from][tag]);
}

export function transitionsHtml({ tags, transitions }: LessonLattice): string {
  const rows = tags.map((name, from) => [name, ...transitions[from].map((each) => signed(each, 2))]);
  return caption("Transitions") + table("Transitions", ["From \\ to", ...tags], ...rows);
}
