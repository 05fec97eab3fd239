import { expect, it } from "vitest";
import { codes, entities, jsonLines, load } from "../support.ts";

const text = "Dr Orla Voss";
const at = { start: 3, end: 12 };
const piece = (entity, word, index, start, end) => ({ entity, score: 0.9, index, word, start, end });

it.each([
  [
    "presidio-json",
    { text, analyzer_results: [{ entity_type: "NAME", ...at, score: 0.8, analysis_explanation: null }] },
  ],
  [
    "presidio-json",
    [
      {
        full_text: text,
        spans: [{ entity_type: "NAME", entity_value: "Orla Voss", start_position: 3, end_position: 12 }],
        tokens: [],
        tags: [],
      },
    ],
  ],
  ["hf-pipeline", { text, output: [{ entity_group: "NAME", score: 0.9, word: "orla vo ##ss", ...at }] }],
  [
    "hf-pipeline",
    {
      text,
      entities: [piece("B-NAME", "Or", 2, 3, 5), piece("B-NAME", "##la", 3, 5, 7), piece("I-NAME", "Voss", 4, 8, 12)],
    },
  ],
  ["doccano-jsonl", { id: 1, data: text, label: [[3, 12, "NAME"]] }],
  [
    "prodigy-jsonl",
    {
      text,
      _input_hash: 1,
      tokens: [
        { start: 3, end: 7 },
        { start: 8, end: 12 },
      ],
      spans: [{ token_start: 0, token_end: 1, label: "NAME" }],
    },
  ],
  ["jsonl", { text, entities: [[41, 3, 12, "NAME"]] }],
  ["jsonl", { text, spans: '[[3, 12, "NAME"]]' }],
  ["jsonl", { Text: text, Entities: [{ BeginOffset: 3, EndOffset: 12, Category: "PHI", Type: "NAME" }] }],
  ["jsonl", { classes: ["NAME"], annotations: [[text, { entities: [[3, 12, "NAME"]] }], null] }],
  ["jsonl", { documents: [{ text, spans: [{ ...at, label: "NAME" }] }] }],
  ["jsonl", [{ doc_id: "a", text, ...at, label: "NAME" }]],
  ["hf-jsonl", { tokens: ["Orla", "Voss"], ner_tags: [1, 2], ner_tags_str: ["B-NAME", "I-NAME"] }],
  [
    "hf-jsonl",
    {
      features: [{ name: "ner_tags", type: { feature: { names: ["B-NAME", "I-NAME"] } } }],
      rows: [{ row: { tokens: ["Orla", "Voss"], ner_tags: [0, 1] } }],
    },
  ],
])("reads %s from %j", async (format, value) => {
  const corpus = await load({ a: JSON.stringify(value) });
  expect([corpus.format, entities(corpus), corpus.warnings]).toEqual([format, ["NAME:Orla Voss"], []]);
});

it("keeps apart pieces of a pipeline's output that a word parts", async () => {
  const corpus = await load({
    a: jsonLines({ text, ner: [piece("I-NAME", "Dr", 1, 0, 2), piece("I-NAME", "Voss", 3, 8, 12)] }),
  });
  expect(entities(corpus)).toEqual(["NAME:Dr", "NAME:Voss"]);
});

it("pairs an analyzer's bare results with the text of the same name", async () => {
  const corpus = await load({
    "a.txt": text,
    "a.json": JSON.stringify([{ entity_type: "NAME", ...at, score: 1 }]),
    "b.txt": "Well",
    "b.json": "[]",
  });
  expect([corpus.format, corpus.documents.length, entities(corpus), corpus.warnings]).toEqual([
    "presidio-json",
    2,
    ["NAME:Orla Voss"],
    [],
  ]);
});

it.each([
  ["dataset_info.json", { features: { ner_tags: { feature: { names: ["O", "B-NAME"] } } } }],
  ["label.json", { O: 0, "B-NAME": 1 }],
])("takes the names of numbered tags from %s", async (name, names) => {
  const corpus = await load({
    a: jsonLines({ tokens: ["Dr", "Voss"], ner_tags: [0, 1] }),
    [name]: JSON.stringify(names),
  });
  expect([entities(corpus), corpus.warnings]).toEqual([["NAME:Voss"], []]);
});

