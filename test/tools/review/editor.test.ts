import fc from "fast-check";
import { expect, test } from "vitest";
import { mentionFinder } from "../../../src/lib/tools/review/alike.ts";
import { corrected, correctionsOf } from "../../../src/lib/tools/review/corrections.ts";
import { editorOn, extentOf, mark, shown, suggestionsOf } from "./support.ts";

const selected = ({ cursor: { text, place } }) => text.slice(place.selection.start, place.selection.end);

test("notes come least certain first, by their spans and their near misses, and skipped ones come round", () => {
  const editor = editorOn(
    "[NAME:0.99 Al]",
    "[NAME:0.6 Bo]",
    "[NAME Cy]",
    "[NAME:0.2 Di]",
    "[NAME:0.7 Ed] [DATE:0.7 May]",
  );
  expect(editor.queue.order).toEqual([4, 1, 3, 0, 2]);
  editor.cursor.toNote(1);
  const visited = [1, 2, 3, 4].map(() => {
    editor.finish();
    return editor.cursor.place.note;
  });
  expect(visited).toEqual([3, 0, 2, 4]);
  expect(editor.queue.unreviewed).toEqual([4]);
  expect(editorOn("[NAME Al]", "Bo").queue.isRanked).toBe(false);
});

test("one action accepts, removes or relabels, and finishing takes the suggestions but no near miss", () => {
  const editor = editorOn("[NAME:0.3 Al] [NAME:0.9 Foley] [NAME:0.9 May] [NAME:0.2 Bo] [NAME:0.9 Cy]");
  editor.cursor.toMark(1);
  editor.accept();
  editor.remove();
  editor.label("date");
  expect(shown(editor)).toEqual(["Al NAME✓", "May DATE✓", "Bo NAME?", "Cy NAME"]);
  editor.finish();
  expect(editor.queue.work[0].accepted).toEqual([
    { start: 0, end: 2, label: "NAME" },
    { start: 9, end: 12, label: "DATE" },
    { start: 16, end: 18, label: "NAME" },
  ]);
});

test.each([
  ["🩺 a\r\nDr Zoe\u0308 Voss\r\n", "oe\u0308 V", "Zoe\u0308 Voss"],
  ["🩺 a\r\nDr Voss\r\nleft", "ss\r\n", "Voss"],
  ["by 👩🏽‍⚕️ Voss", "\udffd", "👩🏽‍⚕️"],
  ["in 🇳🇴🇸🇪 now", "🇴", "🇳🇴"],
  ["on 03/14/2019.", "14", "03/14/2019"],
])("a drag in %j over %j marks %j", (text, dragged, words) => {
  const editor = editorOn(text);
  editor.drag(extentOf(text, dragged));
  expect(editor.queue.work[0].accepted).toEqual([{ ...extentOf(text, words), label: "NAME" }]);
});

test("a drag replaces the spans under it and takes their label, unless it is a click that slipped", () => {
  const editor = editorOn("Seen [DATE on 3 May] here");
  editor.drag({ start: 11, end: 12 });
  expect(shown(editor)).toEqual(["on 3 May DATE"]);
  editor.drag({ start: 8, end: 12 });
  editor.drag({ start: 4, end: 5 });
  expect(shown(editor)).toEqual(["3 May DATE✓"]);
});

test("arrows and taps select words, and step over a span as one", () => {
  const editor = editorOn("Dr Orla Voss, [DATE 3 May] now");
  const after = (step, extend) => {
    editor.cursor.toWord(step, extend);
    return selected(editor);
  };
  expect([after(1), after(1), after(1, true), after(1, true), after(-1, true)]).toEqual([
    "Dr",
    "Orla",
    "Orla Voss",
    "Orla Voss,",
    "Orla Voss",
  ]);
  expect([after(1), after(1), after(1), after(1), after(-1), after(-1, true)]).toEqual([
    ",",
    "3 May",
    "now",
    "now",
    "3 May",
    "3",
  ]);
  for (const at of [21, 9, 4]) editor.cursor.tap(at);
  expect(selected(editor)).toBe("Orla Voss");
});

test("mentions alike are whole words, in any spacing, Unicode form or capitals", () => {
  const found = (words, text) => mentionFinder(words)(text).map(({ start, end }) => text.slice(start, end));
  expect(found("May", "May MAY may Mayo deMay May's")).toEqual(["May", "MAY", "May"]);
  expect(found("Zoë Li", "Zoe\u0308\r\nLi Zoë  Li Zoe Li")).toEqual(["Zoe\u0308\r\nLi", "Zoë  Li"]);
  expect(found("Zoe", "Zoe\u0308")).toEqual([]);
  expect(found("14", "3/14 14.5 140 HER14 14.")).toEqual(["14"]);
  expect(found("(a+", "(a+ aa")).toEqual(["(a+"]);
  expect(found("田中", "私は田中です")).toEqual(["田中"]);
});

