import fc from "fast-check";
import { parseHTML } from "linkedom";
import { expect, it } from "vitest";
import { colourClass, comparisonHtml, spansHtml } from "../../src/lib/views/spans.ts";

const span = (start, end, label) => ({ start, end, label });

/** The written labels, the text without them, and the text under each class. */
function read(html) {
  const root = parseHTML(html).document.documentElement;
  const captions = [...root.querySelectorAll("small")];
  const labels = captions.map((each) => each.textContent);
  for (const caption of captions) caption.remove();
  const under = (name) => [...root.querySelectorAll(`.${name}`)].map((each) => each.textContent).join("");
  return { root, labels, text: root.textContent, under };
}

it("keeps the text, and marks just what each of any overlapping spans covers", () => {
  const text = "ab<d&f \"ij'l\nn";
  const labels = ["A", "B", "C", "D"];
  const extents = fc.array(fc.tuple(fc.nat(9), fc.nat(4)), { maxLength: 4 });
  fc.assert(
    fc.property(extents, fc.nat(5), fc.nat(5), (drawn, start, cut) => {
      const spans = drawn.map(([at, more], i) => span(at, at + more + 1, labels[i]));
      const within = { start, end: text.length - cut };
      const shown = read(spansHtml(text, spans, { labels, within }));
      const covered = spans.map((each) => text.slice(Math.max(each.start, start), Math.min(each.end, within.end)));
      expect(shown.text).toBe(text.slice(start, within.end));
      expect(spans.map((_, i) => shown.under(`colour-${i}`))).toEqual(covered);
      expect(shown.labels.sort()).toEqual(labels.filter((_, i) => covered[i]));
    }),
    { seed: 1, numRuns: 300 },
  );
});

it("numbers the fragments of a discontinuous span, and leaves its gap bare", () => {
  const fragments = [span(0, 4), span(15, 19)];
  const shown = read(spansHtml("left and right lung", [{ ...span(0, 19, "SITE"), fragments }]));
  expect(shown.labels).toEqual(["SITE 1/2", "SITE 2/2"]);
  expect(shown.under("span")).toBe("leftlung");
});

it("writes the label of every span, however deep they lie", () => {
  const spans = [..."abcdefg"].map((label, i) => span(0, i + 1, label));
  expect(read(spansHtml("1234567", spans)).labels).toEqual([..."abcdefg"]);
});

it("keeps markup in text, labels and names as text", () => {
  const evil = '"><script>alert(1)</script>';
  const spans = [span(0, 9, evil)];
  for (const html of [spansHtml(evil, spans), comparisonHtml(evil, spans, [], { names: [evil, evil] })]) {
    const shown = read(html);
    expect(html).not.toContain("<script");
    expect(shown.text).toBe(evil);
    expect(shown.labels[0]).toContain(evil);
  }
});

it("points out what was found, across the edge of a span", () => {
  expect(read(spansHtml("Dr Voss", [span(3, 7, "NAME")], { found: [span(1, 5)] })).under("found")).toBe("r Vo");
});

it("gives a label its colour whatever else is in the text", () => {
  expect(spansHtml("ab", [span(0, 1, "ID"), span(1, 2, "NAME")])).toContain(`${colourClass("NAME")}">b`);
  expect(spansHtml("b", [span(0, 1, "NAME")])).toContain(`${colourClass("NAME")}">b`);
});

it("says in words what kind each difference is", () => {
  const gold = [span(0, 1, "A"), span(2, 5, "A"), span(6, 7, "A"), span(8, 9, "A")];
  const predicted = [span(0, 1, "A"), span(2, 3, "A"), span(6, 7, "B"), span(10, 11, "B")];
  const labels = (names) => read(comparisonHtml("a b c d e f", gold, predicted, { names })).labels;
  expect(labels(undefined)).toEqual([
    "✓ A",
    "↔ model",
    "↔ right answer: A",
    "≠ right answer: A, model: B",
    "− missed: A",
    "+ spurious: B",
  ]);
  const named = read(comparisonHtml("a b c d e f", gold, predicted, { labelName: (label) => `<${label}>` })).labels;
  expect(named.slice(3)).toEqual(["≠ right answer: <A>, model: <B>", "− missed: <A>", "+ spurious: <B>"]);
  expect(labels(["Ann", "Bo"]).slice(3)).toEqual(["≠ Ann: A, Bo: B", "− only Ann: A", "+ only Bo: B"]);
});
