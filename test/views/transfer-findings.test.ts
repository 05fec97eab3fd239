import { readFileSync } from "node:fs";
import { expect, it } from "vitest";
import { Presentation } from "../../src/lib/cells/present.ts";
import { transferNotebook } from "../../src/lib/cells/transfer/notebook.ts";
import { dropFinding, matrixFinding, sourcesFinding } from "../../src/lib/views/transfer/findings.ts";

/** From scores by source and target, such as { "A B": 0.5 }. */
const matrixOf = (scores, model = "crf") =>
  Object.entries(scores).map(([move, f1]) => {
    const [source, target] = move.split(" ");
    return { model, source, target, f1, low: f1 - 0.02, high: f1 + 0.02 };
  });
const HOME = { "A A": 0.8, "B B": 0.8, "(pooled) A": 0.1 };

it.each([
  [{ "A B": 0.5, "B A": 0.5 }, "A borrowed model is clearly worse than a site's own in every case"],
  [{ "A B": 0.5, "B A": 0.78, "A C": 0.1 }, "A borrowed model is clearly worse than a site's own in one of two cases"],
  [{ "A B": 0.9, "B A": 0.78 }, "No borrowed model is clearly worse than a site's own"],
  [{ "A C": 0.1 }, ""],
])("heads the moves %j with %j", (moves, finding) => {
  expect(matrixFinding({ rows: matrixOf({ ...HOME, ...moves }) })).toBe(finding);
});

it("names the kind of model that it speaks of, where there are several", () => {
  const rows = [...matrixOf({ ...HOME, "A B": 0.8 }), ...matrixOf({ ...HOME, "A B": 0.1 }, "bilstm")];
  expect(matrixFinding({ rows })).toMatch(/^With the CRF, no borrowed/);
});

it.each([
  [{ A: "B", B: "A", C: "A" }, "The best single site to borrow from is A, for every other site"],
  [{ A: null, B: "A", C: null }, "The best single site to borrow from is A, for one of two other sites"],
  [{ A: "B", B: "A", C: null }, "The best site to borrow from depends on who borrows"],
  [{ A: null, B: null, C: null }, "No site is clearly the best one to borrow from"],
  [{ A: "B", B: "A" }, "No site has two models to choose from"],
  [{}, ""],
])("heads the best sources %j with %j", (winners, finding) => {
  const sites = Object.keys(winners);
  const rows = sites.flatMap((target) =>
    sites.flatMap((source) =>
      source === target ? [] : { model: "crf", source, target, best: winners[target] === source },
    ),
  );
  expect(sourcesFinding({ rows }, {})).toBe(finding);
});

it.each([
  [-0.6, 0.8, /more entities are new$/],
  [-0.9, null, /the words differ more$/],
  [0.9, -0.9, /neither measure/],
  [-0.3, 0.3, /neither measure/],
  [null, null, /cannot show/],
])("heads correlations of %s with similarity and %s with unseen entities", (similarity, unseen, words) => {
  const rows = Array(6).fill({ model: "crf" });
  expect(dropFinding({ rows, correlations: [{ model: "crf", similarity, unseen }] })).toMatch(words);
});

it("calls the public sites by their subjects, and a reader's by their own letters", () => {
  const [{ name, snapshot }] = transferNotebook.evidence;
  for (const exhibit of JSON.parse(readFileSync(`snapshots/${snapshot}`, "utf8")).exhibits) {
    const [known, own] = [name, undefined].map((publicCorpus) => {
      const { finding, reading, output, full } = new Presentation(
        transferNotebook,
        { ...exhibit, publicCorpus },
        true,
      ).html();
      return [/Epigenetics/, /\bEPI\b/].map((word) => word.test(finding + reading + output + full));
    });
    expect([...known, ...own]).toEqual([true, false, false, true]);
  }
});
