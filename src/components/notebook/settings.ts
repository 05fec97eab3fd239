import { InputError, messageOf } from "../../lib/core/errors.ts";
import {
  hyphenated,
  type Parameters,
  parseSetting,
  type Settings,
  type SettingValue,
} from "../../lib/core/parameters.ts";

type Control = HTMLInputElement | HTMLSelectElement;

/** A notebook's settings, kept alike in its controls and its URL. Only declared values get there, never a reader's text. */
export class SettingsState {
  values: Settings;
  /** What was wrong with the settings in the link that opened the page. */
  readonly problems: string[] = [];
  private readonly parameters: Parameters;
  private readonly controls = [...document.querySelectorAll<Control>("[data-setting]")];
  private readonly onChange: (names: string[]) => void;

  constructor(parameters: Parameters, onChange: (names: string[]) => void) {
    this.parameters = parameters;
    this.onChange = onChange;
    this.values = this.inAddress();
    for (const control of this.controls) control.addEventListener("change", () => this.read(control));
    // Following a link within the page makes an entry in the history, which keeps the settings of that moment.
    addEventListener("popstate", () => this.update(this.inAddress()));
    this.show();
  }

  /** Those named, or else all, go back to their defaults. The size stays. */
  reset(names = Object.keys(this.parameters)): void {
    const defaults = Object.fromEntries(names.map((name) => [name, this.parameters[name].default]));
    this.update({ ...this.values, ...defaults, preset: this.values.preset });
  }

  /** Greys out a setting that has no effect for now. */
  disable(name: string, isDisabled: boolean): void {
    for (const control of this.controls) if (control.dataset.setting === name) control.disabled = isDisabled;
  }

  private inAddress(): Settings {
    const query = new URLSearchParams(location.search);
    const values: Settings = {};
    for (const [name, parameter] of Object.entries(this.parameters)) {
      try {
        values[name] = parseSetting(parameter, query.get(hyphenated(name)) ?? parameter.default);
      } catch (error) {
        values[name] = parameter.default;
        this.problems.push(`A setting in this link was ignored. ${messageOf(error)}`);
      }
    }
    return values;
  }

  private read(control: Control): void {
    const name = control.dataset.setting as string;
    try {
      this.update({ ...this.values, [name]: parseSetting(this.parameters[name], this.given(name, control)) });
    } catch (error) {
      this.show();
      control.setCustomValidity(messageOf(error));
      control.reportValidity();
      control.addEventListener("input", () => control.setCustomValidity(""), { once: true });
    }
  }

  private given(name: string, control: Control): SettingValue {
    if (control.type !== "checkbox") return control.value;
    const { checked, value } = control as HTMLInputElement;
    if (!this.parameters[name].members) return checked;
    const others = this.ticked(name).filter((member) => member !== value);
    if (!checked && !others.length) throw new InputError("At least one is needed.", "Tick another first.");
    return (checked ? [...others, value] : others).join();
  }

  private ticked(name: string): string[] {
    return String(this.values[name]).split(",");
  }

  update(values: Settings): void {
    const changed = Object.keys(values).filter((name) => values[name] !== this.values[name]);
    this.values = values;
    this.show();
    const url = new URL(location.href);
    for (const [name, value] of Object.entries(values)) {
      if (value === this.parameters[name].default) url.searchParams.delete(hyphenated(name));
      else url.searchParams.set(hyphenated(name), String(value));
    }
    history.replaceState(null, "", url);
    this.onChange(changed);
  }

  private show(): void {
    for (const control of this.controls) {
      const name = control.dataset.setting as string;
      const value = this.values[name];
      control.setCustomValidity("");
      if (control.type !== "checkbox") control.value = String(value);
      else (control as HTMLInputElement).checked = value === true || this.ticked(name).includes(control.value);
    }
  }
}
