import { gzipSync, strFromU8, unzipSync } from "fflate";
import Papa from "papaparse";
import { describe, expect, it } from "vitest";
import { range } from "../../src/lib/core/collections.ts";
import { decodePieces } from "../../src/lib/corpus/decode.ts";
import { parseDelimited, parsePieces } from "../../src/lib/corpus/formats/tables/delimited.ts";
import { openTable } from "../../src/lib/corpus/note-tables/open.ts";
import { TABLE_WRITERS } from "../../src/lib/corpus/note-tables/write.ts";
import { redactTable } from "../../src/lib/pipeline/redact-table.ts";
import { planColumns, planWarnings } from "../../src/lib/redaction/tables/plan.ts";
import { surveyOf } from "../../src/lib/redaction/tables/survey.ts";
import { workbook } from "../corpus/workbook.ts";

const KEY = "a key of sixteen characters";
const DOC = expect.stringMatching(/^doc-[\da-f]{16}$/);
const PAT = expect.stringMatching(/^pat-[\da-f]{16}$/);

/** Finds only the word after "Dr" and the date after "on". */
const find = async (documents) =>
  documents.map((document) => ({
    ...document,
    spans: [...document.text.matchAll(/(?<=Dr )\w+|(?<=on )\d+[-/]\d+[-/]\d+/g)].map(({ index, 0: match }) => {
      return { start: index, end: index + match.length, label: /\d/.test(match) ? "DATE" : "NAME" };
    }),
  }));

async function all(pieces) {
  const items = [];
  for await (const piece of pieces) items.push(piece);
  return items;
}

async function redacted(content, { path = "notes.csv", format = "csv", sizes, ...given } = {}) {
  const options = { style: "placeholder", key: KEY, thisYear: 2026, ...given };
  const table = await openTable(path, new Blob([Array.isArray(content) ? Papa.unparse(content) : content]), options);
  const survey = await surveyOf(table);
  const columns = planColumns(table, survey, options);
  const result = await redactTable({ table, survey, columns }, { find, options }, sizes);
  const bytes = Buffer.from(await new Blob(await all(TABLE_WRITERS[format](result.output))).arrayBuffer());
  const warnings = [...table.warnings, ...planWarnings(table, columns, options), ...result.warnings()];
  const [text, codes] = [String(bytes), warnings.map(({ code }) => code)];
  const rows = format === "xlsx" ? [] : Papa.parse(text.replace(/\r?\n$/, ""), { delimiter: "," }).data;
  return { bytes, text, codes, header: rows[0], rows: rows.slice(1), idTable: result.idTable, columns };
}

const daysBetween = (a, b) => (Date.parse(`${a} UTC`) - Date.parse(`${b} UTC`)) / 86_400_000;

