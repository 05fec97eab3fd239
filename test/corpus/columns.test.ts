import { expect, it } from "vitest";
import { summariseCorpus } from "../../src/lib/corpus/summary.ts";
import { codes, details, entities, ids, jsonLines, load, pair } from "./support.ts";

const notes = ({ unlabelled }) =>
  unlabelled.map(({ id, patient, text }) => [id, patient, text].filter(Boolean).join("|"));
const cut = "x".repeat(247);

it.each([
  ["id,note,text\n1,Voss,Seen today.", ["1|Seen today."]],
  ["id,Findings,Impression\n1,No mass is seen.,Normal.\n2,,Stable.", ["1|No mass is seen.\n\nNormal.", "2|Stable."]],
  ["id,Comment\n1,Dr Voss", ["1|Dr Voss"]],
  ["id,MRN,Result Text\n1,7,Seen by Dr Voss", ["1|7|Seen by Dr Voss"]],
  ["Nr;Befund\n1;Kein Befund.", ["n-1|Kein Befund."]],
  ["Nr;Datum;Verlauf\n1;3.4.2021 10:00;Von Dr Voss gesehen", ["n-1|Von Dr Voss gesehen"]],
  ["NOTE_ID,LINE,NOTE_TEXT\n1,2,Dr Voss\n2,1,Well.\n1,1,Seen by\n1,10,today", ["1|Seen by\nDr Voss\ntoday", "2|Well."]],
  ["id,line,text\n1,2.0,Voss\n1,1.0,Dr", ["1|Dr\nVoss"]],
  [`id,line,text\n1,1,${cut} Vo\n1,2,ss\n2,1,${cut} It\n2,2,o`, [`1|${cut} Voss`, `2|${cut} Ito`]],
])("reads the notes of %j", async (text, expected) => {
  expect(notes(await load({ "n.csv": text }))).toEqual(expected);
});

it("takes no row of data for a header", async () => {
  await expect(load({ "n.csv": "1,Seen by Dr Voss today\n2,Seen by Dr Ito today" })).rejects.toThrow(/--text-column/);
});

it("says when it leaves a column of prose out", async () => {
  const { warnings } = await load({ "n.csv": "id,text,addendum\n1,Well.,Later seen by Dr Voss" });
  expect(warnings[0].message).toMatch(/without the prose in “addendum”.*--text-column/);
});

it("takes a table with remarks for a side table when it names documents", async () => {
  const corpus = await load({ ...pair("a"), "s.csv": "id,patient,comment\na,p1,checked twice by hand" });
  expect([details(corpus), corpus.unlabelled, codes(corpus)]).toEqual([["a p1"], [], []]);
});

const chosen = { textColumn: ["zwei", "Eins"], idColumn: "Fall", patientColumn: "wer" };
const record = { id: "9", Fall: "f1", mrn: "8", wer: "p1", eins: "Voss", zwei: "Dr", text: "Not this." };

it.each([
  ["n.csv", `${Object.keys(record)}\n${Object.values(record)}`],
  ["n.jsonl", jsonLines(record)],
])("reads the columns that it is told to in %s, and says which", async (file, text) => {
  const corpus = await load({ [file]: text }, chosen);
  expect([notes(corpus), codes(corpus)]).toEqual([["f1|p1|Dr\n\nVoss"], []]);
  const roles = { id: ["Fall"], text: ["zwei", expect.stringMatching(/^eins$/i)], patient: ["wer"] };
  expect(summariseCorpus(corpus)).toMatchObject({ patients: 1, columns: [{ file, roles }] });
  await expect(load({ [file]: text }, { idColumn: "case" })).rejects.toThrow(
    /no column or field "case" for --id-column\. Choose from “id”, “Fall”/,
  );
});

it("needs a named column in only one of the files", async () => {
  const files = { "n.csv": "Fall,Inhalt\na,Voss", "s.csv": "Fall,start,end,label\na,0,4,NAME" };
  expect(entities(await load(files, { idColumn: "Fall", textColumn: ["Inhalt"] }))).toEqual(["NAME:Voss"]);
});

it("joins no patients or notes whose ids a spreadsheet rounded", async () => {
  const corpus = await load({ "n.csv": "id,patient,text\na,1.23457E+11,Well.\nb,1.23457E+11,Ill.\nc,12,Same." });
  expect([notes(corpus), codes(corpus)]).toEqual([["a|Well.", "b|Ill.", "c|12|Same."], ["rounded-id"]]);
  await expect(load({ "n.csv": "id,line,text\n1.23457E+11,1,Well." })).rejects.toThrow(/line 2: .*rounded/);
});

it("gives unlabelled notes their patients by rule", async () => {
  const files = { "p1/a.txt": "Well.", "p2/b.txt": "Ill." };
  expect(notes(await load(files, { metadata: { patient: { from: "folder" } } }))).toEqual(["a|p1|Well.", "b|p2|Ill."]);
  expect(codes(await load(files, { metadata: { type: { from: "field", field: "NOSUCH" } } }))).toEqual(["no-metadata"]);
});

it("takes notes named like clutter for notes", async () => {
  const corpus = await load({ "a.md": "Well.", "notice.txt": "Ill.", "README.md": "About", NOTICE: "Rights" });
  expect(ids(corpus.unlabelled)).toEqual(["a", "notice"]);
});

it("joins the sections of a JSON record", async () => {
  const corpus = await load({ n: jsonLines({ id: 1, findings: "No mass is seen.", impression: "Normal." }) });
  expect(notes(corpus)).toEqual(["1|No mass is seen.\n\nNormal."]);
});
