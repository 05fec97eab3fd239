import { expect, it } from "vitest";
import { LiveNote } from "../../src/components/demos/live-note.ts";
import { marksAfterEdit } from "../../src/lib/demos/marks.ts";

const capitals = (text) =>
  [...text.matchAll(/[A-Z]\w+/g)].map(({ 0: word, index }) => ({ start: index, end: index + word.length }));
const marked = ({ text, marks }) => marks.map(({ start, end }) => text.slice(start, end));
const NOTE = { text: "saw Voss and Rao", marks: capitals("saw Voss and Rao") };

it.each([
  ["we saw Voss and Rao", ["Voss", "Rao"]],
  ["saw Vo-ss and Rao", ["Vo-ss", "Rao"]],
  ["saw Vos and Rao", ["Vos", "Rao"]],
  ["saw Voss, and Rao", ["Voss", "Rao"]],
  ["saw  and Rao", ["Rao"]],
  ["saw Vnd Rao", ["Rao"]],
  ["", []],
])("keeps marks on their words when the text becomes %j", (text, words) => {
  expect(marked({ text, marks: marksAfterEdit(NOTE, text) })).toEqual(words);
});

it("tags the latest text once the tagger is free, and none of those between", async () => {
  const asked = [];
  const live = new LiveNote(NOTE, async (text) => asked.push(text) && capitals(text));
  const edits = ["L", "Li", "Li saw"].map((start) => live.edit(`${start} Voss and Rao`));
  await Promise.all(edits);
  expect(asked).toEqual(["L Voss and Rao", "Li saw Voss and Rao"]);
  expect(marked(live.note.value)).toEqual(["Li", "Voss", "Rao"]);
});

it("keeps what was typed when the model fails, and tries again at the next edit", async () => {
  let isOnline = false;
  const live = new LiveNote(NOTE, async (text) => (isOnline ? capitals(text) : Promise.reject(new Error("Offline"))));
  await live.edit("Li saw Voss and Rao");
  expect([live.model.value, marked(live.note.value)]).toEqual(["failed", ["Voss", "Rao"]]);
  isOnline = true;
  await live.edit("Li saw Voss");
  expect([live.model.value, marked(live.note.value)]).toEqual(["ready", ["Li", "Voss"]]);
});