describe("columns", () => {
  const EXPORT = [
    ["Note ID", "Patient", "MRN", "Sex", "Note Date", "Ward", "Score", "Text"],
    ["n1", "Orla Voss", "4821300", "F", "03/14/2015", "=1+1", "-3.5", 'Seen by Dr Kane\r\non 03/14/2015, "well".'],
    ["n2", "Orla Voss", "4821300", "F", "03/20/2015", "East", "007", ""],
    ["n2", "Ida Berg", "", "F", "NA", "", "", "=cmd()"],
    ["", "", "", "", "", "", "", ""],
  ];

  it("gives back every row, with only the notes, ids, dates and columns that were asked for", async () => {
    const { header, rows, idTable } = await redacted(EXPORT, { keepColumn: ["ward", "Score"] });
    expect(header).toEqual(["Note ID", "MRN", "Note Date", "Ward", "Score", "Text"]);
    expect(rows).toEqual([
      [
        DOC,
        PAT,
        expect.stringMatching(/^\d\d\/\d\d\/201[1-4]$/),
        "'=1+1",
        "-3.5",
        'Seen by Dr [NAME]\r\non [DATE], "well".',
      ],
      [DOC, rows[0][1], expect.any(String), "East", "007", ""],
      [rows[1][0], "", "NA", "", "", "'=cmd()"],
      ["", "", "", "", "", ""],
    ]);
    expect(daysBetween(rows[1][2], rows[0][2])).toBe(6);
    const pairs = [`${rows[0][0]},n1`, `${rows[1][0]},n2`, `${rows[0][1]},4821300`];
    expect(idTable.trim().split("\n")).toEqual(["pseudonym,id", ...pairs.sort()]);
  });

  it("shifts a column as it shifts the notes, and joins a table that has no notes", async () => {
    const [[, patient, date, text]] = (await redacted(EXPORT, { style: "surrogate" })).rows;
    expect(text).toContain(`on ${date},`);
    const visits = "mrn,drawn,potassium\n4821300,2015-03-14T08:30:00Z,4.1\n";
    const [[joined, drawn]] = (await redacted(visits)).rows;
    expect([joined, daysBetween(drawn.slice(0, 10), date), drawn.slice(10)]).toEqual([patient, 0, "T08:30:00Z"]);
    expect((await redacted(visits, { key: "another" })).rows[0][0]).not.toBe(patient);
  });

  it("gives a number one pseudonym however a program has written it, and none to a missing one", async () => {
    const ids = ["4821300", "4821300.0", "4,821,300", "4.821300e+06", "n/a", "#VALUE!"];
    const { rows } = await redacted([["mrn", "text"], ...ids.map((id) => [id, "No. 4821300"])]);
    expect(rows).toEqual([...Array(4).fill([rows[0][0], "No. [ID]"]), ...Array(2).fill(["", "No. 4821300"])]);
    expect((await redacted("mrn,text\n")).text).toBe("mrn,text\n");
  });

  it("never keeps a note, an id or a date, and warns of a kept name", async () => {
    const { rows, codes } = await redacted(EXPORT, { keepColumn: ["Text", "MRN", "Note Date", "Patient"] });
    expect(rows[0].join()).not.toMatch(/Kane|4821300|2015/);
    expect(codes).toEqual(["kept-column", "not-kept"]);
    await expect(redacted(EXPORT, { keepColumn: ["age"] })).rejects.toThrow(/no column or field "age".*"Ward"/);
  });

  it("moves a date by the same days however it is written, and empties one that is too old or unreadable", async () => {
    const cells = [
      "2015-03-14",
      "14MAR2015:10:22:00",
      "20150314102200",
      "42077",
      "1426291200000",
      "soon",
      "1921-03-14",
    ];
    const { rows, codes } = await redacted([["mrn", "date", "text"], ...cells.map((cell) => ["1", cell, "Well."])]);
    const [iso, ...others] = rows.map((row) => row[1]);
    const [year, , day] = iso.split("-");
    const month = new Date(iso).toUTCString().slice(8, 11).toUpperCase();
    const serial = 42077 + daysBetween(iso, "2015-03-14");
    const hl7 = `${iso.replaceAll("-", "")}102200`;
    expect(others).toEqual([`${day}${month}${year}:10:22:00`, hl7, `${serial}`, `${Date.parse(iso)}`, "", ""]);
    expect(codes).toEqual(["unreadable-date", "old-date"]);
  });

  it("takes the order of day and month from any row, for the notes too, and says when it guesses", async () => {
    const rows = [
      ["mrn", "seen", "text"],
      ["1", "03/04/2015", "Well on 03/04/2015."],
      ["1", "13/04/2015", ""],
    ];
    const [first, second] = (await redacted(rows, { style: "surrogate" })).rows;
    const iso = (date) => date.split("/").reverse().join("-");
    expect([daysBetween(iso(second[1]), iso(first[1])), first[2]]).toEqual([10, `Well on ${first[1]}.`]);
    expect((await redacted(rows.slice(0, 2))).codes).toEqual(["date-order"]);
  });

  it("leaves years and random codes under Safe Harbor", async () => {
    const table = [
      ["mrn", "dob", "date", "text"],
      ...["3/4/45", "3/4/22", "1930-03-04"].map((dob) => ["4821300", dob, "3/14/15", "Well on 3/14/2015."]),
    ];
    const { rows, idTable } = await redacted(table, { safeHarbor: true });
    expect(rows).toEqual(["1945", "", ""].map((year) => [rows[0][0], year, "2015", "Well on 2015."]));
    expect(idTable).toBe(`pseudonym,id\n${rows[0][0]},4821300\n`);
    expect((await redacted(table, { safeHarbor: true })).rows[0][0]).not.toBe(rows[0][0]);
  });
});

