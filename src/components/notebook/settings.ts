import { signal } from "@preact/signals";
import { isSynthetic } from "../../lib/cells/evidence.ts";
import { InputError, messageOf } from "../../lib/core/errors.ts";
import {
  hyphenated,
  type Parameter,
  type Parameters,
  parseSetting,
  resolveSettings,
  type Settings,
  type SettingValue,
} from "../../lib/core/parameters.ts";
import { OWN_DATA, type PageDescription, type PageEvidence } from "./description.ts";

type Control = HTMLInputElement | HTMLSelectElement;

/** A notebook's data and settings, kept alike in its controls and its URL. Only declared values get there, never a reader's text. */
export class SettingsState {
  values: Settings;
  /** The id of a body of evidence, or OWN_DATA. */
  readonly data = signal("");
  /** What was wrong with the settings in the link that opened the page. */
  readonly problems: string[] = [];
  private readonly parameters: Parameters;
  private readonly offered: PageEvidence[];
  private readonly controls = [...document.querySelectorAll<Control>("[data-setting]")];
  private readonly onChange: (names: string[]) => void;

  /** Among the names that `onChange` is given, "data" stands for the data. */
  constructor({ parameters, evidence }: PageDescription, onChange: (names: string[]) => void) {
    this.parameters = parameters;
    this.offered = evidence;
    this.onChange = onChange;
    [this.values, this.data.value] = this.inAddress();
    for (const control of this.controls) control.addEventListener("change", () => this.read(control));
    // Following a link within the page makes an entry in the history, which keeps the settings of that moment.
    addEventListener("popstate", () => this.update(...this.inAddress()));
    this.show();
  }

  /** Nothing while the data are the reader's. */
  get evidence(): PageEvidence | undefined {
    return this.find(this.data.value);
  }

  /** Those that the reader has changed. */
  get changed(): Settings {
    const defaults = this.defaults();
    return Object.fromEntries(Object.entries(this.values).filter(([name, value]) => value !== defaults[name]));
  }

  /** Those named, or else all, go back to their defaults. The size stays. */
  reset(names = Object.keys(this.parameters)): void {
    const defaults = Object.entries(this.defaults()).filter(([name]) => names.includes(name));
    this.update({ ...this.values, ...Object.fromEntries(defaults), preset: this.values.preset });
  }

  /** What the reader has changed stays so, where it applies to these data. */
  choose(data: string): void {
    const kept = Object.entries(this.changed).filter(([name]) => this.applies(name, data));
    this.update({ ...this.defaults(data), ...Object.fromEntries(kept) }, data);
  }

  private find(data: string): PageEvidence | undefined {
    return this.offered.find(({ id }) => id === data);
  }

  /** On a body of evidence, they are those of its stored results. */
  private defaults(data = this.data.value): Settings {
    return resolveSettings(this.parameters, this.find(data)?.settings);
  }

  private applies(name: string, data = this.data.value): boolean {
    const evidence = this.find(data);
    return !this.parameters[name].syntheticOnly || (evidence !== undefined && isSynthetic(evidence));
  }

  private inAddress(): [Settings, data: string] {
    const query = new URLSearchParams(location.search);
    const read = <T extends SettingValue>(name: string, parameter: Parameter<T>): T => {
      try {
        return parseSetting(parameter, query.get(hyphenated(name)) ?? parameter.default);
      } catch (error) {
        this.problems.push(`A setting in this link was ignored. ${messageOf(error)}`);
        return parameter.default;
      }
    };
    // A link repeats an experiment, and one whose settings name no data is of generated text.
    const hasSettings = Object.keys(this.parameters).some((name) => query.has(hyphenated(name)));
    const { id } = this.offered.find((each) => hasSettings && isSynthetic(each)) ?? this.offered[0];
    const choices = Object.fromEntries([...this.offered.map(({ id }) => id), OWN_DATA].map((each) => [each, each]));
    const data = read("data", { label: "Data", help: "", choices, default: id });
    const values = Object.entries(this.defaults(data)).map(([name, initial]) => [
      name,
      read(name, { ...this.parameters[name], default: initial }),
    ]);
    return [Object.fromEntries(values), data];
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

  update(values: Settings, data = this.data.value): void {
    const names = Object.keys(values).filter((name) => values[name] !== this.values[name]);
    if (data !== this.data.value) names.push("data");
    this.values = values;
    this.data.value = data;
    this.show();
    const { changed } = this;
    const isBare = data === this.offered[0].id && !Object.keys(changed).length;
    const url = new URL(location.href);
    for (const name of ["data", ...Object.keys(values)]) url.searchParams.delete(hyphenated(name));
    for (const [name, value] of Object.entries(isBare ? {} : { data, ...changed }))
      url.searchParams.set(hyphenated(name), String(value));
    history.replaceState(null, "", url);
    this.onChange(names);
  }

  private show(): void {
    for (const control of this.controls) {
      const name = control.dataset.setting as string;
      const value = this.values[name];
      control.setCustomValidity("");
      control.disabled = !this.applies(name);
      if (control.type !== "checkbox") control.value = String(value);
      else (control as HTMLInputElement).checked = value === true || this.ticked(name).includes(control.value);
    }
  }
}
