import type { Address } from "../../lib/lessons/tutor.ts";
import type { Action, WidgetValues } from "../../lib/lessons/widget.ts";
import { find, part } from "../dom.ts";
import type { EncoderInput } from "../shared/encoder/encoder-input.ts";
import { redraw, watchGestures } from "./gestures.ts";
import { DEFAULT_SEED } from "./settings.ts";
import { LessonTask } from "./task.ts";

type Field = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

const isTicked = (field: Field): field is HTMLInputElement => field.type === "checkbox" || field.type === "radio";

/** Sends what a student does to the worker, in order, and shows what comes back. */
export class WidgetView {
  private readonly root: HTMLElement;
  private readonly at: Address;
  private readonly task: LessonTask;
  private readonly picker?: EncoderInput;
  private readonly start: HTMLButtonElement;
  private values?: WidgetValues;
  private actions: Action[] = [];
  private isWanted = false;
  private isRunning = false;
  private isFinished = false;
  private player?: HTMLButtonElement;

  constructor(root: HTMLElement, seed: number, picker?: EncoderInput) {
    this.root = root;
    this.at = { seed, lesson: root.dataset.lesson ?? "", id: root.dataset.widget ?? "" };
    this.task = new LessonTask(root);
    this.picker = picker;
    this.start = find(root, '[data-do="run"]');
    const controls = part(root, "controls");
    this.start.addEventListener("click", () => this.begin());
    controls.addEventListener("submit", (event) => event.preventDefault());
    controls.addEventListener("input", ({ target }) => {
      const field = target as Field;
      this.showLevel(field);
      this.act({ name: field.name, value: field.type === "checkbox" && isTicked(field) ? field.checked : field.value });
    });
    for (const button of controls.querySelectorAll<HTMLButtonElement>("button[name]")) {
      button.addEventListener("click", () => this.press(button));
    }
    watchGestures(part(root, "output"), (action) => this.act(action));
    if (seed !== DEFAULT_SEED && this.start.hidden) this.update();
  }

  /** What it shows was computed with another encoder, or with none. */
  encoderChanged(): void {
    if (this.root.dataset.encoderUse === "optional") this.update();
    if (this.root.dataset.encoderUse === "needed") this.wait();
  }

  private wait(): void {
    this.start.hidden = false;
    this.root.dataset.stale = "";
  }

  private async begin(): Promise<void> {
    if (this.isRunning) return;
    if (this.root.dataset.encoderUse === "needed" && !this.picker?.current) {
      if (!(await this.picker?.request())) return;
      this.root.dispatchEvent(new Event("encoder", { bubbles: true }));
      this.start.focus();
    }
    await this.update();
  }

  private act(action: Action): void {
    this.actions.push(action);
    const { slow, encoderUse } = this.root.dataset;
    if (slow || (encoderUse === "needed" && !this.picker?.current)) this.wait();
    else this.update();
  }

  private press(button: HTMLButtonElement): void {
    const wasPlaying = this.player === button;
    this.pause();
    if (!button.dataset.pause) this.act({ name: button.name, value: "" });
    else if (!wasPlaying) this.play(button);
  }

  private async play(button: HTMLButtonElement): Promise<void> {
    this.player = button;
    button.textContent = "Pause";
    if (this.isFinished) this.actions.push({ name: "step", value: 0 });
    do {
      if (!this.isRunning) this.act({ name: button.name, value: "" });
      await new Promise((resolve) => setTimeout(resolve, Number(button.dataset.pause)));
    } while (this.player === button);
  }

  private pause(): void {
    if (this.player) this.player.textContent = "Play";
    this.player = undefined;
  }

  /** Whatever is done while the worker is busy goes to it together, as soon as it is free. */
  private async update(): Promise<void> {
    this.isWanted = true;
    if (this.isRunning) return;
    this.isRunning = true;
    while (this.isWanted) {
      this.isWanted = false;
      if (!(await this.turn())) break;
    }
    this.isRunning = false;
  }

  private async turn(): Promise<boolean> {
    const { root, start } = this;
    const output = part(root, "output");
    const actions = this.actions.splice(0);
    const turn = { values: this.values, actions, encoder: root.dataset.encoderUse ? this.picker?.current : undefined };
    const preview = (html: string): void => {
      delete root.dataset.stale;
      part(root, "reading").textContent = "";
      redraw(output, html);
    };
    const shown = await this.task.run((tutor, listener) => tutor.show(this.at, turn, listener), preview);
    if (!shown) {
      this.actions.unshift(...actions);
      this.pause();
      this.wait();
      return false;
    }
    this.values = shown.values;
    this.isFinished = shown.finished ?? false;
    if (this.isFinished) this.pause();
    redraw(output, shown.html);
    part(root, "reading").textContent = shown.reading;
    if (!root.dataset.slow && document.activeElement === start) root.focus({ preventScroll: true });
    start.hidden = !root.dataset.slow;
    if (this.actions.length) return true;
    delete root.dataset.stale;
    this.showValues(shown.values);
    return true;
  }

  private showValues(values: WidgetValues): void {
    for (const field of part(this.root, "controls").querySelectorAll<Field>("input, select, textarea")) {
      const value = values[field.name];
      if (isTicked(field)) field.checked = field.type === "radio" ? field.value === value : value === true;
      else if (field.value !== String(value)) field.value = String(value);
      this.showLevel(field);
    }
  }

  private showLevel(field: Field): void {
    if (field.type === "range" && field.nextElementSibling) field.nextElementSibling.textContent = field.value;
  }
}