it("says when Prodigy holds a text once for each annotator", async () => {
  const row = (who) => ({ text, _input_hash: 1, _annotator_id: who, spans: [{ ...at, label: "NAME" }] });
  expect(codes(await load({ a: jsonLines(row("a"), row("b")) }))).toEqual(["several-annotators"]);
});

it("counts doccano's offsets as a browser does where only that fits the words, and moves no other file's", async () => {
  const note = "🙂 CT\r\n\r\nOrla Voss saw Ito.";
  const counted = [
    [7, 16, "NAME"],
    [21, 24, "NAME"],
  ];
  const doccano = await load({ a: jsonLines({ text: note, label: counted }) });
  expect([entities(doccano), codes(doccano)]).toEqual([["NAME:Orla Voss", "NAME:Ito"], ["offsets-recounted"]]);
  const imported = await load({ a: jsonLines({ text: note, label: [[8, 17, "NAME"]] }) });
  expect(entities(imported)).toEqual(["NAME:Orla Voss"]);
  const other = await load({ a: jsonLines({ text: note, spans: counted }) });
  expect([entities(other)[1], codes(other)[0]]).toEqual(["NAME:It", "offsets-suspect"]);
});

it.each([
  ["▁", "entity"],
  ["Ġ", "entity"],
  ["▁", "entity_group"],
  ["", "entity_group"],
])("joins the pieces of a word that starts with %j, under %s", async (mark, key) => {
  const pieces = [
    ["NAME", `${mark}Tol`, 7, 11],
    ["NAME", "vik", 11, 14],
    ["NAME", "ova", 14, 17],
    ["ID", `${mark}48`, 25, 28],
    ["ID", "213", 28, 31],
    ["ID", `${mark}7`, 31, 33],
  ].map(([label, word, start, end]) => ({
    [key]: key === "entity" ? `B-${label}` : label,
    score: 1,
    word,
    start,
    end,
  }));
  const given = mark ? pieces : pieces.map((piece) => ({ ...piece, start: piece.word === "7" ? 32 : piece.start }));
  const corpus = await load({ a: jsonLines({ text: "Seen by Tolvikova, record 48213 7", entities: given }) });
  expect(entities(corpus)).toEqual(["NAME:Tolvikova", "ID:48213", "ID:7"]);
});

it("reads spaCy's groups of spans, with its entities", async () => {
  const [name, title] = [
    { start: 3, end: 7, label: "NAME" },
    { start: 0, end: 2, label: "TITLE" },
  ];
  const rows = [{ spans: { sc: [name] } }, { ents: [name], spans: { sc: [name, title] } }];
  const corpus = await load({ a: jsonLines(...rows.map((row) => ({ text: "Dr Voss", ...row }))) });
  expect([entities(corpus), codes(corpus)]).toEqual([["NAME:Voss", "TITLE:Dr", "NAME:Voss"], []]);
});

it("takes labels that differ only in Unicode form for one", async () => {
  const spans = [
    [0, 2, "Médecin"],
    [3, 7, "Médecin".normalize("NFD")],
  ];
  expect(entities(await load({ a: jsonLines({ text: "Dr Voss", spans }) }))).toEqual(["Médecin:Dr", "Médecin:Voss"]);
});

it("refuses Label Studio's labels on HTML by name", async () => {
  const value = {
    start: "/p[1]/text()[1]",
    end: "/p[1]/text()[1]",
    startOffset: 3,
    endOffset: 7,
    hypertextlabels: ["NAME"],
  };
  const task = { id: 1, data: { html: "<p>Dr Voss</p>" }, annotations: [{ result: [{ value }] }] };
  await expect(load({ a: JSON.stringify([task]) })).rejects.toThrow(/a, line 1: Label Studio's hypertextlabels/);
});
