import { expect, it } from "vitest";
import { codes, entities, ids, load } from "../support.ts";

const record =
  "7|t|Gout | a review.\n7|a|Take urate.\n7\t0\t4\tGout\tDisease\tD1\n7\t22\t27\turate\tChemical\tp|t|x\textra\n7\tCID\tD1\tD2\n";

it.each(["\n", "\r\n"])("counts one character between title and abstract", async (end) => {
  const corpus = await load({ a: `\n${record}\n8|t|No abstract\n8|a|\n`.replaceAll("\n", end) });
  expect(corpus).toMatchObject({ format: "pubtator", warnings: [] });
  expect([ids(corpus.documents), entities(corpus)]).toEqual([
    ["7", "8"],
    ["Disease:Gout", "Chemical:urate"],
  ]);
});

it("keeps both records that have one id", async () => {
  const corpus = await load({ a: record + record });
  expect([ids(corpus.documents), entities(corpus).length, codes(corpus)]).toEqual([["7", "7-2"], 4, ["duplicate-id"]]);
});

it("gives the line of a row that is cut short or has no record", async () => {
  const { warnings } = await load({ a: `${record}7\t0\t4\tGout\n9\t0\t4\tGout\tDisease\n` });
  expect(warnings).toMatchObject([
    { code: "bad-line", line: 6 },
    { code: "bad-line", line: 7 },
  ]);
});
