import { describe, expect, it } from "vitest";
import { codes, entities, jsonLines, load, loadBrat } from "./support.ts";

const readers = {
  brat: (text, start, end, surface) => loadBrat(text, `T1\tNAME ${start} ${end}\t${surface}\n`),
  jsonl: (text, start, end, surface) =>
    load({ a: jsonLines({ text, spans: [{ start, end, label: "NAME", text: surface }] }) }),
  pubtator: (text, start, end, surface) => load({ a: `1|t|${text}\n1\t${start}\t${end}\t${surface}\tNAME\n` }),
};

describe.each(Object.entries(readers))("offsets in %s", (_, read) => {
  it.each([
    ["code points", "🙂 Dr Voss", 5, 9, []],
    ["UTF-16 units", "🙂 Dr Voss", 6, 10, ["offsets-recounted"]],
    ["UTF-8 bytes", "Señor Voss, hoy", 7, 11, ["offsets-recounted"]],
    ["composed letters", "Sen\u0303or Voss, hoy", 6, 10, ["offsets-recounted"]],
    ["edge spaces", "Dr Voss", 2, 7, ["edge-space"]],
  ])("finds the entity with %s", async (_, text, start, end, warnings) => {
    const corpus = await read(text, start, end, "Voss");
    expect([entities(corpus), codes(corpus)]).toEqual([["NAME:Voss"], warnings]);
  });

  it("warns of wrong offsets with file and line, and does not shift them", async () => {
    const corpus = await read("Dr Voss", 3, 6, "Voss");
    expect(entities(corpus)).toEqual(["NAME:Vos"]);
    expect(corpus.warnings).toMatchObject([
      { code: "offset-mismatch", file: expect.any(String), line: expect.any(Number) },
    ]);
  });

  it.each([
    [3, 70, "offset-out-of-range"],
    [7, 3, "offset-out-of-range"],
    [2, 3, "empty-entity"],
  ])("skips the entity at %i-%i", async (start, end, code) => {
    const corpus = await read("Dr Voss", start, end, "Voss");
    expect([entities(corpus), codes(corpus)]).toEqual([[], [code, "no-entities"]]);
  });
});

describe.each(["brat", "jsonl"])("changed text in %s", (name) => {
  it.each([
    ["a mark that counts", "\uFEFFDr Voss", 4, "\uFEFFDr Voss", 4, []],
    ["a mark added later", "\uFEFFDr Voss", 3, "Dr Voss", 3, ["offsets-recounted"]],
    ["CRLF that counts", "CT chest\r\nDr Voss", 13, "CT chest\r\nDr Voss", 13, []],
    ["CRLF added later", "CT chest\r\nDr Voss", 12, "CT chest\r\nDr Voss", 13, ["offsets-recounted"]],
    ["CRLF removed later", "CT chest\nDr Voss", 13, "CT chest\nDr Voss", 12, ["offsets-recounted"]],
    ["blanks added to line ends", "CT  \nDr Voss ", 6, "CT  \nDr Voss ", 8, ["offsets-recounted"]],
    ["a mark and CRLF added later", "\uFEFFCT\r\n\r\nDr Voss", 7, "CT\r\n\r\nDr Voss", 9, ["offsets-recounted"]],
  ])("reads %s", async (_, given, at, text, start, warnings) => {
    const corpus = await readers[name](given, at, at + 4, "Voss");
    expect(corpus.documents).toMatchObject([{ text, spans: [{ start, end: start + 4 }] }]);
    expect(codes(corpus)).toEqual(warnings);
  });
});

describe("offsets", () => {
  const triples = (text, ...label) => load({ a: jsonLines({ text, label }) });

  it("warns where the unit cannot be told", async () => {
    const corpus = await triples("🙂 Dr Voss came", [5, 9, "NAME"]);
    expect([entities(corpus), codes(corpus)]).toEqual([["NAME:Voss"], ["offset-unit"]]);
    expect(codes(await triples("Dr Voss 🙂", [3, 7, "NAME"]))).toEqual([]);
  });

  it("takes UTF-16 when code points run past the end", async () => {
    expect(entities(await triples("🙂 Dr Voss", [6, 10, "NAME"]))).toEqual(["NAME:Voss"]);
  });

  it("does not explain away an offset past the end that has no surface", async () => {
    expect(codes(await triples("é\nVoss", [2, 7, "NAME"]))).toContain("offset-out-of-range");
  });

  it("keeps joined, nested and repeated entities, in text order", async () => {
    const corpus = await triples("ER+/PR-", [4, 6, "PR"], [0, 7, "ALL"], [0, 2, "ER"], [0, 2, "ER"]);
    expect(entities(corpus)).toEqual(["ER:ER", "ER:ER", "ALL:ER+/PR-", "PR:PR"]);
    expect(codes(corpus)).toEqual(["duplicate-entity"]);
  });

  it("goes by offsets where a string repeats", async () => {
    const { documents } = await readers.brat("Annex: seen by Ann", 15, 18, "Ann");
    expect(documents[0].spans).toEqual([{ start: 15, end: 18, label: "NAME" }]);
  });
});
