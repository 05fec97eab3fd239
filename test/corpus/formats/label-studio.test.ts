import { expect, it } from "vitest";
import { codes, entities, ids, load } from "../support.ts";

const value = (label, start = 3, end = 7, text = "Voss") => ({ start, end, text, labels: [label] });
const by = (who, label, more = {}) => ({
  completed_by: who,
  result: [{ type: "labels", value: value(label) }],
  ...more,
});
const task = (id, annotations, more = {}) => ({ id, data: { text: "Dr Voss" }, annotations, ...more });
const read = (tasks, options) => load({ "export.json": JSON.stringify(tasks) }, options);

it("reads entities, passes over relations and choices, and finds the text under any name", async () => {
  const result = [
    { type: "labels", value: value("NAME", 3, 12, "Orla\\nVoss") },
    { type: "choices", value: { start: 3, end: 12, choices: ["negated"] } },
    { type: "relation", from_id: "a", to_id: "b" },
  ];
  const data = { text: "A longer summary of the note", befund: "Dr Orla\nVoss", patient_id: 4, note_id: "n1" };
  const corpus = await read([{ id: 9, data, annotations: [{ result }] }]);
  expect([corpus.format, entities(corpus), corpus.warnings]).toEqual(["label-studio-json", ["NAME:Orla\nVoss"], []]);
  expect(corpus.documents).toMatchObject([{ id: "n1", patient: "4" }]);
});

it("reads one annotation of a task: the chosen annotator's, the ground truth, or the first", async () => {
  const tasks = [
    task(1, [by(1, "A"), by({ email: "b@x" }, "B")]),
    task(2, [by(1, "A"), by({ email: "b@x" }, "B", { ground_truth: true })]),
  ];
  const usual = await read(tasks);
  expect([entities(usual), codes(usual)]).toEqual([["A:Voss", "B:Voss"], ["several-annotators"]]);
  const chosen = await read(tasks, { annotator: "b@x" });
  expect([entities(chosen), codes(chosen)]).toEqual([["B:Voss", "B:Voss"], []]);
  await expect(read(tasks, { annotator: "c" })).rejects.toThrow(/no annotator "c"\. Choose from "1", "b@x"/);
});

it("does not score a task that was skipped, or take predictions for annotations", async () => {
  const predictions = [by(undefined, "P")];
  const tasks = [
    task(1, [by(1, "X", { was_cancelled: true }), by(2, "A")], { predictions }),
    task(2, [], { predictions }),
    task(3, [{ result: [] }]),
  ];
  const corpus = await read(tasks);
  expect([ids(corpus.documents), ids(corpus.unlabelled), entities(corpus), codes(corpus)]).toEqual([
    ["1", "3"],
    ["2"],
    ["A:Voss"],
    ["missing-annotations"],
  ]);
  expect(entities(await read(tasks, { predictions: true }))).toEqual(["P:Voss", "P:Voss"]);
  expect(codes(await read([tasks[1]]))).toEqual(["predictions-read"]);
});

it("takes a text that the task links to from the files beside it", async () => {
  const tasks = [task(1, [by(1, "NAME")], { data: { text: "/data/upload/3/0a1b2c3d-note.txt" } })];
  await expect(read(tasks)).rejects.toThrow(/have no text/);
  expect(entities(await load({ "e.json": JSON.stringify(tasks), "note.txt": "Dr Voss" }))).toEqual(["NAME:Voss"]);
});

const rows = [
  { annotation_id: 1, annotator: 1, id: 5, ner: [value("NAME")], text: "Dr Voss" },
  { annotation_id: 2, annotator: 2, id: 5, ner: [value("OTHER")], text: "Dr Voss" },
  { annotation_id: 3, annotator: 1, id: 6, text: "All well" },
];
const cell = (each) => `"${(Array.isArray(each) ? JSON.stringify(each) : String(each ?? "")).replaceAll('"', '""')}"`;
const names = Object.keys(rows[0]);

it.each([
  ["label-studio-json-min", JSON.stringify(rows)],
  [
    "label-studio-csv",
    [names, ...rows.map((row) => names.map((name) => row[name]))].map((row) => row.map(cell)).join("\n"),
  ],
])("reads %s", async (format, text) => {
  const corpus = await load({ export: text });
  expect([corpus.format, ids(corpus.documents), entities(corpus), codes(corpus)]).toEqual([
    format,
    ["5", "6"],
    ["NAME:Voss"],
    ["several-annotators"],
  ]);
});
