import { expect, it } from "vitest";
import { codes, entities, ids, jsonLines, load } from "../support.ts";

it.each([
  ["Dr <NAME>Voss</NAME>, BP <120\r\n& <b>well</b>", "Dr Voss, BP <120\r\n& <b>well</b>", ["NAME:Voss"]],
  ["<NAME>Ann</NAME> met <NAME>Voss</NAME>", "Ann met Voss", ["NAME:Ann", "NAME:Voss"]],
  ["Annex: <PHI TYPE='A'>Ann</PHI> <phi type=B>Lee</PHI>", "Annex: Ann Lee", ["A:Ann", "B:Lee"]],
  ["At <SITE>Lake <NAME>Orla</NAME></SITE>", "At Lake Orla", ["NAME:Orla", "SITE:Lake Orla"]],
  ["<doc>1 &lt; 2 <p>Dr <NAME>Voss</NAME></p></doc>", "1 < 2 Dr Voss", ["NAME:Voss"]],
  ["<note><text><NAME>Voss</NAME></text></note>", "Voss", ["NAME:Voss"]],
])("reads %j", async (content, text, found) => {
  for (const path of ["a.txt", "a.xml"]) {
    const corpus = await load({ [path]: content });
    expect([corpus.documents[0].text, entities(corpus).sort(), codes(corpus)]).toEqual([text, found, []]);
  }
});

it.each([
  "Nodule <5 mm, K >4 and <6.",
  "Seen by <NAME> on <DATE>.",
  "Write to <voss@example.org> </end>",
  "Impression: <b>stable</b>.<br>",
  `CT chest <FINDINGS>${"The lungs are clear. ".repeat(20)}</FINDINGS>`,
])("leaves the note %j as it is", async (text) => {
  const { unlabelled, warnings } = await load({ "a.txt": text });
  expect([unlabelled[0].text, warnings]).toEqual([text, []]);
});

it.each([
  "<html><body>Dr <cite>Voss</cite></body></html>",
  '<doc><text>Dr Voss</text><marks><name start="3" end="7"/></marks></doc>',
  "<patient><name>Voss</name><born>1970</born></patient>",
  '<?xml version="1.0"?><settings><item type="colour">red</item></settings>',
])("does not take %j for annotations", async (text) => {
  await expect(load({ "a.xml": text })).rejects.toThrow(/no format/);
});

it("leaves tags in the text of another format alone", async () => {
  const text = "Dr <NAME>Voss</NAME>";
  expect((await load({ a: jsonLines({ text, spans: [] }) })).documents[0].text).toBe(text);
  expect((await load({ "a.txt": text, "a.ann": "" })).documents[0].text).toBe(text);
});

it("warns of a tag that is never closed, and of a neighbour without tags", async () => {
  const corpus = await load({ "a.txt": "Dr <NAME>Voss</NAME>\nand <NAME>Quill", "b.txt": "No change." });
  expect(corpus.warnings).toMatchObject([
    { code: "stray-tag", line: 2 },
    { code: "missing-annotations", file: "b.txt" },
  ]);
});

it("reads i2b2 2006 records, even where a tag is opened in place of being closed", async () => {
  const record = (id, text) =>
    `<RECORD ID="${id}">\n<SMOKING STATUS="UNKNOWN"></SMOKING>\n<TEXT>${text}</TEXT>\n</RECORD>\n`;
  const first = record(1, 'On <PHI TYPE="DATE">3 May<PHI TYPE="DOCTOR"> &amp; by <PHI TYPE="DOCTOR">Voss</PHI>');
  const corpus = await load({ "a.xml": `<ROOT>\n${first}${record(2, "Well.")}</ROOT>` });
  expect([corpus.format, ids(corpus.documents), entities(corpus)]).toEqual(["i2b2-2006", ["1", "2"], ["DOCTOR:Voss"]]);
  expect([corpus.documents[0].text, codes(corpus)]).toEqual([
    "On 3 May & by Voss",
    ["stray-tag", "stray-tag", "bad-xml"],
  ]);
  await expect(load({ "a.xml": `<ROOT>\n${record(2, "Well.")}` })).rejects.toThrow(/line 6: .*unclosed tag/);
});

it("reads notes in XML without any entity as unlabelled", async () => {
  const { unlabelled } = await load({ "a.xml": "<notes><note><id>n1</id><text>Dr Voss</text></note></notes>" });
  expect(unlabelled).toEqual([{ id: "n1", text: "Dr Voss", spans: [] }]);
});
