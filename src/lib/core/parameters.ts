import { InputError } from "./errors.ts";

export type SettingValue = string | number | boolean;
export type Settings = Record<string, SettingValue>;

/** A setting's name, default and help, from which its control, its flag and its place in a URL are all made. */
export interface Parameter<T extends SettingValue = SettingValue> {
  label: string;
  help: string;
  default: T;
  /** For a choice: each value with its wording. */
  choices?: Record<string, string>;
  /** Set when several of the choices are taken at once: all of them, in the order in which a value lists them. */
  members?: string[];
  /** Names that stand for several members. */
  shorthands?: Record<string, string[]>;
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

/** One or more of `choices`, with commas between them. Its control is a checkbox for each. */
export function several(
  described: Described & Pick<Parameter, "shorthands">,
  choices: Record<string, string>,
  initial: string[],
): Parameter<string> {
  return { ...described, choices, members: Object.keys(choices), default: initial.join() };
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

function spelledAsIn(names: string[], given: string): string | undefined {
  return names.find((name) => name.toLowerCase() === given.toLowerCase());
}

export function parseSetting<T extends SettingValue>(parameter: Parameter<T>, given: SettingValue): T {
  const { label, choices, members, shorthands = {}, bounds } = parameter;
  const text = String(given).trim();
  const refuse = (allowed: string): InputError =>
    new InputError(`"${text}" is not a value for "${label}".`, `Use ${allowed}.`);
  if (members) {
    const known = [...members, ...Object.keys(shorthands)];
    const named = text.match(/[^\s,+]+/g)?.map((name) => spelledAsIn(known, name));
    if (!named || named.includes(undefined)) throw refuse(`one or more of ${known.join(", ")}`);
    const meant = (named as string[]).flatMap((name) => shorthands[name] ?? name);
    return members.filter((name) => meant.includes(name)).join() as T;
  }
  if (choices) {
    const value = spelledAsIn(Object.keys(choices), text);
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

export const SEED = quantity(
  { label: "Seed", help: "fixes the synthetic corpus, the splits and every other random draw" },
  { min: 0, max: 2 ** 31 - 1, integer: true },
  1,
);
