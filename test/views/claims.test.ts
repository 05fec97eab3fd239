import { expect, test } from "vitest";
import { judgeClaims } from "../../src/lib/studies/claims.ts";
import { marked, withMarks } from "../../src/lib/studies/marks.ts";
import { CLAIMS } from "../../src/lib/studies/paper-claims.ts";
import { readClaim } from "../../src/lib/views/claim-sentences.ts";
import { claimsFinding, claimsReading } from "../../src/lib/views/claims.ts";
import { changeCell } from "../../src/lib/views/estimates.ts";
import { PUBLISHED_FINDINGS } from "../../src/lib/views/published-claims.ts";

const { P1, P2, P4, Z3, Z7 } = CLAIMS;
const within = (low, high, name = "CT") => ({ name, value: (low + high) / 2, low, high });
const read = (claim, cases) => readClaim(judgeClaims([[claim, cases]]), claim.id);

test("an interval has the digits that its verdict needs", () => {
  expect(read(Z7, [within(-0.04, -0.0002)])).toMatchObject({
    outcome: "fails here",
    sentence: "Its lead in recall is 0.0201 (0.0002 to 0.0400) smaller on rare entities than on the rest.",
  });
  expect(read(P4, [within(-0.00999, 0.002)]).sentence).toContain("(−0.00200 to 0.00999)");
  expect(read(P4, [within(-0.006, -0.002)]).sentence).toContain("0.004 (0.002 to 0.006)");
  const cell = changeCell({ change: 0.002, change_low: 0.00004, change_high: 0.004 });
  expect(cell).toMatchObject({ aside: "[+0.00004, +0.00400]", bold: true });
});

test("a claim about every type names the least favourable, and counts those that agree", () => {
  expect(read(P2, [within(0.1, 0.2), within(-0.3, -0.1, "MA"), within(0.2, 0.3)]).sentence).toBe(
    "In MA reports the weakest of the four trails the best other family by 0.200 (0.100 to 0.300) in macro F1: " +
      "the least favourable of 3 types, of which 2 agree.",
  );
});

test("only the papers' own claims are counted, and an unfair test is not counted against one", () => {
  const [ahead, behind] = [[within(0.1, 0.2)], [within(-0.2, -0.1)]];
  const judged = judgeClaims([
    [P1, behind],
    [{ ...P1, id: "P1b" }, ahead],
    [P2, ahead],
    [Z3, behind],
  ]);
  const findings = withMarks(judged, marked([Z3], "not a fair test", "it is small"));
  expect(findings.rows[3].verdict).toBe("fails here");
  expect(readClaim(findings, "Z3")).toMatchObject({ outcome: "not a fair test", marks: ["It is small."] });
  expect(claimsReading(findings)).toBe(
    "Of the 3 claims, on these data P2 agrees with the paper; P1 differs; Z3 needs a larger encoder.",
  );
  expect(claimsFinding(findings)).toBe("Of the paper's 3 claims, 1 holds here, 1 does not and 1 stays open");
  expect(claimsFinding(judgeClaims([[P1, behind]]))).toBe("Of the paper's 1 claim, 1 does not hold here");
});

test("a brief result has no interval, and says what could overturn it", () => {
  const marks = [...marked([Z3], "a single run"), ...marked([Z3], "turns on a choice of ours", "with x it differs")];
  expect(readClaim(withMarks(judgeClaims([[Z3, [within(-0.1, 0.3)]]]), marks), "Z3").brief).toBe(
    "The transformer leads the best other model by 0.100 in F1. The data are too few to tell that from chance. With x it differs.",
  );
});

test("the papers' findings have the figures of their tables", () => {
  const figures = (id) => PUBLISHED_FINDINGS[id].match(/[+−]?0\.\d+/g).join(" ");
  expect(["P2", "P3", "P4", "P5", "Z3", "Z5", "Z6"].map(figures)).toEqual([
    "0.15 0.26",
    "0.00",
    "−0.01 +0.04",
    "−0.01 +0.02",
    "0.864 0.804 0.785",
    "0.925 0.932",
    "0.309 0.529 0.683",
  ]);
});
