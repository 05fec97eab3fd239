import { thousands } from "../../lib/core/wording.ts";
import { element } from "../dom.ts";

/** Previous, a number to type, and Next. Positions count from 0 here and from 1 on the page. */
export class Pager {
  readonly root = element("div", { className: "pager", role: "group", hidden: true });
  private readonly field = element("input", { type: "number", min: "1" });
  private readonly total = element("span");
  private readonly steps: HTMLButtonElement[];
  private position = 0;
  private count = 0;

  constructor(noun: string, onTurn: (position: number) => void) {
    this.steps = ["Previous", "Next"].map((word, i) => {
      const button = element("button", { type: "button", ariaLabel: `${word} ${noun.toLowerCase()}` }, word);
      button.addEventListener("click", () => {
        if (button.ariaDisabled === "true") return;
        this.show(this.position + (i ? 1 : -1), this.count);
        onTurn(this.position);
      });
      return button;
    });
    this.field.addEventListener("change", () => onTurn(this.field.valueAsNumber - 1));
    this.root.ariaLabel = `${noun}s`;
    this.root.append(
      element("label", {}, `${noun} `, this.field),
      this.total,
      element("span", { className: "action" }, ...this.steps),
    );
  }

  /** The buttons are never disabled outright, which would drop the keyboard's focus at either end. */
  show(position: number, count: number): void {
    [this.position, this.count] = [position, count];
    this.root.hidden = count < 2;
    this.field.value = String(position + 1);
    this.field.max = String(count);
    this.total.textContent = `of ${thousands(count)}`;
    this.steps[0].ariaDisabled = String(position <= 0);
    this.steps[1].ariaDisabled = String(position >= count - 1);
  }
}
