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
  private readonly valid = computed(() => {
    const entries = Object.entries(this.entered.value);
    const allowed = entries.filter(([name, value]) => !problemWith(this.parameters[name], value));
    return resolveSettings(this.parameters, Object.fromEntries(allowed));
  });

  constructor(parameters: P) {
    this.parameters = parameters;
  }

  /** For drawing the page: a setting that is out of bounds has its default. */
  get values(): SettingsOf<P> {
    return this.valid.value;
  }

  /** For starting work: throws an InputError if one of `names` is out of bounds. All others have their default. */
  checked(names = Object.keys(this.parameters)): SettingsOf<P> {
    return resolveSettings(this.parameters, Object.fromEntries(names.map((name) => [name, this.entered.value[name]])));
  }

  set(name: string, value: SettingValue): void {
    this.entered.value = { ...this.entered.value, [name]: value };
  }
}
