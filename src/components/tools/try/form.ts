import { type Parameters, resolveSettings, type SettingsOf } from "../../../lib/core/parameters.ts";
import { find } from "../../dom.ts";

type Control = HTMLInputElement | HTMLSelectElement;

/** The settings of one part of the page. */
export class Form<P extends Parameters> {
  private readonly root: HTMLElement;
  private readonly parameters: P;

  constructor(root: HTMLElement, parameters: P, onChange: () => void) {
    this.root = root;
    this.parameters = parameters;
    for (const name of Object.keys(parameters)) this.control(name).addEventListener("change", onChange);
  }

  /** Throws an InputError if a number that is in view is out of bounds. */
  get values(): SettingsOf<P> {
    const shown = Object.keys(this.parameters).filter((name) => !this.label(name).hidden);
    const given = shown.map((name) => {
      const control = this.control(name);
      return [name, control.type === "checkbox" ? (control as HTMLInputElement).checked : control.value];
    });
    return resolveSettings(this.parameters, Object.fromEntries(given));
  }

  control(name: keyof P & string): Control {
    return find<Control>(this.root, `[data-setting="${name}"]`);
  }

  /** A setting that is hidden has its default. */
  show(name: keyof P & string, isShown: boolean): void {
    this.label(name).hidden = !isShown;
  }

  private label(name: string): HTMLElement {
    return this.control(name).parentElement as HTMLElement;
  }
}

export function onAction(root: ParentNode, action: string, listener: () => void): void {
  find(root, `[data-do="${action}"]`).addEventListener("click", listener);
}
