import { describe, expect, it } from "vitest";
import { jsonLinesOf, toBrat, toConll, toJsonLines } from "../../src/lib/corpus/write.ts";
import { codes, entities, load, pair, written } from "./support.ts";

const documentOf = (text, ...spans) => ({
  id: "a",
  text,
  spans: spans.map(([start, end, label]) => ({ start, end, label })),
});

describe("toJsonLines", () => {
  it("counts in code points", () => {
    expect(toJsonLines([documentOf("🙂 Dr Voss", [6, 10, "NAME"])])).toBe(
      '{"id":"a","text":"🙂 Dr Voss","spans":[{"start":5,"end":9,"label":"NAME","text":"Voss"}]}\n',
    );
  });

  it("writes predictions for plain text so that they load again", async () => {
    const { unlabelled } = await load({ "x/a.txt": "\uFEFFDr Voss\u2028", "y/a.txt": "Normal.\r\n" });
    const tagged = [{ ...unlabelled[0], spans: [{ start: 4, end: 8, label: "NAME" }] }, unlabelled[1]];
    expect((await load({ out: toJsonLines(tagged) })).documents).toEqual(tagged);
    expect((await load({ out: toJsonLines(unlabelled) })).documents).toEqual(unlabelled);
  });
});

describe("toBrat", () => {
  it("writes a span over lines as fragments, which read back as one", async () => {
    const document = documentOf("Orla\r\nVoss", [0, 10, "NAME"]);
    const { files, warnings } = written(toBrat, [document]);
    expect([files["a.ann"], warnings]).toEqual(["T1\tNAME 0 4;6 10\tOrla Voss\n", []]);
    expect((await load(files)).documents).toEqual([document]);
  });

  it("makes safe names that never collide", () => {
    const output = written(
      toBrat,
      ["../x", "a/b", "a:b", "A_b", "a_b-2", "CON", ""].map((id) => ({ id, text: "a", spans: [] })),
    );
    const names = Object.keys(output.files)
      .filter((_, i) => i % 2 === 0)
      .map((path) => path.slice(0, -4));
    expect([names, codes(output)]).toEqual([["_._x", "a_b", "a_b-3", "A_b-4", "a_b-2", "_CON", "_"], ["id-changed"]]);
  });

  it("says what it cannot hold", () => {
    const output = written(toBrat, [{ ...documentOf("a b", [0, 1, "X Y"], [2, 3, "X_Y"]), patient: "p" }]);
    expect(output.files["a.ann"]).toBe("T1\tX_Y_ 0 1\ta\nT2\tX_Y 2 3\tb\n");
    expect(codes(output)).toEqual(["label-renamed", "details-lost"]);
  });
});

describe("toConll", () => {
  it("cuts tokens at the edges of entities, and keeps an entity within one sentence", async () => {
    const { text } = written(toConll, [documentOf("erpr Orla\n\nVoss", [0, 2, "ER"], [2, 4, "PR"], [5, 15, "NAME"])]);
    expect(text).toBe("-DOCSTART-\tO\n\ner\tB-ER\npr\tB-PR\nOrla\tB-NAME\nVoss\tI-NAME\n\n");
    expect(entities(await load({ text }))).toEqual(["ER:er", "PR:pr", "NAME:Orla Voss"]);
  });

  it("says what it cannot hold", () => {
    const gapped = documentOf("a b c", [0, 5, "X"], [2, 3, "Y"]);
    gapped.spans[0].fragments = [
      { start: 0, end: 1 },
      { start: 4, end: 5 },
    ];
    expect(codes(written(toConll, [gapped, documentOf(" ")]))).toEqual([
      "entities-lost",
      "gaps-filled",
      "documents-lost",
      "details-lost",
    ]);
  });
});

describe.each([
  ["JSON Lines", (corpus) => ({ out: written(jsonLinesOf, corpus).text })],
  ["CoNLL", (corpus) => ({ out: written(toConll, corpus).text })],
  ["brat", (corpus) => written(toBrat, corpus).files],
])("an unlabelled note stays so through %s", (_, write) => {
  const texts = (documents) => documents.map(({ text }) => text);

  it("beside annotated ones", async () => {
    const corpus = await load(write(await load({ ...pair("a"), "b.txt": "Dr Ito", "c.txt": "Normal", "c.ann": "" })));
    expect([texts(corpus.documents), texts(corpus.unlabelled)]).toEqual([["Dr Voss", "Normal"], ["Dr Ito"]]);
  });

  it("alone", async () => {
    const corpus = await load(write(await load({ "b.txt": "Dr Ito\nNormal" })));
    expect([corpus.documents, texts(corpus.unlabelled), codes(corpus)]).toEqual([[], ["Dr Ito\nNormal"], []]);
  });
});

describe("what brat says besides entities", () => {
  const lines = (...all) => all.map((line) => `${line}\n`).join("");
  const files = {
    "a.txt": "No mass after excision",
    "a.ann": lines(
      "T7\tProcedure 14 22\texcision",
      "T2\tFinding 3 7\tmass",
      "A1\tNegated T2",
      "A2\tStage T2 T7",
      "R1\tAfter Arg1:T2 Arg2:T7\t",
      "E1\tProcedure:T7 Theme:T2",
      "M1\tPlanned E1",
      "N1\tReference T2 UMLS:T7\tMass",
      "#1\tAnnotatorNotes T7\tby Dr Voss, see T2",
      "*\tEquiv T2 T7",
    ),
  };
  const renumbered = lines(
    "T1\tFinding 3 7\tmass",
    "T2\tProcedure 14 22\texcision",
    "A1\tNegated T1",
    "A2\tStage T1 T7",
    "R1\tAfter Arg1:T1 Arg2:T2\t",
    "E1\tProcedure:T2 Theme:T1",
    "M1\tPlanned E1",
    "N1\tReference T1 UMLS:T7\tMass",
    "#1\tAnnotatorNotes T2\tby Dr Voss, see T2",
    "*\tEquiv T1 T2",
  );

  it("is carried through brat and JSON Lines", async () => {
    const corpus = await load(files);
    for (const each of [corpus, await load({ out: written(jsonLinesOf, corpus).text })]) {
      expect(written(toBrat, each)).toMatchObject({ files: { "a.ann": renumbered }, warnings: [] });
    }
  });

  it("follows renamed labels, and goes with dropped ones", async () => {
    const renamed = written(toBrat, await load(files, { labels: [["Procedure", "Surgery"]] }));
    expect(renamed.files["a.ann"]).toBe(renumbered.replaceAll("Procedure", "Surgery"));
    const dropped = written(toBrat, await load(files, { labels: [["Finding", null]] }));
    expect(dropped.files["a.ann"]).toBe(
      lines("T1\tProcedure 14 22\texcision", "#1\tAnnotatorNotes T1\tby Dr Voss, see T2"),
    );
    expect(dropped.warnings).toEqual([{ code: "links-lost", message: expect.stringContaining("dropped: 7.") }]);
  });

  it("is counted where a format drops it", async () => {
    expect(written(toConll, await load(files)).warnings.at(-1).message).toMatch(/costs 8 annotations/);
  });

  it("is no part of a document", async () => {
    const bare = { ...files, "a.ann": files["a.ann"].replace(/^[^T].*\n/gm, "") };
    expect((await load(files)).documents).toStrictEqual((await load(bare)).documents);
  });
});
