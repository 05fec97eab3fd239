import type { Row } from "../../../lib/studies/study.ts";
import { viewHtml } from "../../../lib/views/html.ts";
import { rowsCsv } from "../../../lib/views/rows.ts";
import type { Panel, View, ViewBlock } from "../../../lib/views/view.ts";
import type { Result } from "../../../workers/sandbox/protocol.ts";
import { element } from "../../dom.ts";
import { download } from "../download.ts";
import { button } from "./button.ts";
import { picturesInTheme, sanitised } from "./picture.ts";

/** What edited code gave, marked as such. Drawings are sanitised and shown as images, and all else as text. */
export class EditedResult {
  readonly root = element("div", { className: "edited", hidden: true });
  private readonly staleness = element("strong");
  private readonly body = element("div", { className: "edited-body" });
  private readonly name: string;
  private shown?: Result;
  private images: string[] = [];

  /** `name` is that of its files. */
  constructor(name: string) {
    this.name = name;
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", () => this.draw());
  }

  show(result: Result, source: string, caveats: string[]): void {
    const { view, svg, rows, cuts } = result;
    const save = (format: "svg" | "csv", make: () => string): HTMLElement =>
      button(format.toUpperCase(), "link", () => download(this.name, format, async () => make()));
    const files = [
      ...(svg ? [save("svg", () => sanitised(svg))] : []),
      ...(rows.length ? [save("csv", () => rowsCsv(rows.map(withoutSourceColumn), source))] : []),
    ];
    const notes = [...caveats, ...(view?.remarks ?? [])].map((note) => element("li", {}, note));
    this.shown = result;
    this.draw();
    this.markStale("");
    this.root.hidden = false;
    this.root.replaceChildren(
      element("p", { className: "source" }, element("span", { className: "edited-label" }, source), this.staleness),
      ...cuts.map((cut) => element("p", { className: "cut" }, cut)),
      this.body,
      element("ul", { className: "notes" }, ...notes),
      files.length ? element("p", { className: "edited-files" }, "Download this result", ...files) : "",
    );
  }

  /** Dims it, and says why. */
  markStale(reason: string): void {
    this.staleness.textContent = reason;
    this.root.classList.toggle("stale", reason !== "");
  }

  /** Marks it as stale if it was made from that exhibit's rows. */
  exhibitChanged(id: string): void {
    if (this.shown?.used.includes(id)) this.markStale("Out of date: the exhibit changed. Run the code again.");
  }

  private draw(): void {
    for (const url of this.images.splice(0)) URL.revokeObjectURL(url);
    const { view, text = "" } = this.shown ?? {};
    // The renderer escapes every text, and the only markup that it is handed is ours.
    if (view) this.body.innerHTML = viewHtml(this.withImages(view));
    else this.body.replaceChildren(element("pre", { tabIndex: 0 }, text));
  }

  private withImages(view: View): View {
    const picture = picturesInTheme();
    const asImage = (panel: Panel): Panel => {
      const url = URL.createObjectURL(picture(panel));
      this.images.push(url);
      return { ...panel, svg: `<img src="${url}" alt="">` };
    };
    const replaced = (lines: ViewBlock[][]): ViewBlock[][] =>
      lines.map((line) =>
        line.map((each) => (each.kind === "table" ? each : { ...each, panels: each.panels.map(asImage) })),
      );
    const folded = view.folded && { ...view.folded, lines: replaced(view.folded.lines) };
    return { ...view, lines: replaced(view.lines), folded };
  }
}

/** The CSV's own last column has that name, and so may a column of the reader's: a site is called "source". */
function withoutSourceColumn(row: Row): Row {
  return Object.fromEntries(Object.entries(row).map(([name, value]) => [name === "source" ? "source_" : name, value]));
}
