import { describe, expect, it } from "vitest";
import { codes, entities, load } from "../support.ts";
import { xmi } from "./tool-support.ts";

const json = (value) => load({ "a.json": JSON.stringify(value) });

describe("UIMA", () => {
  it("skips tokens, relations and deleted annotations, and counts in UTF-16", async () => {
    const corpus = await load({
      "a.xmi": xmi(
        "🙂 Dr Voss",
        'seg:Token xmi:id="2" begin="3" end="5"',
        'ner:Person xmi:id="3" begin="6" end="10"',
        'ner:NamedEntity xmi:id="4" begin="3" end="10" value="DELETED"',
        'custom:Link xmi:id="5" begin="6" end="10" Governor="3" Dependent="3"',
        '<cas:View sofa="1" members="2 3 5"/>',
      ),
    });
    expect([entities(corpus), codes(corpus)]).toEqual([["Person:Voss"], []]);
  });

  it("labels the mentions of cTAKES by their type", async () => {
    const mentions = [
      'sem:MedicationMention begin="0" end="3" subject="patient"',
      'sem:SignSymptomMention begin="8" end="12"',
    ];
    const corpus = await load({ "a.xmi": xmi("ASA for pain", ...mentions) });
    expect(entities(corpus)).toEqual(["MedicationMention:ASA", "SignSymptomMention:pain"]);
  });

  it("reads a feature with several values, and warns of other views", async () => {
    const file = xmi(
      "Dr Voss",
      '<custom:PHI sofa="1" begin="3" end="7"><kind>NAME</kind><kind>STAFF</kind></custom:PHI>',
      '<cas:Sofa xmi:id="9" sofaID="other" sofaString="Dr Quill"/>',
      '<custom:PHI sofa="9" begin="3" end="8" kind="NAME"/>',
    );
    const corpus = await load({ "a.xmi": file });
    expect([entities(corpus), codes(corpus)]).toEqual([["NAME+STAFF:Voss"], ["other-views"]]);
  });

  it("warns where accents were taken apart after annotation", async () => {
    const file = xmi("Renée Voss", 'custom:NAME begin="0" end="10"');
    expect((await load({ "a.xmi": file.normalize("NFD") })).warnings).toMatchObject([{ code: "offset-unit", line: 3 }]);
  });

  it("keeps an empty document, and refuses one without a text", async () => {
    expect((await load({ "a.xmi": xmi("") })).documents).toEqual([{ id: "a", text: "", spans: [] }]);
    await expect(load({ "a.xmi": xmi("").replace("sofaString", "sofaURI") })).rejects.toThrow(/has no text/);
  });

  it("finds the first version of XCAS under another name", async () => {
    const file = `<CAS><uima.tcas.Document _content="text">Dr Voss</uima.tcas.Document>
      <org.example.Name _indexed="1" _id="2" begin="3" end="7"/><org.example.Name _id="3" begin="0" end="2"/></CAS>`;
    const corpus = await load({ "a.xmi": file });
    expect([corpus.format, entities(corpus)]).toEqual(["uima-xcas", ["Name:Voss"]]);
  });

  it("reads JSON by the unit in its header, with an offset of 0 left out", async () => {
    const corpus = await json({
      "%HEADER": { "%OFFSET_ENCODING": "UTF-8" },
      "%FEATURE_STRUCTURES": {
        1: { "%TYPE": "uima.cas.Sofa", sofaString: "Renée left" },
        2: { "%TYPE": "webanno.custom.PHI", "@sofa": 1, end: 6, "@kind": 3 },
        3: { "%TYPE": "uima.cas.StringArray", "%ELEMENTS": ["NAME"] },
      },
    });
    expect([entities(corpus), codes(corpus)]).toEqual([["NAME:Renée"], []]);
  });

  it("reads WebAnno's older JSON", async () => {
    const corpus = await json({
      _context: { _types: { PHI: { _id: "webanno.custom.PHI" } } },
      _views: { _InitialView: { Token: [{ sofa: 1, end: 2 }], PHI: [{ sofa: 1, end: 2, kind: "TITLE" }, 7] } },
      _referenced_fss: {
        1: { _type: "Sofa", sofaString: "Dr Voss" },
        7: { _type: "PHI", sofa: 1, begin: 3, end: 7, kind: "NAME" },
      },
    });
    expect([entities(corpus), codes(corpus)]).toEqual([["TITLE:Dr", "NAME:Voss"], []]);
  });
});

describe("MAT JSON", () => {
  it("reads version 1, whose rows may be shorter than their attributes", async () => {
    const asets = [
      { type: "lex", attrs: [], annots: [[0, 2]] },
      { type: "ENAMEX", attrs: ["TYPE_conf", "TYPE", "other"], annots: [[3, 7, "0.9", "PERSON"]] },
      { type: "DATE", attrs: [], annots: [[9, 12]] },
    ];
    const corpus = await json({ signal: "Dr Voss, May", asets });
    expect([entities(corpus), codes(corpus)]).toEqual([["PERSON:Voss", "DATE:May"], []]);
  });

  it("reads version 2, with ids and sets that have no spans", async () => {
    const asets = [
      { type: "ENAMEX", hasID: true, attrs: [{ name: "type", type: "string" }], annots: [[3, 7, "e1", "PERSON"]] },
      { type: "NAME", attrs: [{ name: "role", type: "string" }], annots: [[0, 2, "doctor"]] },
      { type: "COREF", hasSpan: false, attrs: [{ name: "of", type: "annotation" }], annots: [["e1"]] },
    ];
    expect(entities(await json({ signal: "Dr Voss", version: 2, asets }))).toEqual(["NAME:Dr", "PERSON:Voss"]);
  });
});

describe("CLAMP's table", () => {
  const table = "Start\tEnd\tSemantic\tCUI\tAssertion\tEntity\n3\t7\tNAME\tnull\tpresent\tVoss\n";

  it("takes its text from the input of the same name", async () => {
    const corpus = await load({ "input/a.txt": "Dr Voss", "output/a.txt": `${table}oops\n` });
    expect([entities(corpus), corpus.warnings]).toMatchObject([["NAME:Voss"], [{ code: "bad-line", line: 3 }]]);
  });

  it("gives way to the XMI beside it, and is refused alone", async () => {
    const corpus = await load({ "a.txt": table, "a.xmi": xmi("Dr Voss", 'custom:NAME begin="3" end="7"') });
    expect([entities(corpus), codes(corpus)]).toEqual([["NAME:Voss"], ["ignored-files"]]);
    await expect(load({ "a.txt": table })).rejects.toThrow(/no text\. Load its \.xmi/);
  });
});
