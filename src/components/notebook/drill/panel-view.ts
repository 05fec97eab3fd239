import type { Choice, Quote } from "../../../lib/cells/drill/choice.ts";
import type { Filter } from "../../../lib/cells/drill/error-analysis.ts";
import type { Exhibit } from "../../../lib/cells/exhibit.ts";
import { capitalised } from "../../../lib/core/wording.ts";
import { element } from "../../dom.ts";
import { type DrillConnection, DrillPrompt } from "./gate.ts";
import { Menu } from "./menu.ts";
import { SheetView } from "./sheet.ts";

interface State {
  shown: { exhibit: Exhibit; stored: boolean };
  choice: Choice;
  filter: Filter;
  /** The subjects on both sides, where the number is a difference. */
  sides: number[];
}

/** The choice of a model, a run and a second model, above what they give. */
export class PanelView {
  readonly root: HTMLElement;
  readonly gate: DrillPrompt;
  private readonly subjects = new Menu<number>((subject) => this.choose({ subject }));
  private readonly parts = new Menu<number>((part) => this.choose({ part }));
  private readonly rivals = new Menu<number | undefined>((rival) => this.choose({ rival }));
  private readonly otherSide = element("button", { type: "button", className: "link", hidden: true });
  private readonly sheet: SheetView;
  private readonly line: DrillConnection;
  private state?: State;

  constructor(line: DrillConnection, onClose: () => void) {
    this.line = line;
    this.gate = new DrillPrompt(line);
    this.sheet = new SheetView(line, (change) => this.setFilter(change));
    const close = element("button", { type: "button" }, "Close");
    this.root = element(
      "div",
      { className: "drill-panel", tabIndex: -1, role: "group", ariaLabel: "Behind this number" },
      element("div", { className: "drill-head" }, element("h4", {}, "Behind this number"), close),
      element("div", { className: "controls" }, this.subjects.root, this.parts.root, this.rivals.root, this.otherSide),
      this.gate.root,
      this.sheet.root,
    );
    close.addEventListener("click", onClose);
    this.root.addEventListener("keydown", ({ key }) => key === "Escape" && onClose());
    this.otherSide.addEventListener("click", () => this.choose({ subject: this.opposite }));
  }

  load(state: State): void {
    this.state = state;
    const { line, gate } = this;
    gate.start(async (signal) => {
      const quote = await line.call((drill) => drill.quote(state.shown.exhibit, state.choice));
      signal.throwIfAborted();
      state.choice = quote.choice;
      if (!quote.labels.includes(state.filter.label ?? "")) state.filter.label = undefined;
      this.offer(quote);
      const what = `${state.shown.stored ? "The site stores no predictions. " : ""}Computing this choice here`;
      const sheet = await gate.pass(quote, what, signal, (listener) =>
        line.call((drill) => drill.sheet(state.shown, quote.choice, state.filter, listener)),
      );
      if (!sheet) return;
      this.sheet.show(sheet, state.filter, quote.labels);
      this.root.classList.remove("changing");
    });
  }

  remove(): void {
    this.gate.cancel();
    this.root.remove();
  }

  /** The other side of the difference, while one side is chosen. */
  private get opposite(): number | undefined {
    const { sides = [], choice } = this.state ?? {};
    return choice && sides.includes(choice.subject) ? sides.find((side) => side !== choice.subject) : undefined;
  }

  private choose(change: Partial<Choice>): void {
    if (!this.state) return;
    const { choice, filter } = this.state;
    // What is shown belongs to the last choice. Its room is kept, so that the page does not jump.
    this.root.classList.add("changing");
    this.load({ ...this.state, choice: { ...choice, ...change }, filter: { ...filter, page: 0 } });
  }

  private setFilter(change: Filter): void {
    if (this.state) this.load({ ...this.state, filter: { ...this.state.filter, page: 0, ...change } });
  }

  private offer({ subjects, parts, rivals, unit, choice }: Quote): void {
    this.subjects.offer("Show", subjects, choice.subject);
    this.parts.offer(capitalised(unit), parts, choice.part);
    this.rivals.offer("Compare with", [[undefined, "Nothing"], ...rivals], choice.rival);
    const { opposite } = this;
    this.otherSide.hidden = opposite === undefined || opposite === choice.rival;
    this.otherSide.textContent = opposite === undefined ? "" : `The other side: ${subjects[opposite][1]}`;
  }
}
