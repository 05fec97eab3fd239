import { thousands } from "../../../lib/core/wording.ts";
import type { Confusion } from "../../../lib/studies/drill/evidence.ts";
import type { SpanFilter } from "../../../lib/studies/drill/filter.ts";
import { element } from "../../dom.ts";
import { step } from "./hooks.ts";

type Cell = NonNullable<SpanFilter["cell"]>;

export const cellWords = ({ gold, predicted }: Cell): string =>
  `gold ${gold ?? "none"}, predicted ${predicted ?? "none"}`;

/** A confusion matrix whose cells are buttons. It is one tab stop, within which the arrow keys move. */
export class ConfusionMatrix {
  private readonly title = element("p", { className: "block-title" });
  private readonly table = element("table", { className: "drill-matrix" });
  private readonly remark = element("p", { className: "hint" });
  readonly root = element(
    "div",
    { className: "block" },
    this.title,
    element("div", { className: "scroll" }, this.table),
    this.remark,
  );
  private readonly onChoose: (cell?: Cell) => void;
  private buttons = new Map<HTMLButtonElement, Cell>();
  private drawn = "";

  /** A cell that is pressed again is let go. */
  constructor(onChoose: (cell?: Cell) => void) {
    this.onChoose = onChoose;
    this.table.addEventListener("keydown", (event) => {
      const next = step([...this.buttons.keys()], event.target as HTMLButtonElement, event.key);
      if (!next) return;
      event.preventDefault();
      next.focus();
    });
    this.table.addEventListener("focusin", ({ target }) => this.rest(target));
  }

  show(title: string, confusion: Confusion | undefined, chosen?: Cell): void {
    this.root.hidden = !confusion?.labels.length;
    this.title.textContent = title;
    if (confusion && JSON.stringify(confusion) !== this.drawn) this.draw(confusion);
    for (const [button, { gold, predicted }] of this.buttons)
      button.ariaPressed = String(gold === chosen?.gold && predicted === chosen.predicted);
  }

  private draw(confusion: Confusion): void {
    const { labels, cells, boundary } = confusion;
    this.drawn = JSON.stringify(confusion);
    this.buttons = new Map();
    const names = [...labels, null];
    const header = (scope: string, name: string | null): HTMLElement =>
      element(
        "th",
        { scope, className: scope === "row" ? "words" : "" },
        element(name === null ? "i" : "span", {}, name ?? "none"),
      );
    const rows = names.map((gold, row) =>
      element(
        "tr",
        {},
        header("row", gold),
        ...names.map((predicted, column) =>
          this.cell({ gold, predicted }, cells[row][column], row === column ? boundary[row] : 0),
        ),
      ),
    );
    this.table.classList.toggle("upright", labels.join("").length > 40);
    this.table.replaceChildren(
      element("thead", {}, element("tr", {}, element("td"), ...names.map((name) => header("col", name)))),
      element("tbody", {}, ...rows),
    );
    this.remark.textContent = `Gold down, predicted across.${boundary.some(Boolean) ? " In brackets: with a wrong boundary." : ""}`;
    this.rest([...this.buttons.keys()][0]);
  }

  private cell(cell: Cell, count: number, boundary: number): HTMLElement {
    if (!count) return element("td", {}, cell.gold === null && cell.predicted === null ? "" : "0");
    const aside = boundary ? ` (${thousands(boundary)})` : "";
    const button = element(
      "button",
      { type: "button", className: "link", ariaLabel: `${thousands(count)}${aside}: ${cellWords(cell)}` },
      thousands(count),
      element("small", {}, aside),
    );
    button.addEventListener("click", () => this.onChoose(button.ariaPressed === "true" ? undefined : cell));
    this.buttons.set(button, cell);
    return element("td", { className: cell.gold === cell.predicted ? "agreeing" : "" }, button);
  }

  private rest(on: EventTarget | null): void {
    if (!(on instanceof HTMLButtonElement)) return;
    for (const button of this.buttons.keys()) button.tabIndex = button === on ? 0 : -1;
  }
}
