import { expect, it } from "vitest";
import { auditCorpus } from "../../src/lib/corpus/audit.ts";
import { jsonLines, load } from "./support.ts";

const long = Array.from({ length: 80 }, (_, i) => `w${i}`).join(" ");
const audit = async (...rows) =>
  auditCorpus(await load({ n: jsonLines(...rows.map((row, i) => ({ id: `d${i}`, spans: [], ...row }))) }));

it.each([
  ["duplicate-across-splits", { text: long }, { text: long }],
  ["near-duplicate-across-splits", { text: long }, { text: `${long} more` }],
  ["patient-across-splits", { text: "a", patient: "P" }, { text: "b", patient: "P" }],
])("finds a %s, and only across them", async (code, a, b) => {
  const other = { text: "other", split: "dev" };
  expect(await audit({ ...a, split: "train" }, { ...b, split: "test" }, other)).toEqual([
    { code, file: "n", message: expect.stringContaining("“d0” (train) and “d1” (test)") },
  ]);
  expect(await audit({ ...a, split: "train" }, { ...b, split: "train" }, other)).toEqual([]);
});

it("finds a string labelled two ways, and points to the rarer", async () => {
  const rows = ["NAME", "DATE", "NAME"].map((label) => ({
    text: "May Ito",
    spans: [
      [0, 3, label],
      [4, 7, "NAME"],
    ],
  }));
  expect((await audit(...rows)).map(({ message }) => message)).toEqual([
    "“May” is labelled “NAME” 2 times, “DATE” 1 time. Check that this is meant, as in “d1”.",
  ]);
});
