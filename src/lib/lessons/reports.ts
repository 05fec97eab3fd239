// The reports that most lessons use, generated or sampled from a public corpus, and short passages cut from them.
import { radiologyPool, radiologyReports } from "../../../synthetic-data/radiology/index.ts";
import { distinct, groupBy } from "../core/collections.ts";
import type { Document } from "../corpus/corpus.ts";
import { groupShuffleSplit, splitUnits } from "../corpus/splits.ts";
import { type Sentence, sentencesOf } from "../text/sentences.ts";
import { type Extent, overlaps, type Span } from "../text/spans.ts";
import { GENERATED } from "./corpora.ts";
import type { Course } from "./course.ts";

/** Those of the generated reports. */
export const LABELS = GENERATED.labels;

/** That leaves 160 to train on after a fifth is set aside. The generator's fraction gives about as many. */
const REPORTS = 225;
const FRACTION = 0.022;
const UNLABELLED = 250;

export interface LessonText extends Document {
  sentences: Sentence[];
}

/** A few words around one entity, which takes up the tokens from `first` to `last`. */
export interface Snippet extends LessonText {
  tokens: Sentence;
  first: number;
  last: number;
}

export function reportsOf(course: Course): LessonText[] {
  return course.once("reports", () => {
    course.report({ doing: "Preparing the reports" });
    const { seed, corpus } = course;
    const reports =
      corpus === GENERATED ? radiologyReports({ seed, fraction: FRACTION }) : course.sample(corpus.id, 0, REPORTS);
    return reports.map((report) => ({ ...report, sentences: sentencesOf(report) }));
  });
}

/** None of them is among the reports. */
export function unlabelledOf(course: Course): Document[] {
  const { seed, corpus } = course;
  return course.once("unlabelled", () =>
    corpus === GENERATED ? radiologyPool({ seed, reports: UNLABELLED }) : course.sample(corpus.id, REPORTS, UNLABELLED),
  );
}

/** Positions among the reports, in a random order. No patient is on both sides. */
export function partsOf(course: Course): { train: number[]; test: number[] } {
  return course.once("parts", () => {
    const random = course.random("parts");
    const [train, test] = groupShuffleSplit(splitUnits(reportsOf(course), true), [4, 1], random);
    return { train: random.shuffled(train), test: random.shuffled(test) };
  });
}

export function reportsAt(course: Course, positions: readonly number[]): LessonText[] {
  return positions.map((position) => reportsOf(course)[position]);
}

export const goldOf = (documents: readonly Document[]): Span[][] => documents.map(({ spans }) => spans);

export function extentOf(tokens: readonly Extent[]): Extent {
  return { start: tokens[0].start, end: tokens[tokens.length - 1].end };
}

export const textOf = ({ text }: Document, { start, end }: Extent): string => text.slice(start, end);

/** Some runs of a document's tokens, a line each, with the entities that lie wholly within them. */
export function excerpt(document: Document, runs: readonly Sentence[]): LessonText {
  const passage: LessonText = { id: document.id, text: "", spans: [], sentences: [] };
  for (const tokens of runs) {
    const whole = extentOf(tokens);
    if (passage.text) passage.text += "\n";
    const shift = passage.text.length - whole.start;
    const moved = <T extends Extent>(each: T): T => ({ ...each, start: each.start + shift, end: each.end + shift });
    passage.text += textOf(document, whole).replace(/\s/g, " ");
    passage.spans.push(
      ...document.spans.filter(({ start, end }) => start >= whole.start && end <= whole.end).map(moved),
    );
    passage.sentences.push(tokens.map(moved));
  }
  return passage;
}

const CONTEXT = 4;
/** Initials make poor first examples, and so do the titles and degrees that the generator takes into a name as slips. */
const AWKWARD = /^(?:Dr|Mr|Ms)\b|\b(?:MD|DO|RN)$|\./i;

function snippetsIn(report: LessonText, label: string): { snippet: Snippet; isWhole: boolean }[] {
  return report.spans.flatMap((span) => {
    if (span.label !== label || AWKWARD.test(textOf(report, span))) return [];
    const sentence = report.sentences.find((tokens) => overlaps(extentOf(tokens), span)) ?? [];
    const isFree = (at: number): boolean =>
      at >= 0 && at < sentence.length && !report.spans.some((other) => overlaps(other, sentence[at]));
    const first = sentence.findIndex(({ start }) => start === span.start);
    const last = sentence.findIndex(({ end }) => end === span.end);
    if (first < 0 || last <= first || last - first > 3 || !isFree(first - 1) || !isFree(last + 1)) return [];
    let [from, to] = [first, last];
    while (first - from < CONTEXT && isFree(from - 1)) from--;
    while (to - last < CONTEXT && isFree(to + 1)) to++;
    const passage = excerpt(report, [sentence.slice(from, to + 1)]);
    // A long number out here may be an identifier that the generator left unmarked as a slip.
    if (/\d\d/.test(passage.text.replace(textOf(passage, passage.spans[0]), ""))) return [];
    const snippet = { ...passage, tokens: passage.sentences[0], first: first - from, last: last - from };
    return { snippet, isWhole: to - from + 1 === sentence.length };
  });
}

/** Snippets with different entities of two to four tokens, at random. Whole sentences and new wordings come first. */
export function snippetsOf(course: Course, stream: string, label = course.corpus.featured[0]): Snippet[] {
  const found = course.random(stream, label).shuffled(reportsOf(course).flatMap((report) => snippetsIn(report, label)));
  const ordered = found.sort((a, b) => Number(b.isWhole) - Number(a.isWhole)).map(({ snippet }) => snippet);
  const firstOfEach = (all: Snippet[], extent: (snippet: Snippet) => Extent): Snippet[] =>
    [...groupBy(all, (snippet) => textOf(snippet, extent(snippet)).toLowerCase()).values()].map(([first]) => first);
  const different = firstOfEach(ordered, ({ spans }) => spans[0]);
  return distinct([...firstOfEach(different, ({ tokens }) => tokens[0]), ...different]);
}

/** `count` snippets of the first featured label, and one of the second. */
export function mixedSnippets(course: Course, stream: string, count: number): Snippet[] {
  return [...snippetsOf(course, stream).slice(0, count), snippetsOf(course, stream, course.corpus.featured[1])[0]];
}
