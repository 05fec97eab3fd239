import { describe, expect, it } from "vitest";
import { toBrat, toConll, toJsonLines } from "../../src/lib/corpus/write.ts";
import { codes, entities, load } from "./support.ts";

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
    const { files, warnings } = toBrat([document]);
    expect([files[1], warnings]).toEqual([{ path: "a.ann", text: "T1\tNAME 0 4;6 10\tOrla Voss\n" }, []]);
    expect((await load({ "a.txt": files[0].text, "a.ann": files[1].text })).documents).toEqual([document]);
  });

  it("makes safe names that never collide", () => {
    const written = toBrat(
      ["../x", "a/b", "a:b", "A_b", "a_b-2", "CON", ""].map((id) => ({ id, text: "a", spans: [] })),
    );
    const names = written.files.filter((_, i) => i % 2 === 0).map(({ path }) => path.slice(0, -4));
    expect([names, codes(written)]).toEqual([["_._x", "a_b", "a_b-3", "A_b-4", "a_b-2", "_CON", "_"], ["id-changed"]]);
  });

  it("says what it cannot hold", () => {
    const written = toBrat([{ ...documentOf("a b", [0, 1, "X Y"], [2, 3, "X_Y"]), patient: "p" }]);
    expect(written.files[1].text).toBe("T1\tX_Y_ 0 1\ta\nT2\tX_Y 2 3\tb\n");
    expect(codes(written)).toEqual(["label-renamed", "details-lost"]);
  });
});

describe("toConll", () => {
  it("cuts tokens at the edges of entities, and keeps an entity within one sentence", async () => {
    const { text } = toConll([documentOf("erpr Orla\n\nVoss", [0, 2, "ER"], [2, 4, "PR"], [5, 15, "NAME"])]);
    expect(text).toBe("-DOCSTART-\tO\n\ner\tB-ER\npr\tB-PR\nOrla\tB-NAME\nVoss\tI-NAME\n\n");
    expect(entities(await load({ text }))).toEqual(["ER:er", "PR:pr", "NAME:Orla Voss"]);
  });

  it("says what it cannot hold", () => {
    const gapped = documentOf("a b c", [0, 5, "X"], [2, 3, "Y"]);
    gapped.spans[0].fragments = [
      { start: 0, end: 1 },
      { start: 4, end: 5 },
    ];
    expect(codes(toConll([gapped, documentOf(" ")]))).toEqual([
      "entities-lost",
      "gaps-filled",
      "documents-lost",
      "details-lost",
    ]);
  });
});