test("apply to all says how many, spares longer spans and what was unmarked, and is undone in one step", () => {
  const editor = editorOn("Bell saw Bell", "[NAME Ann Bell] and [DATE BELL]", "[NAME Bell] palsy", "Bell");
  editor.cursor.open(2);
  editor.cursor.toMark(1);
  editor.remove();
  expect(editor.offer).toMatchObject({ label: undefined, mentions: 1 });
  editor.cursor.open(3);
  editor.finish();
  mark(editor, "Bell", "NAME");
  expect([editor.offer.mentions, editor.offer.byNote.size, editor.offer.reviewedNotes]).toEqual([3, 3, 1]);
  const all = () => [0, 1, 2, 3].map((note) => shown(editor, note));
  const before = all();
  editor.applyToAll();
  expect(all()).toEqual([["Bell NAME✓", "Bell NAME✓"], ["Ann Bell NAME", "BELL NAME✓"], [], ["Bell NAME✓"]]);
  expect(editor.queue.unreviewed).toEqual([0, 1, 2]);
  editor.undo();
  expect(all()).toEqual(before);
});

test("among many notes the search goes on after the key, and applying to all does not wait for it", () => {
  const editor = editorOn(...Array(40).fill(`Bell ${"a ".repeat(5000)}`));
  mark(editor, "Bell", "NAME");
  expect([editor.search.isDone, editor.offer]).toEqual([false, undefined]);
  editor.applyToAll();
  expect(editor.outcome).toBe('Marked 39 more mentions of "Bell" in 39 notes as NAME.');
});

test("new suggestions change no correction, no reviewed note and no note that is being read", () => {
  const editor = editorOn("[NAME Foley] Orla Voss", "[NAME Al] Bo", "Cy Di");
  editor.cursor.toMark(1);
  editor.remove();
  mark(editor, "Voss", "DOCTOR");
  editor.cursor.open(1);
  editor.finish();
  const texts = ["[NAME Foley] [NAME Orla Voss]", "Al [NAME Bo]", "[NAME Cy] Di"];
  const { work, notes } = editor.queue;
  editor.suggest(suggestionsOf(texts), true);
  expect(editor.queue.work).toBe(work);
  expect([0, 1, 2].map((note) => shown(editor, note))).toEqual([["Orla NAME", "Voss DOCTOR✓"], ["Al NAME✓"], []]);
  const found = notes.map((note, i) => ({ ...note, spans: suggestionsOf(texts).found.get(i) }));
  expect(correctionsOf(notes, structuredClone(work)).byText.size).toBe(2);
  const removed = corrected(found, correctionsOf(notes, work));
  expect(removed.map(({ text, spans }) => spans.map(({ start, end }) => text.slice(start, end)))).toEqual([
    ["Orla", "Voss"],
    ["Al"],
    ["Cy"],
  ]);
});

test("a review of other labels lets no identifier through", () => {
  const editor = editorOn("Voss took aspirin");
  mark(editor, "aspirin", "DRUG");
  editor.finish();
  const { notes, work } = editor.queue;
  const spans = suggestionsOf(["[NAME Voss] [DRUG took] aspirin"]).found.get(0);
  const [note] = corrected([{ ...notes[0], spans }], correctionsOf(notes, work));
  expect(note.spans.map(({ start, end }) => note.text.slice(start, end))).toEqual(["Voss", "aspirin"]);
});

test("a long note is reviewed only when each of its parts is", () => {
  const editor = editorOn("Seen by [NAME Voss] today.\n".repeat(700));
  expect(editor.cursor.parts).toHaveLength(3);
  editor.cursor.turnTo(2);
  const states = [1, 2, 3, 4].map(() => {
    editor.finish();
    return editor.queue.work[0].isReviewed || editor.cursor.place.part;
  });
  expect(states).toEqual([0, 1, 2, true]);
  expect(editor.queue.work[0].accepted).toHaveLength(700);
});

test("any actions keep spans apart, and are all undone and redone", () => {
  const actions = [
    (editor, n) => editor.drag({ start: n, end: n + 1 + (n % 7) }),
    (editor, n) => editor.label(["NAME", "DATE", "NEW"][n % 3]),
    (editor, n) => editor.cursor.toWord(n % 2 ? 1 : -1, n % 3 > 0),
    (editor) => editor.cursor.toMark(1),
    ...["accept", "remove", "applyToAll", "finish", "undo"].map((name) => (editor) => editor[name]()),
  ];
  const steps = fc.array(fc.tuple(fc.nat(actions.length - 1), fc.nat(18)), { minLength: 10, maxLength: 40 });
  const property = fc.property(steps, (chosen) => {
    const editor = editorOn("[NAME Al Bo] 🩺 Al\r\n[NAME:0.2 Bo] Al Bo", "Bo [DATE Al] Al Al [NAME Bo Al] Bo");
    const state = () => structuredClone([editor.queue.work, editor.queue.labels]);
    const first = state();
    for (const [action, n] of chosen) actions[action](editor, n);
    for (const note of [0, 1]) {
      const marks = editor.queue.marks(note, { start: 0, end: 99 });
      expect(marks.filter((each, i) => i > 0 && marks[i - 1].end > each.start)).toEqual([]);
    }
    const last = state();
    let count = 0;
    for (; editor.history.canUndo; count++) editor.undo();
    expect(state()).toEqual(first);
    while (count--) editor.redo();
    expect(state()).toEqual(last);
  });
  fc.assert(property, { seed: 1, numRuns: 150 });
});
