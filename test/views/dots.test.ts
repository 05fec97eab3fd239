import { parseHTML } from "linkedom";
import { expect, test } from "vitest";
import { dotPlot } from "../../src/lib/views/dots.ts";

const dot = (series, value, more = {}) => ({ series, value, drill: { of: [series, value] }, ...more });
const drawn = ({ svg }) => parseHTML(`<html>${svg}</html>`).document;
const placeOf = (mark) =>
  mark
    .getAttribute("transform")
    .match(/[\d.]+/g)
    .map(Number);
const placesIn = (panel) => [...drawn(panel).querySelectorAll("[data-drill] > *")].map(placeOf);

test("our dots lie on one linear scale at both widths, each with its target, and the paper's have none", () => {
  const rows = [
    { name: "CRF", dots: [dot("direct", 0.9), dot("refined", 0.94), dot("local", null)] },
    { name: "BiLSTM", dots: [dot("direct", 0.91)] },
    { name: "CRF", published: true, dots: [dot("direct", 0.92)] },
  ];
  const wide = dotPlot({ title: "F1", rows });
  for (const panel of [wide, wide.narrow]) {
    expect(panel.targets.map(({ of }) => of[1])).toEqual([0.9, 0.94, 0.91]);
    const [[low], [high], [between]] = placesIn(panel);
    expect((between - low) / (high - low)).toBeCloseTo(0.25, 2);
    expect(high - low).toBeGreaterThan(panel.width / 3);
    expect(panel.description).toContain("CRF (published) direct 0.920");
  }
});

test("dots leave their row's line only where their intervals would hide each other", () => {
  const around = (series, value) => dot(series, value, { low: value - 0.02, high: value + 0.02 });
  const rows = [{ name: "CRF", dots: [around("direct", 0.4), around("refined", 0.76), around("local", 0.74)] }];
  const [direct, refined, local] = placesIn(dotPlot({ title: "F1", rows })).map(([, y]) => y);
  expect(refined).toBeLessThan(direct);
  expect(local - direct).toBe(direct - refined);
});

test("a name stands once beside its details, and each column of values under its words", () => {
  const rows = ["GloVe", "skip-gram"].map((detail) => ({ name: "CRF", detail, dots: [dot("a", 0.1), dot("b", 0.9)] }));
  const texts = [...drawn(dotPlot({ title: "F1", rows, columns: ["before", "after"] })).querySelectorAll("text")];
  const across = (words) => texts.filter(({ textContent }) => textContent === words).map((text) => placeOf(text)[0]);
  expect(["CRF", "GloVe", "skip-gram"].map((words) => across(words).length)).toEqual([1, 1, 1]);
  expect([across("0.100")[1], across("0.900")[1]]).toEqual([...across("before"), ...across("after")]);
});

test.each([[[]], [[null]], [[1]], [[0, 0]]])("the values %j draw without a NaN", (values) => {
  const rows = values.map((value) => ({ name: "A label", dots: [{ value }] }));
  const { svg } = dotPlot({ title: "F1", rows, absent: "empty" });
  expect(svg).not.toMatch(/NaN|Infinity/);
  expect(svg.includes("empty")).toBe(values.includes(null));
});
