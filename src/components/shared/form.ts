import { computed, signal } from "@preact/signals";
import { messageOf } from "../../lib/core/errors.ts";
import {
  type Parameter,
  type Parameters,
  parseSetting,
  resolveSettings,
  type Settings,
  type SettingsOf,
  type SettingValue,
} from "../../lib/core/parameters.ts";

/** Why `value` is none for `parameter`, or else the empty string. */
export function problemWith(parameter: Parameter, value: SettingValue): string {
  try {
    parseSetting(parameter, value);
    return "";
  } catch (error) {
    return messageOf(error);
  }
}

/** The settings of one part of a page. `FormSettings` shows their controls. */
export class Form<P extends Parameters = Parameters> {
  readonly parameters: P;
  /** What the reader has entered, which may be out of bounds. */
  readonly entered = signal<Settings>({});
  private readonly resolved = computed(() => resolveSettings(this.parameters, this.allowed(this.entered.value)));

  constructor(parameters: P) {
    this.parameters = parameters;
  }

  /** For drawing the page: a setting that is out of bounds has its default. */
  get values(): SettingsOf<P> {
    return this.resolved.value;
  }

  /** For starting work: throws an InputError if one of `some` is out of bounds. */
  checked<Some extends Parameters>(some: Some): SettingsOf<Some> {
    return resolveSettings(some, this.entered.value);
  }

  set(name: string, value: SettingValue): void {
    this.entered.value = { ...this.entered.value, [name]: value };
  }

  /** What was entered, with `prefix` before each name. */
  toKept(prefix: string): Settings {
    return Object.fromEntries(Object.entries(this.entered.value).map(([name, value]) => [prefix + name, value]));
  }

  restore(kept: Settings, prefix: string): void {
    const own = Object.keys(this.parameters).map((name) => [name, kept[prefix + name]]);
    this.entered.value = this.allowed(Object.fromEntries(own));
  }

  private allowed(given: Settings): Settings {
    const valid = Object.entries(this.parameters).filter(([name, parameter]) => !problemWith(parameter, given[name]));
    return Object.fromEntries(valid.map(([name, parameter]) => [name, parseSetting(parameter, given[name])]));
  }
}
