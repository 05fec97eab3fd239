import { expect, it } from "vitest";
import { NOTEBOOKS } from "../../../src/lib/cells/notebooks.ts";
import { compareRuns, comparisonMarkdown } from "../../../src/lib/cells/records/compare.ts";
import { pairFindings } from "../../../src/lib/cells/records/pairing.ts";
import { exhibitOf, snapshot } from "./support.ts";

const score = (type, label, f1) => ({ type, label, f1, f1_low: 0 });

it("pairs two hospitals' rows by their keys, and lists what only one has", () => {
  const a = exhibitOf([score("CT", "NAME", 0.9), score("CT", "DATE", 0.8), score("CT", "ID", 0.7)]);
  const b = exhibitOf(
    [score("CT", "DATE", 0.85), score("CT", "AGE", 1), score("XR", "DATE", 1), score("CT", "NAME", 0.6)],
    {
      corpus: "c1",
      settings: { preset: "quick", c2: 2, colours: "paper" },
    },
  );
  const comparisons = compareRuns(NOTEBOOKS.deid, [exhibitOf([], { id: "table-1" }), a], [b]);
  expect(comparisons[1]).toMatchObject({
    sameCorpus: false,
    agreement: undefined,
    settings: [{ name: "c2", a: 0.9, b: 2 }],
    unshared: [
      { field: "type", a: [], b: ["XR"] },
      { field: "label", a: ["ID"], b: ["AGE"] },
    ],
  });
  const text = comparisonMarkdown(comparisons);
  expect(text).toContain("| CT | NAME | 0.900 → 0.600 (−0.300) |\n| CT | DATE | 0.800 → 0.850 (+0.050) |");
  expect(text).toMatch(/Table 1.*only in A/);
  expect(text).toContain("Only A has label ID. Only B has label AGE. Rows with no match: 1 of A and 2 of B.");
});

it("sets claims side by side, and gives a verdict where corpus and settings are the same", () => {
  const claim = (verdict, value) => ({
    id: "P1",
    claim: "Four",
    statistic: "Gap",
    verdict,
    case: "All",
    value,
    low: value,
    high: value,
  });
  const [a, b] = [claim("holds here", 0.1), claim("fails here", -0.2)].map((row) => [
    exhibitOf([row], { id: "claims" }),
  ]);
  const text = comparisonMarkdown(compareRuns(NOTEBOOKS.deid, a, b));
  expect(text).toMatch(
    /best four families \(P1\) \| Agrees here.* leads .* by 0.100 .*\| Differs here.* trails .* by 0.200 /,
  );
  expect([a, b].map((other) => compareRuns(NOTEBOOKS.deid, a, other)[0].agreement)).toEqual(["identical", "different"]);
});

it("takes no result for a key in any exhibit of the snapshots", () => {
  const keys = {};
  for (const study of Object.keys(NOTEBOOKS)) {
    for (const { id, findings } of snapshot(study).exhibits) {
      for (const list of pairFindings(findings, findings)) keys[`${study} ${id} ${list.name}`] = list.keys.join();
    }
  }
  expect(keys).toMatchObject({
    "deid figure-2 rows": "type,family,label",
    "deid figure-3 rows": "type,label,size",
    "deid figure-3 enough": "type,label",
    "deid claims rows": "id",
    "deid claims cases": "id,case",
    "portability table-1 rows": "site",
    "portability budget rows": "model,documents,strategy",
    "portability divergence rows": "divergence",
  });
  expect(Object.values(keys).join()).not.toMatch(/\b(f1|value|low|high|tp|verdict|recall|drop)\b/);
});