describe("a patient's own row", () => {
  const ROW = {
    ...{ pat_id: "77", PAT_NAME: "VOSS^ORLA^MAE", spouseName: "Will Brown", "Record No.": "0048213" },
    ...{
      DOB: "1950-03-04",
      home_phone: "(508) 555-0142",
      address: "12 ELM ST",
      city: "Eskdal",
      contact: "ov@mail.org",
    },
    ...{ sex: "Female", department_name: "Cardiology", ethnicity: "White", new_patient: "Established", dose: "1000" },
  };
  const noteAfter = async (text) =>
    (
      await redacted(
        [
          [...Object.keys(ROW), "text"],
          [...Object.values(ROW), text],
        ],
        { otherMentions: false },
      )
    ).rows[0].at(-1);

  it.each([
    ["voss called. ORLA and O. Voss, Orla M. Voss.", "[NAME] called. [NAME] and [NAME]."],
    ["Will is here; will brown said he will call.", "[NAME] is here; [NAME] said he will call."],
    ["MRN48213, chart 048-213 or 000048213", "MRN[ID], chart [ID] or [ID]"],
    ["b. 3/4/50; 04MAR1950; 030450; March 4th, 1950; 4.3.1950", "b. [DATE]; [DATE]; [DATE]; [DATE]; [DATE]"],
    ["born the fourth of March", "born the [DATE]"],
    ["ring 555.0142 or write to OV@mail.org", "ring [PHONE] or write to [EMAIL]"],
    ["lives at 12 Elm Street in eskdal", "lives at [LOCATION] Street in [LOCATION]"],
  ])("is removed from %j", async (text, wanted) => {
    expect(await noteAfter(text)).toBe(wanted);
  });

  it("erases no ordinary word", async () => {
    const text = "Established White Female in Cardiology, 77 kg, brown stool. Will follow; 1000 a day, 1950 mL.";
    expect(await noteAfter(text)).toBe(text);
  });
});

describe("rows", () => {
  it("treats a patient's rows together, however little may be held at once", async () => {
    const others = range(40).map((i) => [`p${i}`, "", `Note ${i}: Kane is not named here.`]);
    const table = [["patient_id", "name", "text"], ["a", "", "Kane saw Voss."], ...others, ["a", "Voss", "Dr Kane."]];
    const whole = await redacted(table, { style: "surrogate" });
    const [, doctor] = /^Dr (?!Kane)(\w+)\.$/.exec(whole.rows[41][1]);
    expect(whole.rows[0][1]).toMatch(new RegExp(`^${doctor} saw (?!Voss)\\w+\\.$`));
    expect(whole.rows.slice(1, 41).map(([, text]) => text)).toEqual(others.map(([, , text]) => text));
    expect((await redacted(table, { style: "surrogate", sizes: { reading: 900, batch: 400 } })).text).toBe(whole.text);
  });

  it("keeps several columns of text apart, and finds a name that was cut between two rows", async () => {
    const parts = [
      ["findings", "impression"],
      ["Per Dr Kane.", "Kane agrees."],
      [" ", "Dr Berg"],
    ];
    expect((await redacted(parts)).rows).toEqual([
      ["Per Dr [NAME].", "[NAME] agrees."],
      [" ", "Dr [NAME]"],
    ]);
    const filler = "well ".repeat(49);
    const lines = [
      ["2", `ne${filler}ok.`],
      ["1", `${filler}Dr Ka`],
    ].map((cells) => ["n", ...cells]);
    const { rows } = await redacted([["note_id", "line", "text"], ...lines]);
    expect(rows.map(([, text]) => text)).toEqual([` ${filler.slice(5)}ok.`, `${filler}Dr [NAME]`]);
  });

  it("keeps the empty notes of a table of one column", async () => {
    expect((await redacted("text\nDr Kane\n\nWell\n")).text).toBe('text\nDr [NAME]\n""\nWell\n');
  });

  it.each([
    ["id,text,ward\n1,Well,A\n2,Seen by Voss, Orla,\n", /line 3: This row has 4 cells and the header 3/],
    ["id,ward,text\n1,A,Seen by\nVoss, Orla\n", /line 3: This row has 2 cells/],
    ['id,text\n1,Well\n2,"Voss\n3,Well\n', /line 3: The quotation marks/],
    ["mrn,text\n1.23457E+11,Voss is well\n", /line 2: A spreadsheet has rounded/],
    ["4821300,Orla Voss,Voss is well today\n4821301,Ida Berg,Berg is well too\n", /No column of notes/],
    ['{"text":"Well"}\n{"text":"Voss\n', /line 2: This is not a whole JSON object/],
    ['{"text":"Well"}\n{"text":["Voss"]}\n', /line 2: This note is a list/],
  ])("refuses %j, and quotes none of it", async (content, message) => {
    const error = await redacted(content, { path: content[0] === "{" ? "a.jsonl" : "a.csv" }).catch((each) => each);
    expect([error.name, error.message]).toEqual(["InputError", expect.stringMatching(message)]);
    expect(error.message).not.toMatch(/Voss|Orla|48213/);
  });
});

