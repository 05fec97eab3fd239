import { parseHTML } from "linkedom";
import { hooksIn } from "../../../src/components/notebook/drill/hooks.ts";
import { findCell } from "../../../src/lib/cells/cell.ts";
import { ALL_PARTS } from "../../../src/lib/cells/drill/choice.ts";
import { DrillDown } from "../../../src/lib/cells/drill.ts";
import { NotebookRunner } from "../../../src/lib/cells/notebook-runner.ts";
import { Presentation } from "../../../src/lib/cells/present.ts";
import { inlinePool } from "../../support/inline-pool.ts";

export const corpusOf = (documents) => ({ format: "test", documents, unlabelled: [], warnings: [] });
export const parse = (html) => parseHTML(`<main>${html}</main>`).document;

/** A notebook's worker, without the worker. */
export function benchOn(notebook, inputs, stages = undefined) {
  const pool = inlinePool(1, stages);
  const runner = new NotebookRunner(notebook, pool);
  runner.use({ corpora: {}, vectors: {}, ...inputs });
  const drill = new DrillDown(() => ({ notebook, pool, runner }));
  const run = (id, settings = {}) => runner.run(findCell(notebook, id), settings);
  const hooksOf = (exhibit) => {
    const { output, full } = new Presentation(notebook, exhibit, false).html();
    return hooksIn(parse(output + full));
  };
  return { pool, runner, drill, run, hooksOf };
}

const translation = (element) =>
  /translate\(([-\d.]+),([-\d.]+)\)/
    .exec(element.getAttribute("transform") ?? "")
    ?.slice(1)
    .map(Number) ?? [];

/** The number that a reader sees at a hook. A point has none, but a height. */
export function shownAt(hook) {
  if (hook.localName === "td")
    return {
      text: hook.firstChild.textContent.trim().replace("*", ""),
      aside: hook.querySelector("small")?.textContent,
    };
  if (hook.localName !== "rect") return { height: -(hook.getAttribute("cy") ?? translation(hook)[1]) };
  const [x, y, width, height] = ["x", "y", "width", "height"].map((name) => Number(hook.getAttribute(name)));
  const inside = [...hook.closest("svg").querySelectorAll("text")].filter((text) => {
    const [[left, top], [dx = 0, dy = 0]] = [translation(text), translation(text.parentElement)];
    return left + dx > x && left + dx < x + width && top + dy > y && top + dy < y + height;
  });
  return { text: inside.at(-1).textContent };
}

/** The numbers of each row of a sheet's table of counts. */
export function countsIn(sheet) {
  return [...parse(sheet.counts).querySelectorAll("tbody tr")].map((row) => {
    const numbers = [...row.querySelectorAll("td")].map(({ textContent }) => Number(textContent.replaceAll(",", "")));
    return numbers.length === 2
      ? { documents: numbers[0], entities: numbers[1] }
      : { tp: numbers[0], fn: numbers[1], fp: numbers[2] };
  });
}

/** What the panel shows for a subject: its pooled parts together, or else each part. `counts` is [parts × rules]. */
export async function panelOf(drill, exhibit, subject, label) {
  const quote = await drill.quote(exhibit, { subject });
  const parts = quote.choice.part === ALL_PARTS ? [ALL_PARTS] : quote.parts.map(([part]) => part);
  const sheets = [];
  for (const part of parts) sheets.push(await drill.sheet({ exhibit, stored: false }, { subject, part }, { label }));
  return { name: quote.subjects[subject][1], label, quote, sheets, counts: sheets.map(countsIn) };
}

/** The panel for the hook at a position, and that for the other side of a difference. */
export async function behind(drill, exhibit, hook) {
  const { choice, filter, against } = await drill.locate(exhibit, hook);
  const other = against === undefined ? undefined : await panelOf(drill, exhibit, against, filter.label);
  return { ...(await panelOf(drill, exhibit, choice.subject, filter.label)), filter, other };
}

/** Pairs each panel's points, from the lowest up, with the values that lie behind them. */
export function risesWith(points) {
  const drawings = new Set(points.map(({ hook }) => hook.closest("svg")));
  return [...drawings].every((drawing) => {
    const own = points.filter(({ hook }) => hook.closest("svg") === drawing).sort((a, b) => a.value - b.value);
    return own.every(({ hook }, i) => i === 0 || shownAt(hook).height >= shownAt(own[i - 1].hook).height - 0.01);
  });
}
