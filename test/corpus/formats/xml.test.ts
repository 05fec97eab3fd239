import { describe, expect, it } from "vitest";
import { codes, entities, load } from "../support.ts";
import { knowtator, textAndTags, xmi } from "./tool-support.ts";

const voss = (start, end = start + 4) => `<NAME start="${start}" end="${end}" text="Voss" TYPE="DOCTOR"/>`;
const one = (content) => load({ "a.xml": content });

describe("XML", () => {
  it("joins CDATA, references and text", async () => {
    const corpus = await one(textAndTags("&lt;5 &amp; <![CDATA[&amp;]]]]><![CDATA[>]]> &#86;oss", voss(14)));
    expect([corpus.documents[0].text, entities(corpus), codes(corpus)]).toEqual([
      "<5 & &amp;]]> Voss",
      ["DOCTOR:Voss"],
      [],
    ]);
  });

  it("reads form feeds, and an emoji written as two references", async () => {
    const corpus = await one(xmi("\f&#12;&#55357;&#56898; Voss", 'ner:NamedEntity begin="5" end="9" value="NAME"'));
    expect([corpus.documents[0].text, entities(corpus)]).toEqual(["\f\f🙂 Voss", ["NAME:Voss"]]);
  });

  it("reads a bare ampersand, and says where it is", async () => {
    const corpus = await one(`\n${textAndTags("A&E Voss", voss(4))}`);
    expect([entities(corpus), corpus.warnings]).toMatchObject([["DOCTOR:Voss"], [{ code: "bad-xml", line: 4 }]]);
  });

  it("reads the encoding that the head declares", async () => {
    const text = textAndTags("\xA3ucja Voss", voss(6)).replace("?>", ' encoding="ISO-8859-2"?>');
    const corpus = await one(Buffer.from(text, "latin1"));
    expect([corpus.documents[0].text, codes(corpus)]).toEqual(["Łucja Voss", []]);
  });

  it("tolerates a DOCTYPE, and expands nothing that it declares", async () => {
    const declared = (text) => textAndTags(text, voss(3)).replace("?>", '?><!DOCTYPE a [<!ENTITY who "Voss">]>');
    expect(entities(await one(declared("Dr Voss")))).toEqual(["DOCTOR:Voss"]);
    await expect(one(declared("Dr &who;"))).rejects.toThrow(/^a\.xml, line 3: .*undefined entity.*not expanded/);
  });

  it("names the line at which a file is cut short", async () => {
    await expect(one(textAndTags("Dr Voss", voss(3)).slice(0, -25))).rejects.toThrow(/^a\.xml, line 5: .*well-formed/);
  });

  it("refuses nesting past the limit", async () => {
    const deep = `${"<x>a".repeat(201)}${"</x>".repeat(201)}`;
    await expect(one(textAndTags("Dr Voss", deep))).rejects.toThrow(/line 5: .*nested more than 200/);
    await expect(load({ "a.txt": `Dr ${deep}` })).rejects.toThrow(/line 1: .*nested more than 200/);
  });
});

describe("i2b2 and MedTator", () => {
  it.each([
    ["CT chest\r\nDr Voss", 12, []],
    ["CT chest\r\nDr Voss", 13, ["offsets-recounted"]],
    ["🙂 Dr Voss", 5, []],
    ["🙂 Dr Voss", 6, ["offsets-recounted"]],
    ["\uFEFFDr Voss", 4, []],
  ])("finds Voss in %j at %i", async (text, start, warnings) => {
    const corpus = await one(textAndTags(text, voss(start)));
    expect([entities(corpus), codes(corpus)]).toEqual([["DOCTOR:Voss"], warnings]);
  });

  it("warns of wrong offsets with their line, and trims edge spaces", async () => {
    const corpus = await one(textAndTags("Dr Voss", voss(3, 6), voss(2, 7), voss("x", 7)));
    expect(entities(corpus)).toEqual(["DOCTOR:Vos", "DOCTOR:Voss"]);
    expect(corpus.warnings.map(({ code, line }) => `${code} ${line}`)).toEqual([
      "bad-entity 7",
      "offset-mismatch 5",
      "edge-space 6",
    ]);
  });

  it("reads nested tags, skips links, and takes the patient from a 2014 file name", async () => {
    const tags = [
      '<DRUG id="DOC0"><DRUG start="0" end="3"/></DRUG>',
      '<TLINK fromID="a"/>',
      '<ALL start="-1" end="-1"/>',
    ];
    const corpus = await load({ "220-01.xml": textAndTags("ASA daily", ...tags) });
    expect([entities(corpus), codes(corpus), corpus.documents[0].patient]).toEqual([["DRUG:ASA"], [], "220"]);
  });

  it("reads MedTator's discontinuous spans", async () => {
    const tags = ['<AE spans="0~3,12~16" text="arm...pain"/>', '<ALL spans="-1~-1" text=""/>', '<LINK id="L1"/>'];
    const { documents, format, warnings } = await one(textAndTags("arm and leg pain", ...tags));
    const fragments = [
      { start: 0, end: 3 },
      { start: 12, end: 16 },
    ];
    expect([format, documents[0].spans, warnings]).toEqual([
      "medtator-xml",
      [{ start: 0, end: 16, label: "AE", fragments }],
      [],
    ]);
  });
});

describe("eHOST", () => {
  it("pairs each project's annotations with its own note, and orders the parts of a span", async () => {
    const corpus = await load({
      "one/corpus/a.txt": "arm and leg pain",
      "one/saved/a.txt.knowtator.xml": knowtator(
        "a.txt",
        "AE",
        [
          [12, 16],
          [0, 3],
        ],
        "arm ... pain",
      ),
      "one/config/projectschema.xml": "<eHOST_Project_Configure/>",
      "two/corpus/a.txt": "Dr Voss",
      "two/saved/a.txt.knowtator.xml": knowtator("a.txt", "NAME", [[3, 7]], "Voss"),
    });
    expect([entities(corpus), codes(corpus)]).toEqual([["AE:arm and leg pain", "NAME:Voss"], ["ignored-files"]]);
  });

  it("prefers the adjudicated version, and leaves a note that was never saved unlabelled", async () => {
    const files = {
      "corpus/a.txt": "Dr Voss",
      "corpus/b.txt": "Dr Quill",
      "saved/a.txt.knowtator.xml": knowtator("a.txt", "NAME", [[0, 7]]),
      "adjudication/a.txt.knowtator.xml": knowtator("a.txt", "NAME", [[3, 7]]),
    };
    const corpus = await load(files);
    expect([entities(corpus), codes(corpus)]).toEqual([["NAME:Voss"], ["annotators", "missing-annotations"]]);
    expect(entities(await load(files, { annotator: "saved" }))).toEqual(["NAME:Dr Voss"]);
  });

  it("asks for the note", async () => {
    await expect(one(knowtator("ct.txt", "NAME", [[3, 7]]))).rejects.toThrow(/no text.*ct\.txt” in corpus/);
  });
});
