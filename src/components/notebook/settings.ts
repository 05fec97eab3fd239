import { batch, type Signal, signal } from "@preact/signals";
import { isSynthetic } from "../../lib/cells/evidence.ts";
import { messageOf } from "../../lib/core/errors.ts";
import {
  hyphenated,
  type Parameter,
  type Parameters,
  parseSetting,
  resolveSettings,
  type Settings,
  type SettingValue,
} from "../../lib/core/parameters.ts";
import { Form, problemWith } from "../shared/form.ts";
import { OWN_DATA, type PageDescription, type PageEvidence } from "./description.ts";

/** `names` has "data" for the data. `isEntered` is set when the reader has just used a setting's control. */
type SettingsListener = (names: string[], isEntered: boolean) => void;

/** A notebook's data and settings, which its address also holds. Only declared values get there, never a reader's text. */
export class NotebookSettings extends Form {
  /** The id of a body of evidence, or OWN_DATA. */
  readonly data: Signal<string>;
  /** Called when the address should be written again. */
  onAddress?: () => void;
  /** An entry that is out of bounds leaves these as they were. */
  private readonly accepted: Signal<Settings>;
  private readonly offered: PageEvidence[];
  private readonly onChange: SettingsListener;

  constructor({ parameters, evidence }: PageDescription, onChange: SettingsListener) {
    super(parameters);
    this.offered = evidence;
    this.onChange = onChange;
    this.data = signal(evidence[0].id);
    this.accepted = signal(this.defaults());
    this.entered.value = this.values;
  }

  override get values(): Settings {
    return this.accepted.value;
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

  /** Of those named, the parameters that have an effect on the chosen data. */
  applicable(names: string[]): Parameters {
    return Object.fromEntries(names.filter((name) => this.applies(name)).map((name) => [name, this.parameters[name]]));
  }

  override set(name: string, value: SettingValue): void {
    const parameter = this.parameters[name];
    if (problemWith(parameter, value)) super.set(name, value);
    else this.update({ ...this.values, [name]: parseSetting(parameter, value) }, this.data.value, true);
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

  update(values: Settings, data = this.data.value, isEntered = false): void {
    const names = Object.keys(values).filter((name) => values[name] !== this.values[name]);
    if (data !== this.data.value) names.push("data");
    batch(() => {
      this.accepted.value = values;
      this.entered.value = values;
      this.data.value = data;
    });
    this.onAddress?.();
    if (names.length) this.onChange(names, isEntered);
  }

  /** Takes up the settings in the query of an address, and tells what was wrong with them. */
  follow(search: string): string[] {
    const query = new URLSearchParams(search);
    const problems: string[] = [];
    const read = <T extends SettingValue>(name: string, parameter: Parameter<T>): T => {
      try {
        return parseSetting(parameter, query.get(hyphenated(name)) ?? parameter.default);
      } catch (error) {
        problems.push(`A setting in this link was ignored. ${messageOf(error)}`);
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
    this.update(Object.fromEntries(values), data);
    return problems;
  }

  /** `href` with these settings in place of those that it had. */
  address(href: string): URL {
    const [url, data, changed] = [new URL(href), this.data.value, this.changed];
    const isBare = data === this.offered[0].id && !Object.keys(changed).length;
    for (const name of ["data", ...Object.keys(this.parameters)]) url.searchParams.delete(hyphenated(name));
    for (const [name, value] of Object.entries(isBare ? {} : { data, ...changed }))
      url.searchParams.set(hyphenated(name), String(value));
    return url;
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
}
