import { InputError } from "./errors.ts";
import { listed } from "./wording.ts";

export type SettingValue = string | number | boolean;
export type Settings = Record<string, SettingValue>;

/** A setting's name, default and help, from which its control, its flag and its place in a URL are all made. */
export interface Parameter<T extends SettingValue = SettingValue> {
  label: string;
  help: string;
  default: T;
  /** For a choice: each value with its wording. */
  choices?: Record<string, string>;
  /** For a choice of several: what may be listed, in the order in which `choices` lists it. */
  members?: string[];
  /** For a number. */
  bounds?: { min: number; max: number; integer?: boolean };
  /** Set when it changes how results are drawn, and not what they are. */
  display?: boolean;
  /** Set when it has no effect on a reader's own corpus. */
  syntheticOnly?: boolean;
}

export type Parameters = Record<string, Parameter>;
export type SettingsOf<P extends Parameters> = { [Name in keyof P]: P[Name]["default"] };

type Described = Pick<Parameter, "label" | "help" | "display" | "syntheticOnly">;

export function choice<T extends string>(
  described: Described,
  choices: Record<T, string>,
  initial: NoInfer<T>,
): Parameter<T> {
  return { ...described, choices, default: initial };
}

/** One or more of `members`, with commas between them. Every combination is a choice, so it needs no other control. */
export function several(described: Described, members: Record<string, string>, initial: string[]): Parameter<string> {
  const names = Object.keys(members);
  const subsets: string[][] = [[]];
  for (const name of names) subsets.push(...subsets.map((some) => [...some, name]));
  const choices = subsets.slice(1).map((some) => [some.join(), listed(some.map((name) => members[name]))]);
  return { ...described, members: names, choices: Object.fromEntries(choices), default: initial.join() };
}

export function toggle(described: Described, initial: boolean): Parameter<boolean> {
  return { ...described, default: initial };
}

export function quantity(
  described: Described,
  bounds: NonNullable<Parameter["bounds"]>,
  initial: number,
): Parameter<number> {
  return { ...described, bounds, default: initial };
}

export function parseSetting<T extends SettingValue>(parameter: Parameter<T>, given: SettingValue): T {
  const { label, choices, members, bounds } = parameter;
  const text = String(given).trim();
  const refuse = (allowed: string): InputError =>
    new InputError(`"${text}" is not a value for "${label}".`, `Use ${allowed}.`);
  if (members) {
    const named = text.toLowerCase().match(/[^\s,]+/g);
    if (!named?.every((name) => members.includes(name))) throw refuse(`one or more of ${members.join(", ")}`);
    return members.filter((name) => named.includes(name)).join() as T;
  }
  if (choices) {
    const value = Object.keys(choices).find((name) => name.toLowerCase() === text.toLowerCase());
    if (value === undefined) throw refuse(`one of ${Object.keys(choices).join(", ")}`);
    return value as T;
  }
  if (bounds) {
    const value = text ? Number(text) : Number.NaN;
    if (!(value >= bounds.min && value <= bounds.max) || (bounds.integer && !Number.isInteger(value))) {
      throw refuse(`a ${bounds.integer ? "whole number" : "number"} from ${bounds.min} to ${bounds.max}`);
    }
    return value as T;
  }
  if (text !== "true" && text !== "false") throw refuse("true or false");
  return (text === "true") as T;
}

/** Checks the given settings and fills in the defaults. Names that are no parameter are ignored. */
export function resolveSettings<P extends Parameters>(parameters: P, given: Partial<Settings> = {}): SettingsOf<P> {
  const entries = Object.entries(parameters).map(([name, parameter]) => [
    name,
    parseSetting(parameter, given[name] ?? parameter.default),
  ]);
  return Object.fromEntries(entries);
}

/** "shapeWithWord" is spelled "shape-with-word" in flags and URLs. */
export function hyphenated(name: string): string {
  return name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`);
}
