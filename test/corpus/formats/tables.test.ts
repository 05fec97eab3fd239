import { describe, expect, it } from "vitest";
import { codes, details, entities, ids, load } from "../support.ts";
import { workbook } from "../workbook.ts";

const BOTH = ["NAME:Voss", "NAME:Ito", "DATE:May"];
const NOTES = "id,text\na,Dr Voss\nb,Dr Ito in May\n";
const SPANS = "id,start,end,label\na,3,7,NAME\nb,3,6,NAME\nb,10,13,DATE\n";
const TEXTS = { "a.txt": "Dr Voss", "b.txt": "Dr Ito in May" };
const ONE = "id,text,start,end,label\na,Dr Voss,3,7,NAME\nb,Dr Ito in May,3,6,NAME\nb,Dr Ito in May,10,13,DATE\n";
const rowsOf = (csv) =>
  csv
    .trim()
    .split("\n")
    .map((line) => line.split(",").map((cell) => Number(cell) || cell));

it.each([
  ["spans beside notes", { "n.csv": NOTES, "s.csv": SPANS }],
  ["spans beside texts", { "s.csv": SPANS, ...TEXTS }],
  ["spans beside JSON", { "s.csv": SPANS, n: '{"id":"a","text":"Dr Voss"}\n{"id":"b","text":"Dr Ito in May"}' }],
  [
    "file names as ids",
    { "s.csv": SPANS.replace("id", "File name").replace(/^(\w),/gm, "C:\\notes\\$1.TXT,"), ...TEXTS },
  ],
  [
    "a table for each text",
    { "a.csv": "start,end,type\n3,7,NAME", "b.csv": "start,end,type\n3,6,NAME\n10,13,DATE", ...TEXTS },
  ],
  ["the text on every row", { "t.csv": ONE }],
  ["the text on a note's first row", { "t.csv": ONE.replace("b,Dr Ito in May,10", ",,10") }],
  ["a misleading name", { "t.txt": ONE }],
  ["tabs", { "t.tsv": ONE.replaceAll(",", "\t") }],
  ["semicolons and CRLF", { "t.csv": ONE.replaceAll(",", ";").replaceAll("\n", "\r\n") }],
  ["bars and CR", { "t.csv": ONE.replaceAll(",", "|").replaceAll("\n", "\r") }],
  ["a sep= line", { "t.csv": `sep=^\n${ONE.replaceAll(",", "^")}` }],
  ["title and blank rows", { "t.csv": `Notes, 2021,,,\n\n${ONE.replace("\nb", "\n,,,,\nb")}` }],
  ["a repeated header", { "t.csv": ONE.replace("\nb", "\nid,text,start,end,label\nb") }],
  ["other names", { "t.csv": ONE.replace(/.*/, " Note ID ,REPORT_TEXT,Begin,endOffset,Entity Type") }],
  ["exponents", { "t.csv": ONE.replace(",10,13", ",1.0E+01,1.3E+01") }],
  [
    "spaces after the separators",
    { "s.csv": "id, start, end, label, text\na, 3, 7, NAME, Voss\nb, 3, 6, NAME, Ito\nb, 10, 13, DATE, May", ...TEXTS },
  ],
  ["floats", { "t.csv": ONE.replace(/\d+/g, "$&.0") }],
  ["lengths", { "s.csv": "doc,offset,length,tag\na,3,4,NAME\nb,3,3,NAME\nb,10,3,DATE", ...TEXTS }],
  [
    '"text" for the entity and "id" for its number',
    {
      "n.csv": NOTES,
      "s.csv": "id,doc_id,text,start,end,label\n1,a,Voss,3,7,NAME\n2,b,Ito,3,6,NAME\n3,b,May,10,13,DATE",
    },
  ],
  [
    "a column of JSON",
    {
      "t.csv":
        'id,text,spans\na,Dr Voss,"[{""start"":3,""end"":7,""label"":""NAME""}]"\nb,Dr Ito in May,"[[3,6,""NAME""],[10,13,""DATE""]]"',
    },
  ],
  [
    "a column of Python",
    {
      "t.tsv":
        "id\ttext\tentities\na\tDr Voss\t{'entities': [(3, 7, 'NAME')]}\nb\tDr Ito in May\t[(3, 6, 'NAME'), (10, 13, 'DATE')]",
    },
  ],
  [
    "columns of token lists",
    { "t.tsv": "id\ttokens\tner_tags\na\t['Dr' 'Voss']\t['O' 'B-NAME']\nb\t['Ito', 'May']\t['B-NAME', 'B-DATE']" },
  ],
  ["a workbook", { "t.xlsx": workbook({ Sheet1: [["Export"], [], ...rowsOf(ONE)], Empty: [] }) }],
  ["two sheets of inline strings", { t: workbook({ Notes: rowsOf(NOTES), Spans: rowsOf(SPANS) }, { inline: true }) }],
])("reads %s", async (_, files) => {
  const corpus = await load(files);
  expect([ids(corpus.documents), entities(corpus), corpus.warnings, corpus.unlabelled]).toEqual([
    ["a", "b"],
    BOTH,
    [],
    [],
  ]);
});

