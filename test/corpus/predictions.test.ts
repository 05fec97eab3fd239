import { expect, it } from "vitest";
import { loadPredictions } from "../../src/lib/corpus/predictions.ts";
import { pairPredictions } from "../../src/lib/scoring/pairing.ts";
import { codes, filesOf, jsonLines, load, pair } from "./support.ts";

const span = { start: 3, end: 6, label: "P" };
const group = { entity_group: "P", word: "ito", score: 1, start: 3, end: 6 };
const named = () => load({ ...pair("gold/a"), ...pair("gold/b", "Ito") });

async function paired(gold, files) {
  const predicted = await loadPredictions(filesOf(files), gold);
  return [pairPredictions(gold.documents, predicted.documents).spans, codes(predicted)];
}

it.each([
  [".ann files", { "out/a.ann": "", "out/b.ann": "T1\tP 3 6\tIto\n" }],
  ["a table", { "p.csv": "file,start,end,label\nb.txt,3,6,P" }],
  ["JSON Lines", { p: jsonLines({ id: "b", spans: [span] }, { id: "a", spans: [] }) }],
  ["a record for each entity", { p: jsonLines({ doc_id: "b", text: "Ito", ...span }) }],
  ["an object by id", { p: JSON.stringify({ a: [], b: [[3, 6, "P"]] }) }],
  ["a pipeline's batch, in order", { p: JSON.stringify([[], [group]]) }],
  ["a file for each note", { "a.json": "[]", "b.json": JSON.stringify([group]) }],
])("takes the text for %s from the gold, and leaves the gold alone", async (_, files) => {
  const gold = await named();
  expect(await paired(gold, files)).toEqual([[[], [span]], []]);
  expect(gold).toEqual(await named());
});

it("pairs by position with gold that has no ids", async () => {
  const gold = await load({ g: jsonLines({ text: "Dr Voss", spans: [span] }, { text: "Dr Ito", spans: [] }) });
  expect(await paired(gold, { p: jsonLines({ spans: [] }, { spans: [span] }) })).toEqual([[[], [span]], []]);
});

it("tells files of one name apart by their folders", async () => {
  const gold = await load({ ...pair("gold/ct/a"), ...pair("gold/mri/a", "Ito") });
  expect(await paired(gold, { "out/mri/a.ann": "T1\tP 3 6\tIto\n" })).toEqual([[[], [span]], []]);
});

it("reports ids that the gold lacks, and lists that cannot be paired", async () => {
  const gold = await named();
  expect((await paired(gold, { "p.csv": "id,start,end,label\nb,3,6,P\nz,3,6,P" }))[1]).toEqual(["unmatched-row"]);
  await expect(paired(gold, { "p.csv": "id,start,end,label\nz,3,6,P" })).rejects.toThrow(
    /“z” where the notes have ids like “a”/,
  );
  await expect(paired(gold, { p: JSON.stringify([[], [], [group]]) })).rejects.toThrow(
    /3 lists of entities for 2 notes/,
  );
});

it("pairs predictions that are named after the note's file", async () => {
  const files = { p: jsonLines({ id: "b.txt", text: "Dr Ito", spans: [span] }) };
  expect(await paired(await named(), files)).toEqual([[[], [span]], []]);
});
