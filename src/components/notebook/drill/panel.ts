import type { Exhibit } from "../../../lib/cells/exhibit.ts";
import { part } from "../../dom.ts";
import type { CellElement } from "../cell.ts";
import type { NotebookContext } from "../context.ts";
import type { DrillConnection } from "./gate.ts";
import { hooksIn, mark } from "./hooks.ts";
import { PanelView } from "./panel-view.ts";

const CHOSEN = "drill-chosen";
const CHANGED = "The data have changed, so these sentences are no longer shown. Run the exhibit again.";

/** The panel under one exhibit. It is made anew for each number, so that closing it leaves no text in the page. */
export class DrillPanel {
  private readonly context: NotebookContext;
  private readonly cell: CellElement;
  private readonly host: HTMLElement;
  private readonly line: DrillConnection;
  private current?: { view: PanelView; hook: number; exhibit?: Exhibit; inputs: string };

  constructor(context: NotebookContext, cell: CellElement, host: HTMLElement) {
    this.context = context;
    this.cell = cell;
    this.host = host;
    this.line = { id: cell.id, context, call: (call) => context.connection.call((remote) => call(remote.drill)) };
    cell.root.addEventListener("result", () =>
      cell.exhibit === this.current?.exhibit ? this.markHook() : this.close(),
    );
    // A cell writes this attribute whenever it compares its result with the settings and the inputs.
    new MutationObserver(() => this.checkInputs()).observe(cell.root, { attributeFilter: ["data-result"] });
  }

  /** Closing gives the focus back to `origin`. */
  open(hook: number, origin: HTMLElement | null): void {
    const { context, cell, line } = this;
    const view = this.replace(hook, () => {
      const chosen = cell.root.querySelector(`.${CHOSEN}`);
      this.close();
      origin?.focus({ preventScroll: true });
      (origin?.contains(chosen) ? chosen : origin)?.scrollIntoView({ block: "center", inline: "nearest" });
    });
    view.root.focus({ preventScroll: true });
    view.root.scrollIntoView({ block: "nearest" });
    view.gate.start(async (signal) => {
      const shown = await context.shown(cell);
      const { choice, filter, against } = await line.call((drill) => drill.locate(shown.exhibit, hook));
      signal.throwIfAborted();
      view.load({ shown, choice, filter, sides: against === undefined ? [] : [choice.subject, against] });
    });
  }

  private replace(hook: number, onClose: () => void): PanelView {
    this.current?.view.remove();
    const view = new PanelView(this.line, onClose);
    this.current = { view, hook, exhibit: this.cell.exhibit, inputs: this.context.inputs };
    this.host.append(view.root);
    this.markHook();
    return view;
  }

  private close(): void {
    if (!this.current) return;
    this.current.view.remove();
    this.current = undefined;
    this.markHook();
    if (this.context.connection.isOpen) this.line.call((drill) => drill.close(this.cell.id)).catch(() => undefined);
  }

  private checkInputs(): void {
    if (!this.current || this.current.inputs === this.context.inputs) return;
    this.close();
    this.replace(-1, () => {
      this.close();
      this.cell.button.focus();
    }).gate.complain(CHANGED);
  }

  private markHook(): void {
    const output = part(this.cell.root, "output");
    mark(output, CHOSEN, this.current && hooksIn(output)[this.current.hook]);
  }
}
