import { expect, it } from "vitest";
import { xmi } from "./formats/tool-support.ts";
import { jsonLines, load, pair } from "./support.ts";

const name = { start: 3, end: 7, label: "NAME" };
const note = (id, ...spans) => ({ id, text: "Dr Voss left", spans });
const brat = (line) => ({ ...pair("a"), ...pair("b"), "b.ann": `T1\tNAME 0 2\tDr\n${line}\n` });
const records = (record) => ({ "c.jsonl": jsonLines(note("a", name), record) });
const table = (rows) => ({ "a.txt": "Dr Voss", "b.txt": "Dr Ito", "s.csv": `id,start,end,label\na,3,7,NAME\n${rows}` });
const phi = 'custom:PHI begin="3" end="7" kind="NAME"';
const layers = {
  "a.xmi": xmi("Dr Voss", phi, phi),
  "b.xmi": xmi("Dr Ito", 'custom:Staff begin="3" end="6" value="X"'),
};
const project = Object.fromEntries(
  ["a.txt/ann", "b.txt/ann", "b.txt/bo"].map((path) => [`annotation/${path}.xmi`, xmi("Dr Voss", phi)]),
);
const task = (id, ...people) => ({
  id,
  data: { text: "Dr Voss" },
  annotations: people.map((person) => ({ completed_by: person, result: [{ value: { ...name, labels: ["NAME"] } }] })),
});
const tasks = { "t.json": JSON.stringify([task("a", 1), task("b", 1, 2)]) };

it.each([
  ["past the end", brat("T2\tNAME 3 70\tVoss"), ["b"], /outside the text/],
  ["backwards", brat("T2\tNAME 7 3\tVoss"), ["b"], /outside the text/],
  ["unlike its surface", brat("T2\tNAME 3 5\tVoss"), ["b"], /recorded text/],
  ["empty", brat("T2\tNAME 3 3\tVoss"), ["b"], /covers no text/],
  ["on an unreadable line", brat("T2\tNAME three 7\tVoss"), ["b"], /line/],
  ["without an end", records(note("b", { start: 3, label: "NAME" })), ["b"], /could not be read/],
  ["in a second list", records({ ...note("b"), entities: [name] }), ["b"], /second list/],
  [
    "shifted by an emoji",
    records({ ...note("b", { ...name, start: 6, end: 10 }), text: "🙂 Dr Voss left" }),
    ["b"],
    /emoji/,
  ],
  ["in a row without offsets", table("b,x,6,NAME"), ["b"], /could not be read/],
  ["in a row that is too wide", table("b,3,6,NAME,more"), ["a", "b"], /line/],
  ["in a row that names no note", table("bb,3,6,NAME"), ["a", "b"], /no note/],
  ["in an unreadable table", { ...table(""), "more.json": '[{"id": "b", "start' }, ["a", "b"], /unreadable/],
  ["in another layer", layers, ["b"], /--layer/],
  ["in another annotator's file", project, ["b"], /--annotator/],
  ["in another annotation of a task", tasks, ["b"], /--annotator/],
  ["in an unclosed tag", { "b.txt": "<NAME>Voss</NAME> and <NAME>Ito" }, ["b"], /partner/],
  ["in another column of tags", { b: "Dr\tO\tO\nVoss\tB-NAME\tO\nIto\tO\tB-NAME\n" }, ["b-1"], /--tag-column/],
  ["in a second record", records(note("a")), ["a-2"], /copy/],
  ["shifted by a separate accent", records({ ...note("b", name), text: "Dr Zoe\u0308l" }), ["b"], /accent/],
  ["in a copy", { "c.jsonl": jsonLines({ id: "b", text: "Dr Voss", spans: [] }), ...pair("b") }, ["b"], /copy/],
])("marks the documents that lack an entity %s", async (_, files, marked, reason) => {
  const { incomplete = new Map() } = await load(files);
  expect([...incomplete.keys()]).toEqual(marked);
  expect(incomplete.get(marked[0])).toMatch(reason);
});

it.each([
  ["a chosen layer", layers, { layer: "PHI" }],
  ["a chosen annotator", project, { annotator: "ann" }],
  ["a chosen annotator of tasks", tasks, { annotator: "1" }],
  ["a record that is skipped whole", { "c.jsonl": `${jsonLines(note("a", name), note("b"))}{"text": "Dr` }, {}],
  ["an entity with a space at its edge", brat("T2\tNAME 2 7\t Voss"), {}],
])("marks none for %s", async (_, files, options) => {
  expect((await load(files, options)).incomplete).toEqual(new Map());
});

it("marks documents past the number of warnings that are shown", async () => {
  const many = Array.from({ length: 70 }, (_, i) => note(`n${i}`, { ...name, end: 99 }));
  expect((await load({ "c.json": JSON.stringify([note("sound", name), ...many]) })).incomplete?.size).toBe(70);
});
