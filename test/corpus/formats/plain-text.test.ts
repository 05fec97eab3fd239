import { expect, it } from "vitest";
import { load } from "../support.ts";

it.each([
  "Dr Voss",
  "Blood group O",
  "Group O\nRh positive",
  "Vitamin B-12",
  "Lymphoma of type B-cell",
  "[**2101-3-4**] Admitted.",
  "[ ] consent",
  "<NAME> was seen by <NAME>.",
  "{NAME} was seen.",
  "T1 and T2 weighted images\nT2 hyperintense 3 4 mm",
  "Sodium\t140\nPotassium\t4\nUrea\t5",
  "# Findings\nNone.",
  "\uFEFFCT chest\r\n",
])("keeps %j as it is", async (text) => {
  expect(await load({ "note.txt": text })).toEqual({
    format: "text",
    documents: [],
    unlabelled: [{ id: "note", text, spans: [] }],
    warnings: [],
    incomplete: new Map(),
    links: new Map(),
    origins: new Map([["note", { path: "note.txt", given: {} }]]),
  });
});

it.each([
  '<?xml version="1.0"?>\n<other/>',
  '<notes tool="x">\n<note>Dr Voss',
  '{"body": "Dr Voss", "marks": []}',
  '{"text": "Dr Voss", "marks": [{"from": 3, "to": 7}]}',
  '{"text": "Dr Voss", "spans": "[[3, 7, "}',
  "{\\rtf1 Dr Voss}",
])("does not take %j for a note", async (text) => {
  await expect(load({ "note.txt": text })).rejects.toThrow(/^note\.txt: .*no format that Spanbook reads\. Export/);
});
