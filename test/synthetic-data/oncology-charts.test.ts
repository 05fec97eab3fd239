import { describe, expect, it } from "vitest";
import { oncologyCharts } from "../../synthetic-data/oncology/charts.ts";

const charts = oncologyCharts({ seed: 5, patients: 60 });

const mentions = ({ text, spans }, label, from = 0) =>
  spans
    .filter((span) => span.label === label && span.start >= from)
    .map(({ start, end }) => text.slice(start, end).toLowerCase().replace(/\s+/g, " "));
const allText = ({ documents }) => documents.map(({ text }) => text.replace(/\s+/g, " ")).join("\n");
const millimetres = (size) => Math.round(Number.parseFloat(size) * (size.includes("cm") ? 10 : 1));

function having(circumstance) {
  const found = charts.filter(({ circumstances }) => circumstances.includes(circumstance));
  expect(found.length).toBeGreaterThan(0);
  return found;
}

describe("oncologyCharts", () => {
  it("grows without changing its beginning, and can keep to one site's habits", () => {
    expect(oncologyCharts({ seed: 5, patients: 3 })).toEqual(charts.slice(0, 3));
    const [first] = oncologyCharts({ seed: 5, patients: 1, site: "B" });
    expect(first.cancers).toEqual(charts[0].cancers);
    expect([first, charts[0]].map((chart) => /clinic number/.test(allText(chart)))).toEqual([true, false]);
  });

  it("states each cancer's side, size, T and N in the reports", () => {
    for (const { documents, cancers, circumstances } of charts) {
      const sources = documents.filter(({ type }) => type === "pathology" || circumstances.includes("metastatic"));
      const stated = (label) => sources.flatMap((document) => mentions(document, label));
      for (const { laterality, size_mm, t, n } of cancers) {
        expect(stated("cancer_laterality")).toContain(laterality);
        expect(stated("tumor_size").map(millimetres)).toContain(size_mm);
        expect(stated("cancer_stage").join()).toContain(t.toLowerCase());
        if (n !== "NX") expect(stated("cancer_stage").join()).toContain(n.toLowerCase());
      }
    }
  });

  it("gives no status that the record contradicts, unless a circumstance accounts for it", () => {
    const plain = charts.filter(({ circumstances }) => !/relative|bilateral|recurrence|addendum/.test(circumstances));
    const claims = plain.flatMap((chart) =>
      [...allText(chart).matchAll(/\b(ER|PR|HER2)(?::? |-)(positive|negative)/gi)].map(([, name, status]) => [
        status.toLowerCase(),
        chart.cancers[0][name.toLowerCase()],
      ]),
    );
    expect(claims.length).toBeGreaterThan(50);
    expect(claims.filter(([stated, truth]) => stated !== truth)).toEqual([]);
  });

  it("records what an addendum says, not what it corrects", () => {
    for (const { documents, cancers } of having("addendum")) {
      const addenda = documents.flatMap(({ text }) => /\n(?:addendum|corrected|amendment).*/is.exec(text) ?? []);
      expect(addenda).toHaveLength(1);
      const addendum = addenda[0].replace(/\s+/g, " ");
      const [, name, status] = /(PR|PgR|ER|\S+) is (positive|negative)/.exec(addendum) ?? [];
      if (name) expect(status).toBe(cancers[0][{ ER: "er", PR: "pr", PgR: "pr" }[name] ?? "her2"]);
      else expect(millimetres(/measures ([\d.]+ ?[cm]m)/.exec(addendum)[1])).toBe(cancers[0].size_mm);
    }
  });

  it("has a record for each side only where both have a cancer", () => {
    const both = [...having("bilateral"), ...having("recurrence")];
    expect(charts.filter(({ cancers }) => cancers.length > 1)).toHaveLength(both.length);
    for (const { cancers } of both) expect(cancers.map((each) => each.laterality).sort()).toEqual(["left", "right"]);
  });

  it("labels a relative's breast cancer", () => {
    for (const { documents } of having("relative")) {
      const { text, spans } = documents.find(({ type }) => type === "note");
      const relatives = /\b(?:aunt|sister|mother|grandmother|cousin)\b/;
      expect(spans.some(({ start }) => relatives.test(text.slice(start - 45, start)))).toBe(true);
    }
  });

  it.each([
    ["neoadjuvant", /ypT/i, "M0"],
    ["metastatic", /stage IV/i, "M1"],
    ["relapse", /now metastatic/, "M0"],
  ])("tells of a %s course", (circumstance, wording, m) => {
    for (const chart of having(circumstance)) {
      expect(allText(chart)).toMatch(wording);
      expect(chart.cancers[0].m).toBe(m);
    }
  });
});
