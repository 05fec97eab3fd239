import { parseHTML } from "linkedom";
import { describe, expect, it } from "vitest";
import { paperFigures } from "../../src/lib/cells/figures.ts";
import { NOTEBOOKS } from "../../src/lib/cells/notebooks.ts";
import { Presentation } from "../../src/lib/cells/present.ts";
import { figure, table } from "../../src/lib/views/view.ts";
import { snapshot } from "./records/support.ts";

const panel = (words, width, more = {}) => ({
  svg: `<svg><text fill="var(--text, #1b1e23)" stroke="var(--background, #fdfdfb)">${words}</text></svg>`,
  width,
  height: 163,
  description: words,
  ...more,
});
const rootOf = ({ svg }) => parseHTML(`<main>${svg}</main>`).document.querySelector("svg");
const textsOf = (file) => [...rootOf(file).querySelectorAll("text")].map(({ textContent }) => textContent);

describe("a panel for a paper", () => {
  const shared = panel("wide", 680, { narrow: panel("narrow", 328) });
  const [fitted, small, published, ...others] = paperFigures({
    notebook: NOTEBOOKS.deid,
    exhibit: { id: "figure-2" },
    caption: { title: "Figure 2. Ours", source: "Run here on synthetic data", notes: ["A <caveat>.", "A remark."] },
    view: {
      opening: [[figure("Opening", shared)]],
      lines: [[figure("Again", shared, panel("small", 200)), table("A table", [["F1"]], [["0.9"]])]],
      folded: { title: "", lines: [[{ ...figure("Theirs", panel("too wide", 1000)), published: true }]] },
      remarks: ["A remark."],
    },
  });

  it("is offered once, from the opening picture too, at each width that it fills", () => {
    expect([fitted.title, small.title, published.title, others]).toEqual(["Opening", "Again: small", "Theirs", []]);
    expect(fitted.files.map(textsOf)).toEqual([["narrow"], ["wide"]]);
    expect(fitted.files.map((file) => rootOf(file).getAttribute("width"))).toEqual(["89mm", "183mm"]);
    expect(rootOf(fitted.files[0]).getAttribute("height")).toBe("44.50mm");
    expect(small.files.map(({ millimetres }) => millimetres)).toEqual([89]);
  });

  it("has text of 9 points, unless it has to shrink", () => {
    const points = [fitted, small, published].map(({ files }) => files.map(({ points }) => Math.round(points)));
    expect(points).toEqual([[9, 9], [9], [3, 6]]);
  });

  it("is on white, in plain colours", () => {
    expect(fitted.files[0].svg).toMatch(/<rect [^>]*fill="#fff".*<text fill="#1b1e23" stroke="#fff">/);
  });

  it("carries its source in its caption, its metadata and its name", () => {
    expect(fitted.caption).toMatch(
      /^Precision, recall .*\. Opening\. Run here on synthetic data\. A <caveat>\. Drawn by Spanbook [\d.]+$/,
    );
    expect(rootOf(fitted.files[0]).querySelector("desc").textContent).toBe(fitted.caption);
    expect(fitted.files[1].name).toBe("deid-figure-2-panel-1-183mm-run-here-on-synthetic-data");
    expect(published.caption).toMatch(/\. Theirs\. Published by Paul et al\. Published values are from /);
    expect(published.files[0].name).toBe("deid-figure-2-panel-3-89mm-published-by-paul-et-al");
  });
});

it("leaves a chart's title out of the drawing, with its room, and puts it in the caption", () => {
  const exhibit = snapshot("deid").exhibits.find(({ id }) => id === "table-2");
  const shown = new Presentation(NOTEBOOKS.deid, exhibit, true);
  const [{ caption, files }] = paperFigures(shown);
  const [bare, titled] = [files[0], { svg: files[0].titled }];
  const { title } = shown.view.opening[0][0].panels[0].narrow;
  expect(title.length).toBeGreaterThan(0);
  expect(textsOf(bare)).toEqual(textsOf(titled).filter((text) => !title.includes(text)));
  const [less, more] = [bare, titled].map((file) => Number.parseFloat(rootOf(file).getAttribute("height")));
  expect(more - less).toBeCloseTo(4 * title.length, 0);
  expect(caption).toContain(title.join(" "));
});