describe("a table of notes", () => {
  it("is unlabelled, and keeps a cell's text as it is", async () => {
    const { unlabelled, warnings } = await load({
      "n.csv": 'ROW_ID,SUBJECT_ID,CATEGORY,TEXT\r\n7,12,Echo," =1+1, ""a""\r\nb"\r\n',
    });
    expect([unlabelled, warnings]).toEqual([
      [{ id: "7", patient: "12", type: "Echo", text: ' =1+1, "a"\r\nb', spans: [] }],
      [],
    ]);
  });

  it.each([
    ["text\nDr Voss\nDr Ito", []],
    ["id,text,label\n1,Dr Voss,NAME\n2,Dr Ito,NAME", ["no-offsets"]],
    [`id,Verlauf\n1,${"word ".repeat(20)}\n2,${"word ".repeat(30)}`, ["text-column"]],
  ])("says what it assumed of %j", async (text, expected) => {
    const corpus = await load({ "n.csv": text });
    expect([corpus.unlabelled.length, codes(corpus)]).toEqual([2, expected]);
  });

  it("reads a TSV whose quotation marks are only characters", async () => {
    const { unlabelled } = await load({ "n.tsv": 'id\ttext\na\t"No pain" he said\nb\t5" nail\n' });
    expect(unlabelled.map(({ text }) => text)).toEqual(['"No pain" he said', '5" nail']);
  });

  it.each([
    "Drug, Start, End, Type\nAspirin, May, June, oral\nSeen today.",
    "Patient, Type\nShe is well.\nNo pain.",
    "Blood group, O\nRh, positive",
  ])("is not seen in the note %j", async (text) => expect((await load({ "n.txt": text })).format).toBe("text"));
});

describe("a table of spans", () => {
  it("names the line of each row that it cannot use", async () => {
    const rows =
      'id,text,start,end,label\na,"Dr\nVoss",3,7,NAME\na,,x,7,NAME\nb,Dr, Ito,3,6,NAME\nc,Well,,,\nd,"Dr Ito,3,6,NAME\n';
    const corpus = await load({ "t.csv": rows });
    expect([ids(corpus.documents), entities(corpus)]).toEqual([["a", "c"], ["NAME:Voss"]]);
    expect(corpus.warnings.map(({ code, line }) => `${line} ${code}`).sort()).toEqual([
      "4 bad-entity",
      "5 bad-line",
      "7 bad-line",
    ]);
  });

  it("reports rows without a note, and notes without a row", async () => {
    const corpus = await load({ "s.csv": `${SPANS}z,0,1,NAME`, "c.txt": "Well", "pool/d.txt": "Other", ...TEXTS });
    expect([ids(corpus.documents), ids(corpus.unlabelled)]).toEqual([["c", "a", "b"], ["d"]]);
    expect(corpus.warnings).toMatchObject([{ code: "unmatched-row", file: "s.csv", line: 5 }, { code: "no-rows" }]);
  });

  it("finds the notes of its own folder", async () => {
    const corpus = await load({
      "train/n.csv": NOTES,
      "train/s.csv": SPANS,
      "test/n.csv": NOTES.replace("Voss", "Lund"),
      "test/s.csv": SPANS,
    });
    expect([entities(corpus)[3], corpus.documents.map(({ split }) => split), corpus.warnings]).toEqual([
      "NAME:Lund",
      ["train", "train", "test", "test"],
      [],
    ]);
  });

  it("asks for the notes", async () => {
    await expect(load({ "s.csv": SPANS })).rejects.toThrow(/^s\.csv: These entities have no text/);
  });

  it.each([
    [0, -1, /only if each end is/],
    [1, 0, /from 1 and each end/],
    [1, 1, /from 1, so/],
  ])("with starts off by %i and ends by %i is moved only where recorded texts prove it", async (from, to, wording) => {
    const text = "Dr Voss saw Ito in May at noon today";
    const words = ["Voss", "saw", "Ito", "May", "noon"];
    const rows = words.map((word) => `a,${text.indexOf(word) + from},${text.indexOf(word) + word.length + to},X`);
    const proven = await load({
      "a.txt": text,
      "s.csv": `id,start,end,label,mention\n${rows.map((row, i) => `${row},${words[i]}`).join("\n")}`,
    });
    expect([entities(proven), codes(proven)]).toEqual([words.map((word) => `X:${word}`), ["offsets-recounted"]]);
    expect(proven.warnings[0].message).toMatch(wording);
    const unproven = await load({ "a.txt": text, "s.csv": `id,start,end,label\n${rows.join("\n")}` });
    expect([unproven.documents[0].spans[0].start, codes(unproven)[0]]).toEqual([3 + from, "offsets-suspect"]);
  });
});

