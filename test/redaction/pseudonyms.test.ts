import Papa from "papaparse";
import { expect, it } from "vitest";
import { pseudonymise } from "../../src/lib/redaction/pseudonyms.ts";

const notes = (...ids) => ids.map((id, i) => ({ id, text: `note ${i}`, spans: [] }));
const idsUnder = (key, ...ids) => pseudonymise(notes(...ids), key).documents.map(({ id }) => id);

it("gives an id the same pseudonym under one key, whatever else is in the run", () => {
  const [pseudonym] = idsUnder("one", "Voss_Orla_MRN48213");
  expect(pseudonym).toMatch(/^doc-[\da-f]{16}$/);
  expect(idsUnder("one", "../a", "Voss_Orla_MRN48213", "b")).toContain(pseudonym);
  expect(idsUnder("two", "Voss_Orla_MRN48213")).not.toContain(pseudonym);
  expect(new Set(idsUnder("one", "a", "a", "A")).size).toBe(3);
  expect(() => idsUnder("", "a")).toThrow(/need a key/);
});

it("gives names whose order is not that of the old ids, and keeps no patient", () => {
  const given = notes(..."abcdefghij").map((note) => ({ ...note, patient: "48213" }));
  const { documents } = pseudonymise(given, "one");
  const [ids, texts] = [documents.map(({ id }) => id), documents.map(({ text }) => text)];
  expect(ids).not.toEqual(ids.toSorted());
  expect(texts).toEqual(given.map(({ text }) => text));
  expect(documents.filter((document) => "patient" in document)).toEqual([]);
});

it("writes a table that leads back to each id, and holds no formula", () => {
  const { documents, table } = pseudonymise(notes('Voss, "Orla"\n1', "=1+1\nx", " @a"), "one");
  const rows = Papa.parse<Record<string, string>>(table, { header: true, skipEmptyLines: true }).data;
  const oldIds = new Map(rows.map(({ pseudonym, id }) => [pseudonym, id]));
  expect(Object.fromEntries(documents.map(({ id, text }) => [text, oldIds.get(id)]))).toEqual({
    "note 0": 'Voss, "Orla"\n1',
    "note 1": "'=1+1\nx",
    "note 2": "' @a",
  });
});
