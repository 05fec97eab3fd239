import type { Request } from "../../../workers/sandbox/protocol.ts";
import { element, find } from "../../dom.ts";
import { warnWhile } from "../../privacy/unsaved.ts";
import type { CellElement } from "../cell.ts";
import type { NotebookContext } from "../context.ts";
import type { Catalogue } from "./bundling/programs.ts";
import { button } from "./button.ts";
import { givenOf } from "./given.ts";
import { Pad, type PadOptions } from "./pad.ts";
import { kept, sandboxFile } from "./sandbox.ts";

/** The editors of a notebook page: two under each exhibit, and the reader's own cells. */
export class Editors {
  private readonly context: NotebookContext;
  private readonly catalogue: () => Promise<Catalogue>;
  private readonly pads = new Set<Pad>();
  /** By the button that opens them. A closed one keeps its code. */
  private readonly opened = new Map<HTMLElement, Pad>();
  private added = 0;

  constructor(context: NotebookContext) {
    this.context = context;
    this.catalogue = kept(async () => (await sandboxFile(`${context.description.study}.json`)).json());
    warnWhile(() => [...this.pads].some(({ isUnsaved }) => isUnsaved));
    for (const { root, id } of context.cells) {
      root.addEventListener("result", () => {
        for (const { result } of this.pads) result.exhibitChanged(id);
      });
    }
  }

  /** Opens the editor that `opener` names, or closes it. */
  async toggle(cell: CellElement, opener: HTMLElement): Promise<void> {
    const kind = opener.dataset.edit as "drawing" | "starter";
    const program = (await this.catalogue()).exhibits[cell.id][kind];
    if (!program) throw new Error("This exhibit's drawing code cannot be edited. Its starter has the same rows.");
    const isOpening = opener.getAttribute("aria-expanded") !== "true";
    for (const each of cell.root.querySelectorAll<HTMLElement>("[data-edit]")) {
      each.setAttribute("aria-expanded", String(isOpening && each === opener));
      this.opened.get(each)?.stop();
    }
    const place = find(cell.root, ".editing");
    if (!isOpening) return place.replaceChildren();
    const title = `${find(cell.root, "h3 a").textContent}, edited`;
    const name = `${cell.id}-${kind === "drawing" ? "edited" : kind}`;
    const known = this.opened.get(opener);
    const pad = known ?? this.pad({ program, title, name, own: cell.id });
    this.opened.set(opener, pad);
    const about =
      kind === "drawing"
        ? `A copy of src/lib/${program.path}, without its types.`
        : "Plot, aq (arquero), rows and findings are at hand.";
    place.replaceChildren(element("p", { className: "hint" }, `${about} The exhibit above stays as it is.`), pad.root);
    pad.focus();
    if (!known) pad.run();
  }

  /** Adds a cell that holds the example that `opener` names. */
  async add(section: HTMLElement, opener: HTMLElement): Promise<void> {
    const program = (await this.catalogue()).examples[opener.dataset.example as string];
    const number = ++this.added;
    const title = `Your cell ${number}`;
    const pad = this.pad({ program, title, name: `cell-${number}` });
    const remove = button("Remove", "link", () => {
      if (pad.isUnsaved && !confirm(`Remove cell ${number}? Its code has not been downloaded.`)) return;
      pad.stop();
      this.pads.delete(pad);
      cell.remove();
      find(section, "[data-example]").focus();
    });
    remove.setAttribute("aria-label", `Remove cell ${number}`);
    const head = element("header", {}, element("h3", {}, title), remove);
    const cell = element("div", { className: "own-cell" }, head, pad.root);
    find(section, ".editing").append(cell);
    pad.focus();
    pad.run();
  }

  private pad(options: Omit<PadOptions, "exhibits">): Pad {
    const name = `${this.context.description.study}-${options.name}`;
    const pad = new Pad({ ...options, name, exhibits: () => this.exhibits() });
    this.pads.add(pad);
    return pad;
  }

  private async exhibits(): Promise<Request["exhibits"]> {
    const { cells, description, settings } = this.context;
    const shown = await Promise.all(cells.map((cell) => this.context.shown(cell)));
    return Object.fromEntries(
      shown.map(({ exhibit, stored }) => [
        exhibit.id,
        givenOf(exhibit, stored, description.parameters, settings.values),
      ]),
    );
  }
}
