import { expect, it } from "vitest";
import { deidNotebook } from "../../../src/lib/cells/deid/notebook.ts";
import { decimal, signed } from "../../../src/lib/core/wording.ts";
import { METRICS, scoresOf } from "../../../src/lib/scoring/counts.ts";
import { toyDocuments } from "../../support/toy.ts";
import { behind, benchOn, corpusOf, shownAt } from "./support.ts";

const documents = toyDocuments(1, 70, 2, 10).map((document, i) => ({ ...document, type: i % 3 ? "CT" : "US" }));
const bench = benchOn(deidNotebook, { corpora: { corpus: corpusOf(documents) } });
const scores = ({ counts }) => scoresOf(counts[0][0]);

it.each([
  ["custom", 3 * 7 + 4],
  ["ablation", 3 * 3],
  ["types", 2 * 4 + 2 + 4],
])("the panel has the counts behind every written number of %s", async (id, numbers) => {
  const exhibit = await bench.run(id, { families: "PS,WS" });
  let seen = 0;
  for (const [i, hook] of bench.hooksOf(exhibit).entries()) {
    const { text } = shownAt(hook);
    if (!text) continue;
    const panel = await behind(bench.drill, exhibit, i);
    if (id === "types") expect(decimal(scores(panel).f1, text.length - 2)).toBe(text);
    else if (panel.other) expect(signed(scores(panel).f1 - scores(panel.other).f1)).toBe(text);
    else if (panel.filter.kind === "uncovered") expect(panel.sheets[0].notes.join()).toContain(`(${text})`);
    else expect(METRICS.map((metric) => decimal(scores(panel)[metric]))).toContain(text);
    seen++;
  }
  expect(seen).toBe(numbers);
});
