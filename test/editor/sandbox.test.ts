import { describe, expect, it } from "vitest";
import { ATTRIBUTES, isInert, TAGS } from "../../src/components/notebook/editor/allowed.ts";
import { stripTypes } from "../../src/components/notebook/editor/bundling/strip-types.ts";
import { readReply } from "../../src/components/notebook/editor/reply.ts";
import { starterOf } from "../../src/components/notebook/editor/starters.ts";
import { PAGE_NOTEBOOKS } from "../../src/lib/cells/notebooks.ts";
import { Presentation } from "../../src/lib/cells/present.ts";
import { viewHtml } from "../../src/lib/views/html.ts";
import { allBlocks } from "../../src/lib/views/view.ts";
import { answer, BUNDLE, CATALOGUES, snapshotOf } from "./support.ts";

const EXHIBITS = Object.entries(PAGE_NOTEBOOKS).flatMap(([study, { cells }]) => cells.map(({ id }) => [study, id]));

const run = async (code, own = undefined) => readReply(await answer({ code }, "deid", own));
const svgOf = (view) =>
  allBlocks(view)
    .flatMap(({ panels = [] }) => panels.map(({ svg, narrow }) => svg + (narrow?.svg ?? "")))
    .join("");

/** What the sanitiser would take from a drawing, apart from hooks that do not show in an image. */
function lostFrom(svg) {
  const tags = [...svg.matchAll(/<([\w:]+)((?:\s+[\w:-]+(?:="[^"]*")?)*)/g)];
  const attributes = tags.flatMap(([, , all]) => [...all.matchAll(/([\w:-]+)="([^"]*)"/g)]);
  const isHook = (name) => /^(class|role|tabindex|xmlns|pointer-events|(data|aria)-.*)$/.test(name);
  return [
    ...tags.flatMap(([, tag]) => (TAGS.includes(tag) ? [] : tag)),
    ...attributes.flatMap(([all, name, value]) =>
      isHook(name) || (ATTRIBUTES.includes(name) && isInert(value)) ? [] : all,
    ),
  ];
}

async function expectDrawing(program, study, id) {
  const { result, failure } = readReply(await answer(program, study, id));
  expect(failure).toBeUndefined();
  expect(result.rows.length).toBeGreaterThan(0);
  const svg = svgOf(result.view);
  // Marks are grouped under their kind, and axes under other names. Plot adds a sign when it has a warning.
  expect(svg).toMatch(/aria-label="(dot|bar|line|cell)"[^>]*>(<g[^>]*>)?<(circle|path|rect|marker)/);
  expect(svg).not.toMatch(/NaN|undefined|⚠/);
  expect(lostFrom(svg)).toEqual([]);
}

describe.each(EXHIBITS)("%s, %s", (study, id) => {
  const { drawing, starter } = CATALOGUES[study].exhibits[id];

  it.each([true, false])("its unedited code draws what the page draws (synthetic: %s)", async (synthetic) => {
    const stored = snapshotOf(study).find((each) => each.id === id);
    const publicCorpus = synthetic ? undefined : PAGE_NOTEBOOKS[study].evidence[0].name;
    const exhibit = { ...stored, publicCorpus, record: { ...stored.record, synthetic } };
    const text = await answer(drawing, study, id, [exhibit]);
    const { result, failure } = readReply(text);
    expect(failure).toBeUndefined();
    const { opening = [], lines, folded } = new Presentation(PAGE_NOTEBOOKS[study], exhibit, true).view;
    const output = viewHtml({ lines: [...opening, ...lines].filter(({ length }) => length), folded });
    expect(viewHtml(JSON.parse(text).result.view)).toBe(output);
    // The page's checks take away drill-down, and nothing that is seen.
    const seen = (html) => html.replace(/ (data-[\w-]+(="[^"]*")?|tabindex="[^"]*")/g, "");
    expect(seen(viewHtml(result.view))).toBe(seen(output));
    expect(lostFrom(svgOf(result.view))).toEqual([]);
  });

  it("its starter is short, and draws the snapshot's rows", async () => {
    expect(starter.code.trim().split("\n").length).toBeLessThanOrEqual(14);
    await expectDrawing(starter, study, id);
  });

  it("the starter of an unknown exhibit would draw them too", async () => {
    await expectDrawing(starterOf(PAGE_NOTEBOOKS[study], "unknown"), study, id);
  });
});

it.each(
  Object.entries(CATALOGUES).flatMap(([study, { examples }]) => Object.keys(examples).map((name) => [study, name])),
)("runs the example of %s: %s", async (study, name) => {
  const program = CATALOGUES[study].examples[name];
  if (name === "A plot") return expectDrawing(program, study, undefined);
  const { result, failure } = readReply(await answer(program, study));
  expect(failure).toBeUndefined();
  if (name === "A number") expect(result.text).toMatch(/^[\d.]+$/);
  else expect(result.rows.length).toBeGreaterThan(1);
});

it("bundles no model with the drawing code", () => {
  expect(BUNDLE.length).toBeLessThan(1_500_000);
  expect(BUNDLE).not.toContain("WebAssembly");
});

it("strips types, and keeps comments and layout", () => {
  const source = `import type { A } from "./a.ts";
import { type B, c, type D } from "./b.ts";

/** Of a type. */
interface E {
  f: number;
}

/** Of a function. */
export function g<T>({ f }: E, h?: B): T[] {
  // Two  spaces.
  const all: D[] = [f as number, c<A>("x: y")];

  return all.filter((x): x is T => x !== h) satisfies T[];
}
`;
  expect(stripTypes(source)).toBe(`import { c } from "./b.ts";

/** Of a function. */
export function g({ f }, h) {
  // Two  spaces.
  const all = [f, c("x: y")];

  return all.filter((x) => x !== h);
}
`);
});

describe("a cell", () => {
  it.each([
    ["1 + 1", "2"],
    ["const aq = 3;\nreturn aq // done", "3"],
    ["twice(await Promise.resolve(2));\nfunction twice(x) { return 2 * x }", "4"],
    ["export default (5);\n6", "5"],
    ['import { decimal as d } from "../core/wording.ts"\nd(0.5, 2)', "0.50"],
    ["new Map([[1, 2n]])", JSON.stringify([[1, "2"]], null, 2)],
    ["aq.from([{ a: 1 }]).filter((d) => d.a > 1)", "No rows."],
    ["null", "null"],
  ])("gives the value of %j", async (code, text) => {
    expect((await run(code)).result.text).toBe(text);
  });

  it("gives rows every column, from an arquero table or a list", async () => {
    const expected = [
      { a: 1, b: null },
      { a: null, b: "NaN" },
    ];
    expect((await run("[{ a: 1 }, { b: NaN }]")).result.rows).toEqual(expected);
    expect((await run("aq.table({ a: [1, null], b: [null, NaN] })")).result.rows).toEqual(expected);
  });

  it("draws a legend and a title into the SVG, and gives the rows that were plotted", async () => {
    const { result } = await run(`
      const data = [{ x: 1, kind: "<first>" }, { x: 2, kind: "second" }];
      Plot.plot({ title: "Mine", color: { legend: true }, marks: [Plot.ruleX([0]), Plot.dot(data, { x: "x", fill: "kind" })] })`);
    for (const words of ["Mine", "&lt;first&gt;", "second"]) expect(result.svg).toContain(`>${words}<`);
    expect(result.rows.map(({ x }) => x)).toEqual([1, 2]);
  });

  it("strokes the symbols of a legend, since a cross has nothing to fill", async () => {
    const { result } = await run(`Plot.dot(["a", "b"], { x: (d) => d, stroke: (d) => d, symbol: (d) => d })
      .plot({ color: { legend: true, range: ["red", "blue"] } })`);
    const [legend] = svgOf(result.view).split("</svg>");
    expect(legend.match(/stroke="(red|blue)"/g)).toEqual(['stroke="red"', 'stroke="blue"']);
  });

  it("names the source of only the exhibits that it read", async () => {
    const [first, second] = snapshotOf("deid");
    const shown = [first, { ...second, record: { ...second.record, synthetic: false } }];
    const { result } = readReply(await answer({ code: `exhibits["${second.id}"].rows` }, "deid", undefined, shown));
    expect(result.used).toEqual([second.id]);
    expect(result.svg).toContain(">Edited code. Rows: Precomputed on your data, full size<");
  });

  it.each([
    ["1;\n2 +* 3", 2, /^SyntaxError: Unexpected token$/],
    ['import {\n  MUTED,\n} from "./plot.ts";\n\nmissing()', 5, /^ReferenceError: missing is not defined/],
    ['\n\naq.from(rows).select("none")', 3, /none/],
    ['\nPlot.plot({ x: { type: "odd" }, marks: [Plot.dotX([1])] })', 2, /unknown scale type/],
    ['\nimport d3 from "d3"', 2, /"d3" cannot be imported/],
    ['import { none } from "./plot.ts"', 1, /offers no none here. It has: .*MUTED/],
    ['exhibits["table-9"]', 1, /no exhibit "table-9". There are: table-1/],
    ["export default () => {\n  throw new Error('late');\n}", 2, /^late$/],
    ["const x = 1", undefined, /gave nothing/],
    ["Plot.dotX([1]).plot({ width: 1e6 })", undefined, /width is over 10000 pixels/],
  ])("says what is wrong with %j, and where", async (code, line, message) => {
    expect((await run(code, "table-1")).failure).toEqual({ line, message: expect.stringMatching(message) });
  });

  it("cuts a huge result, and says so", async () => {
    const { result } = await run("Array.from({ length: 60_000 }, (_, i) => ({ i }))");
    expect(result.view.lines[0][0].sections[0]).toHaveLength(200);
    expect(result.rows).toHaveLength(50_000);
    expect(result.cuts.join(" ")).toMatch(/first 200 of 60,000 rows.*first 50,000 of 60,000 rows/);
    expect((await run("'x'.repeat(1e7)")).result.text).toHaveLength(10_000);
    const drawn = await run("({ svg: '<g/>'.repeat(1e6), width: 1, height: 1 })");
    expect([drawn.result.view.lines, drawn.result.cuts]).toEqual([[], [expect.stringMatching(/too many marks/)]]);
  });
});

describe("the page", () => {
  const forged = (cell, count = 1) => {
    const table = { kind: "table", title: "", head: [], sections: [Array(count).fill([cell])] };
    return JSON.stringify({ result: { view: { lines: [[table]], remarks: [] }, rows: [], cuts: [], used: [] } });
  };

  it.each(["", "null", "{}", forged({ text: "", span: '"><b>' }), forged({ text: "", bold: '"><b>' })])(
    "refuses the answer %j",
    (text) => expect(readReply(text).failure.message).toMatch(/cannot be shown/),
  );

  it("cuts an answer that the worker did not", () => {
    expect(readReply(forged({ text: "" }, 31_000)).result.view.lines[0][0].sections[0]).toHaveLength(30_000);
  });

  it("takes an attribute's value only if it names nothing outside the drawing", () => {
    const inert = ["translate(1,2) rotate(3)", "var(--text, #000)", "url(#clip-1)", "fill:rgb(0, 0, 0)"];
    const active = ["url(/a)", "URL( 'a' )", "\\75rl(a)", "url(#a) url(b)", "fill:red;mask:image-set('a')", "src(a)"];
    expect([...inert, ...active].filter(isInert)).toEqual(inert);
  });
});
