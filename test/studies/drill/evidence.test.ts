import { describe, expect, it } from "vitest";
import { ErrorAnalysis } from "../../../src/lib/cells/drill/error-analysis.ts";
import { range } from "../../../src/lib/core/collections.ts";
import { addCounts, totalsPerLabel } from "../../../src/lib/scoring/counts.ts";
import { COVERAGE_GROUPS, countByCoverage } from "../../../src/lib/scoring/coverage.ts";
import { DrillEvidence } from "../../../src/lib/studies/drill/evidence.ts";
import { filterSentences } from "../../../src/lib/studies/drill/filter.ts";
import { parse } from "../../cells/drill/support.ts";
import { annotated, toyDocuments } from "../../support/toy.ts";

const LINES = [
  ["Right by [NAME Voss].", "Right by [NAME Voss]."],
  ["Missed [NAME Orla].", "Missed Orla."],
  ["Spurious Foley.", "Spurious [NAME Foley]."],
  ["Short [DATE 3 May].", "Short 3 [DATE May]."],
  ["Long on [DATE Monday].", "Long [DATE on Monday]."],
  ["Label [NAME April].", "Label [DATE April]."],
  ["Nothing here.", "Nothing here."],
];
const [gold, found] = [0, 1].map((side) => annotated("d", LINES.map((line) => line[side]).join("\n")));
const subject = { name: "M", labels: ["DATE", "NAME"], rules: ["strict"], unit: "fold", parts: [{}] };
const evidenceOf = (predicted) => new DrillEvidence(subject, [{ documents: [gold], predicted: [predicted] }]);
const firstWords = (models, filter) =>
  filterSentences(models, filter).map(({ start, end }) => gold.text.slice(start, end).split(" ")[0]);

describe("the sentences", () => {
  const model = evidenceOf(found.spans);

  it.each([
    [{ kind: "all" }, ["Right", "Missed", "Spurious", "Short", "Long", "Label"]],
    [{ kind: "errors", label: "NAME" }, ["Missed", "Spurious", "Label"]],
    [{ kind: "errors", label: "DATE" }, ["Short", "Long", "Label"]],
    [{ kind: "missed" }, ["Missed"]],
    [{ kind: "spurious" }, ["Spurious"]],
    [{ kind: "boundary" }, ["Short", "Long"]],
    [{ kind: "label" }, ["Label"]],
    [{ kind: "uncovered" }, ["Missed", "Short"]],
    [{ kind: "missed", label: "DATE", cell: { gold: null, predicted: "NAME" } }, ["Spurious"]],
    [{ kind: "all", cell: { gold: "NAME", predicted: "DATE" } }, ["Label"]],
  ])("pass %o", (filter, words) => expect(firstWords([model], filter)).toEqual(words));

  it("make a confusion matrix with none last", () => {
    const cells = [
      [2, 0, 0],
      [1, 1, 1],
      [0, 1, 0],
    ];
    expect(model.confusion()).toEqual({ labels: ["DATE", "NAME"], cells, boundary: [2, 0] });
  });

  it("can be those in which two models differ, whichever errs", () => {
    const other = evidenceOf(found.spans.slice(2));
    expect(firstWords([model, other], { kind: "errors", differing: true })).toEqual(["Right", "Spurious"]);
    expect(firstWords([model, model], { kind: "all", differing: true })).toEqual([]);
  });

  it("are joined where an entity runs across them", () => {
    const document = annotated("d", "One.\nBy [NAME Orla\nVoss] and [NAME Ross].\nTwo.");
    const [{ start, end }, ...rest] = filterSentences([new DrillEvidence(subject, [{ documents: [document] }])], {
      kind: "all",
    });
    expect([document.text.slice(start, end), rest]).toEqual(["By Orla\nVoss and Ross.", []]);
  });

  it("come in pages that hold each once, and a very long one is cut", () => {
    const documents = range(19).map((i) => annotated(`d${i}`, `${"word ".repeat(i ? 1 : 3000)}[NAME <b>${i}]`));
    const parts = [{ name: "", read: () => ({ documents, predicted: documents.map(() => []) }) }];
    const analysis = new ErrorAnalysis([{ subject, parts }], 0, {});
    const excerpts = [0, 1, 99].flatMap((page) => analysis.sheet({ page }, false).excerpts);
    expect(excerpts.map(({ id }) => id)).toEqual(documents.map(({ id }) => id));
    const [{ place, lines }] = excerpts;
    expect(lines[0].html.length).toBeLessThan(1000);
    const page = analysis.document(place);
    expect([page.passage, page.passages]).toEqual([2, 3]);
    for (const { html } of [...lines, ...page.lines])
      expect(parse(html).querySelector("mark").textContent).toBe("<b>0");
  });
});

it("counts each coverage group as the exhibit does", () => {
  const [train, documents, others] = [1, 2, 3].map((seed) => toyDocuments(seed, 80, 3));
  const predicted = documents.map(({ text, spans }, i) =>
    i % 2 ? spans : others[i].spans.filter(({ end }) => end <= text.length),
  );
  const totals = totalsPerLabel(countByCoverage(train, documents, predicted), COVERAGE_GROUPS.length);
  const own = COVERAGE_GROUPS.map((group) => {
    const within = { ...subject, labels: ["L0", "L1", "L2"], coverage: [group] };
    return addCounts(new DrillEvidence(within, [{ documents, predicted, train }]).counts("strict").values());
  });
  expect(own).toEqual(totals);
  expect(totals.filter(({ fp }) => fp).length).toBeGreaterThan(2);
});
