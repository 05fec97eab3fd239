import { counted, decimal, percent } from "../../core/wording.ts";
import { tokenKappa } from "../../corpus/agreement.ts";
import { type Document, labelsOf } from "../../corpus/corpus.ts";
import { sentencesOf } from "../../text/sentences.ts";
import { byPosition, overlaps, type Span } from "../../text/spans.ts";
import { encodeTags, tagNames } from "../../text/tags.ts";
import { colourClass, comparisonHtml } from "../../views/spans.ts";
import type { Course } from "../course.ts";
import { actionButton, caption, quoted, tag, textTag } from "../markup.ts";
import { excerpt, extentOf, LABELS, type LessonText, reportsOf, textOf } from "../reports.ts";
import { RESET, type WidgetMaker, widget } from "../widget.ts";

const IDEAL_TOKENS = 65;

/** The sentences of one report that hold identifiers, and the last that holds none. */
export function noteOf(course: Course): LessonText {
  return course.once("note", () => {
    const notes = reportsOf(course).map((report) => {
      const isPlain = report.sentences.map((tokens) => !report.spans.some((span) => overlaps(span, extentOf(tokens))));
      const plain = report.sentences.findLastIndex((tokens, i) => isPlain[i] && tokens.length > 5);
      const kept = report.sentences.filter((_, i) => i === plain || !isPlain[i]);
      return excerpt(report, kept);
    });
    const merit = (note: LessonText): number =>
      20 * Math.min(4, labelsOf([note]).length) - Math.abs(note.sentences.flat().length - IDEAL_TOKENS);
    return notes.reduce((best, note) => (merit(note) > merit(best) ? note : best));
  });
}

/** The share of tokens that two markings of the same documents give the same label, or both leave outside. */
export function plainAgreement(first: readonly Document[], second: readonly Document[]): number {
  const labels = labelsOf([...first, ...second]);
  const labelled = (documents: readonly Document[]): number[] =>
    documents.flatMap((each) =>
      Array.from(encodeTags(sentencesOf(each).flat(), each.spans, labels), (n) => (n + 1) >> 1),
    );
  const [a, b] = [labelled(first), labelled(second)];
  return a.filter((label, i) => label === b[i]).length / a.length;
}

const NONE = -1;
/** `marks` is a list of spans, as JSON. `anchor` is the first token of a span whose last has yet to be chosen. */
const START = { label: LABELS[0], marks: "[]", anchor: NONE, at: 0, compare: false };
type State = typeof START;

function pressed({ label, marks, anchor }: State, at: number, note: LessonText): Partial<State> {
  const tokens = note.sentences.flat();
  const spans: Span[] = JSON.parse(marks);
  const chosen = anchor === NONE ? tokens[at] : extentOf(tokens.slice(Math.min(anchor, at), Math.max(anchor, at) + 1));
  const others = spans.filter((span) => !overlaps(span, chosen));
  if (anchor === NONE) return others.length < spans.length ? { at, marks: JSON.stringify(others) } : { at, anchor: at };
  return { at, anchor: NONE, marks: JSON.stringify([...others, { ...chosen, label }].sort(byPosition)) };
}

function noteHtml(note: LessonText, spans: Span[], { anchor, at }: State): string {
  const tags = encodeTags(note.sentences.flat(), spans, LABELS);
  let next = 0;
  const lines = note.sentences.map((tokens) => {
    const buttons = tokens.map((token) => {
      const position = next++;
      const name = tagNames(LABELS)[tags[position]];
      const attributes = {
        class: tags[position] ? `token marked ${colourClass(name.slice(2), LABELS)}` : "token",
        tabindex: position === at ? 0 : -1,
        "aria-pressed": position === anchor,
      };
      const parts = [textTag("span", textOf(note, token)), " ", textTag("small", name)];
      return actionButton({ name: "token", value: position }, attributes, ...parts);
    });
    return tag("div", { class: "tokens" }, ...buttons);
  });
  return tag("div", { role: "group", "aria-label": "The note's tokens", "data-roving": "" }, ...lines);
}

function readingOf(note: LessonText, spans: Span[], { anchor, label, compare }: State): string {
  if (anchor !== NONE) {
    const word = quoted(textOf(note, note.sentences.flat()[anchor]));
    return `This ${label} starts at ${word}. Now press its last token, or ${word} again if that is all of it.`;
  }
  const marked = `You have marked ${counted(spans.length, "span")}.`;
  if (!compare)
    return spans.length ? `${marked} When you have them all, tick Compare.` : "Press the first token of an identifier.";
  const own = [{ ...note, spans }];
  const agreement = percent(plainAgreement([note], own), 0);
  return `${marked} You and the generated labels agree on ${agreement} of the tokens. Kappa is ${decimal(tokenKappa([note], own), 2)}.`;
}

export const markWidget: WidgetMaker = ({ source }) =>
  widget({
    title: "Mark the identifiers in a note",
    hint:
      "Choose a label. Press an identifier's first token, then its last; for a single token, press it twice. Press a marked " +
      "token to unmark it. On a keyboard, move with the arrow keys and press Enter.",
    source,
    need: "guideline here",
    start: START,
    controls: [
      { kind: "chips", name: "label", label: "Label", options: LABELS.map((label) => [label, label]) },
      { kind: "toggle", name: "compare", label: "Compare with the generated labels" },
      RESET,
    ],
    act: (state, { name, value }, course) =>
      name === "token" ? pressed(state, Number(value), noteOf(course)) : undefined,
    show(state, course) {
      const note = noteOf(course);
      const spans: Span[] = JSON.parse(state.marks);
      const comparison = state.compare
        ? caption("Where you differ") + comparisonHtml(note.text, note.spans, spans, { names: ["generated", "yours"] })
        : "";
      return { html: noteHtml(note, spans, state) + comparison, reading: readingOf(note, spans, state) };
    },
  });
