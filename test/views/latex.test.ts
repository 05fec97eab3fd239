import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import { exported } from "../../src/lib/cells/exports.ts";
import { NOTEBOOKS } from "../../src/lib/cells/notebooks.ts";
import { Presentation } from "../../src/lib/cells/present.ts";
import { escapeLatex, escapeMarkdown } from "../../src/lib/views/escape.ts";
import { tablesLatex } from "../../src/lib/views/latex.ts";
import { relabelled, snapshot } from "../cells/records/support.ts";
import { scratchFolder, writeFiles } from "../support/cli.ts";

const hasLatex = spawnSync("pdflatex", ["--version"]).status === 0;
const folder = scratchFolder();
const presented = ({ study, exhibits }) => exhibits.map((each) => new Presentation(NOTEBOOKS[study], each, true));
const all = Object.keys(NOTEBOOKS).flatMap((study) => presented(snapshot(study)));

/** Compiles fragments as one article, and gives the errors and overfull lines of its log. */
function faultsOf(name, fragments) {
  const body = fragments.join("\n\\clearpage\n");
  const text = `\\documentclass{article}\\usepackage{booktabs,longtable}\\begin{document}\n${body}\\end{document}\n`;
  const cwd = writeFiles(process.env.LATEX_OUT ?? folder, { [`${name}.tex`]: text });
  // A longtable learns its widths in the first pass.
  const passes = [1, 2].map(() => spawnSync("pdflatex", ["-interaction=batchmode", "-no-shell-escape", name], { cwd }));
  const log = readFileSync(join(cwd, `${name}.log`), "latin1");
  return { status: passes[1].status, faults: log.match(/^(!|Overfull \\hbox|Missing character).*/gm) ?? [] };
}

it("compiles every exhibit of the snapshots within the page's width", ({ skip }) => {
  skip(!hasLatex, "pdflatex is not installed");
  expect(
    faultsOf(
      "all",
      all.map((each) => exported(each, "tex")),
    ),
  ).toEqual({ status: 0, faults: [] });
});

it("compiles labels that hold commands, special characters and other scripts", ({ skip }) => {
  skip(!hasLatex, "pdflatex is not installed");
  const fragments = Object.keys(NOTEBOOKS).flatMap((study) => {
    const run = relabelled(snapshot(study), '[\\input{x} 5%_#&$^~"` Año ąő 名前 Имя🙂 ');
    run.exhibits = run.exhibits.filter(({ id }) => ["table-1", "table-2"].includes(id));
    return presented(run).map((each) => exported(each, "tex"));
  });
  expect(faultsOf("labels", fragments)).toEqual({ status: 0, faults: [] });
});

it("writes accents as commands, and other letters so that any engine goes on", () => {
  expect(escapeLatex("Año n\u0303 名 a--b")).toBe("A\\~{n}o \\~{n} \\unicodeletter{名}{540D} a-{}-b");
});

it("loses no cell when a wide table is parted, and names the rows in each part", () => {
  const values = Array.from({ length: 30 }, (_, i) => `0.${100 + i}`);
  const cells = (first, texts) => [{ text: first, header: true }, ...texts.map((text) => ({ text }))];
  const table = {
    kind: "table",
    title: "",
    head: [
      cells(
        "",
        values.map(() => "F1"),
      ),
    ],
    sections: [[cells("NAME", values)]],
  };
  const latex = tablesLatex([table], { title: "Table", source: "Made up", notes: [] });
  expect(latex.match(/0\.1\d\d(?!\\linewidth)/g)).toEqual(values);
  expect(latex.match(/NAME/g).length).toBe(Number(/part 1 of (\d)/.exec(latex)[1]));
});

it("carries the source into the SVG, and the reading into Markdown and LaTeX", () => {
  for (const each of all) {
    const { source, reading } = each.caption;
    expect(exported(each, "svg")).toContain(`>${source}</text>`);
    expect(exported(each, "md")).toContain(escapeMarkdown(reading));
    expect(exported(each, "tex")).toContain(escapeLatex(reading));
  }
  expect(all.filter(({ caption }) => caption.reading).length).toBeGreaterThan(10);
});