describe("formats", () => {
  it("reads the same rows wherever the pieces of a file end", async () => {
    const text = 'id,text\r\n1,"é 🙂\r\n""a"", b"\r\n2,\r\n3,"ü"';
    for (const bytes of [Buffer.from(text), Buffer.from(`\uFEFF${text}`, "utf16le")]) {
      for (const size of range(12)) {
        const pieces = await all(parsePieces(decodePieces(new Blob([bytes]), 20 + size), ","));
        expect(pieces.flatMap(({ rows }) => rows)).toEqual(parseDelimited(text, ",").rows);
        expect(pieces.flatMap(({ broken }) => [...broken])).toEqual([]);
      }
    }
  });

  it("writes a CSV as it came, for Excel to open, and reads a TSV that quotes nothing", async () => {
    const excel = Buffer.from("Export of 14 March\r\n\r\nward;text\r\nA;Café, Dr Kane\r\n", "latin1");
    expect((await redacted(excel, { keepColumn: ["ward"] })).text).toBe("\uFEFFward;text\r\nA;Café, Dr [NAME]\r\n");
    const bare = gzipSync(Buffer.from('ward\ttext\nA\t"No" said Dr Kane\nB\tWell\n'));
    expect((await redacted(bare, { path: "a.tsv.gz", format: "tsv" })).text).toBe(
      'text\n"""No"" said Dr [NAME]"\nWell\n',
    );
  });

  it("keeps the shape and the types of JSON, and long ids apart", async () => {
    const lines = [
      '{"text":"=Voss","meta":{"mrn":12345678901234567,"name":"Voss","n":[1]},"spans":[{"text":"Voss"}]}',
      '{"text":null,"meta":{"mrn":12345678901234568},"note_date":1426291200000}',
    ];
    const { text } = await redacted(lines.join("\n"), { path: "a.jsonl", format: "jsonl", keepColumn: ["n"] });
    const records = text.trim().split("\n").map(JSON.parse);
    expect(records).toEqual([
      { text: "=[NAME]", meta: { mrn: PAT, n: [1] } },
      { text: null, meta: { mrn: PAT }, note_date: expect.toSatisfy((time) => time < 1426291200000) },
    ]);
    expect(records[0].meta.mrn).not.toBe(records[1].meta.mrn);
  });

  it("makes a workbook of one sheet's cells alone, with no formula, and its dates as the dates that they are", async () => {
    const row = [{ value: 48213, format: "0000000" }, { value: 42097, format: "dd/mm/yy" }, "=0048213 Dr Kane"];
    const book = workbook(
      { About: [["Export for Voss"]], Voss: [["mrn", "date", "text"], row], Key: [["Voss"]] },
      { hidden: ["Key"] },
    );
    const { bytes, codes } = await redacted(book, { path: "a.xlsx", format: "xlsx" });
    const files = unzipSync(bytes);
    const sheet = strFromU8(files["xl/worksheets/sheet1.xml"]);
    expect(
      Object.values(files)
        .map((file) => strFromU8(file))
        .join(),
    ).not.toMatch(/Voss|Kane|48213|<f>/);
    const [[patient, date]] = (await redacted("mrn,date,text\n0048213,2015-04-03,Well\n")).rows;
    const values = Array.from(sheet.matchAll(/<[tv]>(.*?)</g), ([, value]) => value).slice(3);
    expect(values).toEqual([patient, `${42097 + daysBetween(date, "2015-04-03")}`, "=[ID] Dr [NAME]"]);
    expect(codes).toEqual(["other-sheets"]);
  });
});
