import { ReviewEditor } from "../../../src/lib/tools/review/editor.ts";
import { ReviewQueue } from "../../../src/lib/tools/review/queue.ts";
import { NO_WORK } from "../../../src/lib/tools/review/work.ts";
import { annotated } from "../../support/toy.ts";

/** Suggestions from text such as "Dr [NAME:0.6 Voss]". A score under 0.5 makes a near miss. */
export function suggestionsOf(texts) {
  const spanOf = (span) => {
    const [label, given] = span.label.split(":");
    return { ...span, label, ...(given && { score: Number(given) }), ...(Number(given) < 0.5 && { by: "threshold" }) };
  };
  const found = texts.map((text) => annotated("", text.replaceAll(":0.", "_0_")).spans);
  const spans = found.map((own) => own.map((span) => spanOf({ ...span, label: span.label.replace("_0_", ":0.") })));
  return { found: new Map(spans.entries()), labels: ["NAME", "DATE"] };
}

export function editorOn(...texts) {
  const notes = texts.map((text, i) => ({ ...annotated(`n${i}`, text.replaceAll(":0.", "_0_")), spans: [] }));
  const editor = new ReviewEditor(
    new ReviewQueue(
      notes,
      notes.map(() => NO_WORK),
    ),
  );
  editor.suggest(suggestionsOf(texts), false);
  return editor;
}

/** Each mark of a note as its words, its label, and ✓ if it is accepted or ? if it is a near miss. */
export function shown({ queue, cursor }, note = cursor.place.note) {
  const { text } = queue.notes[note];
  const signs = { accepted: "✓", suggested: "", "near miss": "?" };
  return queue
    .marks(note, { start: 0, end: text.length })
    .map(({ start, end, label, status }) => `${text.slice(start, end)} ${label}${signs[status]}`);
}

export function extentOf(text, words) {
  return { start: text.indexOf(words), end: text.indexOf(words) + words.length };
}

export function mark(editor, words, label) {
  editor.cursor.selectWords(extentOf(editor.cursor.text, words));
  editor.label(label);
}
