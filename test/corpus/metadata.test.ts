import { expect, it } from "vitest";
import { assignMetadata, metadataChoices } from "../../src/lib/corpus/metadata.ts";
import { parseRules } from "../../src/lib/corpus/metadata-flags.ts";
import { codes, details, jsonLines, load, pair } from "./support.ts";

const FILES = { ...pair("all/ct/p1_train 1"), ...pair("all/mri/p2-test.1") };

it("takes details from folders and names, and can be undone", async () => {
  const corpus = await load(FILES);
  const rules = parseRules({ patientFrom: "name:1", typeFrom: "none", splitFrom: "Name:2" });
  const assigned = assignMetadata(corpus, rules);
  expect(details(assigned)).toEqual(["p1_train 1 p1 train", "p2-test.1 p2 test"]);
  expect((await load(FILES, { metadata: rules })).documents).toEqual(assigned.documents);
  expect(assignMetadata(assigned, {})).toEqual(corpus);
  expect(assignMetadata(corpus, { patient: { from: "folder" } }).documents[1].patient).toBe("mri");
});

it("takes them from any field, which stays out of the documents", async () => {
  const corpus = await load({
    a: jsonLines({ id: "a", text: "x", spans: [], meta: { Ward: 7 } }, { id: "b", text: "y", spans: [] }),
  });
  expect(corpus.documents[0]).toEqual({ id: "a", text: "x", spans: [] });
  const assigned = assignMetadata(corpus, { type: { from: "field", field: "ward" } });
  expect([details(assigned), codes(assigned).at(-1)]).toEqual([["a 7", "b"], "no-metadata"]);
});

it("offers the rules that tell documents apart", async () => {
  expect(
    metadataChoices(await load(FILES)).map(({ label, values, examples }) => `${label}: ${values} ${examples}`),
  ).toEqual([
    "Folder level 1: 2 ct,mri",
    "The file name: 2 p1_train 1,p2-test.1",
    "Piece 1 of the file name: 2 p1,p2",
    "Piece 2 of the file name: 2 train,test",
  ]);
});

it.each(["", "folder:0", "field", "none:1", "column"])("refuses the rule %j", (rule) => {
  expect(() => parseRules({ typeFrom: rule })).toThrow(/is not a rule/);
});

it("takes them from a side table, and reports the rows and documents left over", async () => {
  const table =
    "File Name;MRN;Modality;Set;Site;Notes\n001.txt;P1;CT;Training;North;read twice\n2;P2;MRI;validation;South;\nz;P3;CT;test;;\n2;P9;;;;\n";
  const corpus = await load({ ...pair("ct/001"), ...pair("us/002"), ...pair("us/003"), "list.csv": table });
  expect([corpus.format, details(corpus)]).toEqual(["brat", ["001 P1 CT train", "002 P2 MRI dev", "003 us"]]);
  expect(corpus.warnings).toMatchObject([
    { code: "unmatched-row", file: "list.csv", line: 4 },
    { code: "conflicting-row", line: 5 },
    { code: "no-rows" },
  ]);
  expect(assignMetadata(corpus, { type: { from: "field", field: "Site" } }).documents[1].type).toBe("South");
});