describe("a table of no known kind", () => {
  it.each([
    [
      "t.csv",
      "Export\nnote_id;start;end\na;3;7\n",
      "t.csv, line 2: A table with the columns “note_id”, “start”, “end” is",
    ],
    [
      "t.xlsx",
      workbook({
        a: [
          ["doc_id", "tag"],
          ["a", "O"],
        ],
      }),
      "line 1: A table with the columns “doc_id”, “tag” is",
    ],
    ["t.csv", "doc_id,token,tag\n", "t.csv, line 1: This table has a header and no rows."],
  ])("is refused with what it holds (%#)", (path, content, message) =>
    expect(load({ [path]: content })).rejects.toThrow(message),
  );
});

describe("a table of tokens", () => {
  it("keeps its quoting when a token is a line break and spaces, as spaCy has them", async () => {
    const corpus = await load({ "t.csv": 'doc_id,token,tag\na,Voss,B-NAME\na,"\n  ",O\na,",",O\na,"5""",O\n' });
    expect([ids(corpus.documents), corpus.documents[0].text, codes(corpus)]).toEqual([
      ["a"],
      'Voss , 5"',
      ["bad-line"],
    ]);
  });

  it.each([
    'Sentence #,Word,POS,Tag\nSentence: 1,Orla,NNP,B-NAME\n,Voss,NNP,I-NAME\n,",",",",O\nSentence: 2,Ito,NNP,I-NAME\n,"""",``,O\n',
    'sentence_id;token;label\n1;Orla;B-NAME\n1;Voss;I-NAME\n1;,;O\n2;Ito;I-NAME\n2;";O\n',
    'sent\tword\ttag\n1\tOrla\tB-NAME\n1\tVoss\tI-NAME\n1\t,\tO\n2\tIto\tI-NAME\n2\t"\tO\n',
    'word,tag\nOrla,B-NAME\nVoss,I-NAME\n,,O\n,\nIto,I-NAME\n",O\n',
    'Orla,B-NAME\nVoss,I-NAME\n",",O\n\nIto,I-NAME\n"""",O\n',
  ])("is read from %j", async (text) => {
    const corpus = await load({ t: text });
    expect([corpus.format, corpus.documents.map((each) => each.text), entities(corpus), codes(corpus)]).toEqual([
      "token-table",
      ["Orla Voss ,", 'Ito "'],
      ["NAME:Orla Voss", "NAME:Ito"],
      ["no-document-marks"],
    ]);
  });

  it("keeps a document's sentences together, with its details", async () => {
    const corpus = await load({
      "t.csv": "doc_id,split,sent,token,tag\na,dev,1,Dr,O\na,dev,2,Voss,B-NAME\nb,test,1,Ito,B-NAME",
    });
    expect([details(corpus), corpus.documents[0].text, corpus.warnings]).toEqual([["a dev", "b test"], "Dr\nVoss", []]);
  });
});

it.each([
  ["t.csv", "token,tag\nDr,0\nOrla,1\nVoss,2"],
  ["t.conll", "Dr\t0\nOrla\t1\nVoss\t2"],
  ["t.jsonl", '{"tokens": ["Dr", "Orla", "Voss"], "ner_tags": [0, 1, 2]}'],
])("asks for the names of the numbered tags in %s, and uses them", async (path, text) => {
  await expect(load({ [path]: text })).rejects.toThrow(/--tag-names/);
  await expect(load({ [path]: text }, { tagNames: ["O", "B-NAME"] })).rejects.toThrow(/tag “2” is not among/);
  expect(entities(await load({ [path]: text }, { tagNames: ["O", "B-NAME", "I-NAME"] }))).toEqual(["NAME:Orla Voss"]);
});

describe("a workbook", () => {
  it("gives row numbers, keeps carriage returns, and takes splits from its sheets", async () => {
    const head = ["id", "", "text", "start", "end", "label"];
    const corpus = await load({
      "t.xlsx": workbook({
        train: [head, [1, "", "<Dr\r\nVoss", 5, 9, "NAME"], [], [1, "", "", 5, 99, "NAME"]],
        test: [head, [2, "", "Dr Ito", 3, 6, "NAME"]],
        About: [["Made on Friday"]],
      }),
    });
    expect([details(corpus), entities(corpus)]).toEqual([
      ["1 train", "2 test"],
      ["NAME:Voss", "NAME:Ito"],
    ]);
    expect(corpus.warnings).toMatchObject([
      { file: "t.xlsx/train", line: 4 },
      { code: "unknown-format", file: "t.xlsx/About" },
    ]);
  });

  it("is refused when its shared strings spell out more text than the limit", async () => {
    const { strToU8, unzipSync, zipSync } = await import("fflate");
    const parts = unzipSync(workbook({ a: [["x".repeat(1_000_000)]] }));
    parts["xl/worksheets/s0.xml"] = strToU8(
      `<worksheet><sheetData>${'<row><c t="s"><v>0</v></c></row>'.repeat(600)}</sheetData></worksheet>`,
    );
    await expect(load({ "t.xlsx": zipSync(parts) })).rejects.toThrow(/limit is 500 MB/);
  });
});
