import { expect, it } from "vitest";
import { codes, entities, jsonLines, load } from "../support.ts";

const text = "Dr Voss";
const row = { text, spans: [{ start: 3, end: 7, label: "NAME" }] };

it.each([
  ["jsonl", row],
  ["jsonl", { text, entities: [[3, 7, "NAME"]], label: "normal" }],
  ["jsonl", { text, entities: [{ begin: "3", end: "7", type: "NAME" }], labels: ["normal"] }],
  ["jsonl", { text, label: [{ start: 3, end: 7, labels: ["NAME"] }] }],
  ["jsonl", [text, { entities: [[3, 7, "NAME"]] }]],
  ["doccano-jsonl", { text, label: [[3, 7, "NAME"]] }],
  ["doccano-jsonl", { text, labels: [[3, 7, "NAME"]], entities: [] }],
  ["doccano-jsonl", { text, entities: [{ start_offset: 3, end_offset: 7, label: "NAME" }] }],
  ["prodigy-jsonl", { ...row, _input_hash: 1, answer: "accept" }],
  ["hf-jsonl", { tokens: ["Dr", "Voss"], ner_tags: ["O", "B-NAME"] }],
])("reads %s as lines, as an array and alone, whatever its name: %j", async (format, value) => {
  const other = JSON.parse(JSON.stringify(value).replaceAll("Dr", "Mr"));
  const forms = [jsonLines(value, other), JSON.stringify([value, other], null, 2), JSON.stringify(value, null, 2)];
  for (const [i, content] of forms.entries()) {
    const corpus = await load({ [["a.json", "a.txt", "a.ann"][i]]: `\uFEFF${content.replaceAll("\n", "\r\n")}` });
    expect([corpus.format, codes(corpus)]).toEqual([format, []]);
    expect(entities(corpus)).toEqual(Array(i < 2 ? 2 : 1).fill("NAME:Voss"));
  }
});

it("takes id, patient, type and split from fields, before file names", async () => {
  const content = jsonLines({ ...row, id: 0, patient_id: 12, meta: { type: "CT" }, split: "validation" }, row);
  const { documents } = await load({ "train.jsonl": content });
  expect(documents).toMatchObject([
    { id: "0", patient: "12", type: "CT", split: "dev" },
    { id: "train-2", anonymous: true, split: "train" },
  ]);
});

it("takes a record without a list of entities for unlabelled", async () => {
  const mixed = await load({ a: jsonLines({ text: "Normal", spans: [] }, { text: "Dr Voss" }) });
  expect([mixed.documents[0].text, mixed.unlabelled[0].text]).toEqual(["Normal", "Dr Voss"]);
  expect(mixed.warnings[0]).toMatchObject({ code: "missing-annotations", line: 2 });
  expect((await load({ a: jsonLines({ text: "Dr Voss" }) })).unlabelled).toHaveLength(1);
  expect((await load({ a: jsonLines({ text: "Normal", answer: "accept" }) })).documents).toHaveLength(1);
});

it("skips only the bad lines and entities, and says where they are", async () => {
  const rows = jsonLines(
    row,
    { spans: [] },
    { text, spans: [{ start: 3.5, end: 7, label: "X" }] },
    { ...row, answer: "reject" },
  );
  const corpus = await load({ a: `${rows}{"text": "cut` });
  expect(corpus.documents).toHaveLength(2);
  expect(corpus.warnings.map(({ code, line }) => `${code} ${line}`)).toEqual([
    "bad-line 2",
    "bad-entity 3",
    "rejected-record 4",
    "bad-line 5",
  ]);
});

it("gives the line of an item in an array", async () => {
  const { warnings } = await load({ a: `[\n${JSON.stringify(row)},\n\n{"note": "a \\" ], b"}\n]` });
  expect(warnings).toMatchObject([{ code: "bad-line", line: 4 }]);
});

it("ignores given tokens that do not fit the text", async () => {
  const corpus = await load({
    a: jsonLines({
      ...row,
      sentences: [
        [
          [0, 4],
          [3, 7],
        ],
      ],
    }),
  });
  expect([corpus.documents[0].sentences, codes(corpus)]).toEqual([undefined, ["bad-tokens"]]);
});

it.each([
  ["integer tags", jsonLines({ tokens: ["a", "b", "c"], ner_tags: [0, 1, 2] }), /line 1: .*with its name/],
  ["a file cut short", JSON.stringify([row, row], null, 2).slice(0, -9), /not valid JSON/],
  ["deep nesting", `{"text": "a", "x": ${"[".repeat(5000)}${"]".repeat(5000)}}`, /nested more than 200/],
])("refuses %s", async (_, content, message) => {
  await expect(load({ a: content })).rejects.toThrow(message);
});

it("reads through fences, comments, trailing commas and NaN, but leaves strings alone", async () => {
  const line = '{"text": "NaN,]\u2028# x", "patient": NaN, "spans": [[0, 3, "X"],],}';
  for (const body of [`${line}\n${line}`, `[\n${line},\n${line},\n]`]) {
    const corpus = await load({ "a.txt": `\`\`\`json\n// exported\n${body}\n\`\`\`\n` });
    expect([corpus.documents[1].text, entities(corpus), codes(corpus)]).toEqual([
      "NaN,]\u2028# x",
      ["X:NaN", "X:NaN"],
      [],
    ]);
  }
});
