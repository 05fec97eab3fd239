import { type Command, InvalidArgumentError, Option } from "commander";
import { InputError } from "../lib/core/errors.ts";
import { hyphenated, type Parameters, parseSetting, quantity, type Settings } from "../lib/core/parameters.ts";
import { METADATA_FLAGS } from "../lib/corpus/metadata-flags.ts";
import { DEFAULT_WORKERS } from "../platform/node/resources.ts";
import { useReadingFlags } from "./reading.ts";

export interface CommonOptions {
  map?: string[];
  workers: number;
}

const WORKERS = quantity(
  { label: "Workers", help: "how many threads run the jobs of a study, or train or run a transformer" },
  { min: 1, max: 256, integer: true },
  DEFAULT_WORKERS,
);

export const collect = (value: string, earlier: string[] = []): string[] => [...earlier, value];

/** The words that follow each use of a flag. Commander keeps no record of how often it met one. */
export function usesOf(command: Command, flag: string): string[][] {
  const args = command.parent?.args ?? [];
  const words = args.slice(0, args.includes("--") ? args.indexOf("--") : undefined);
  return words.flatMap((word, at) => {
    const [name, ...value] = word.replace(/^--no-/, "--").split("=");
    if (name !== flag) return [];
    if (value.length) return [[value.join("=")]];
    // The first value may itself start with a hyphen.
    const next = words.findIndex((each, i) => i > at + 1 && /^-./.test(each));
    return [words.slice(at + 1, next < 0 ? undefined : next)];
  });
}

/** Only an option that gathers its values may be repeated. Any other would keep its last value alone. */
export function refuseRepeats(command: Command): void {
  for (const { long, variadic, parseArg } of command.options) {
    if (!long || variadic || parseArg === collect || usesOf(command, long).length < 2) continue;
    throw new InputError(`${long} is given more than once.`, "Keep one.");
  }
}

/** A sub-command with the options that all of them take. */
export function addCommand(parent: Command, signature: string, description: string): Command {
  const command = parent
    .command(signature)
    .description(description)
    .option("--map <OLD=NEW>", "rename or merge a label; *=NEW for all others, OLD= to drop it; repeatable", collect)
    .option("--layer <names>", "the layers to read, as LAYER or LAYER.FEATURE with commas between; inspect lists them")
    .option("--annotator <name>", "whose annotations to read in an export that holds several people's")
    .option("--tag-names <names>", "what numbers as tags stand for, in order from 0, with commas between")
    .option("--tag-column <column>", "which of several columns of tags to read: its name, or its number from 1")
    .option("--text-column <name>", "the column or field that holds the notes; repeatable, to join several", collect)
    .option("--id-column <name>", "the column or field that holds each note's id")
    .option("--patient-column <name>", "the column or field that holds each note's patient")
    .hook("preAction", (action) => useReadingFlags(action.opts()));
  for (const [name, help] of Object.entries(METADATA_FLAGS)) command.option(`--${hyphenated(name)} <rule>`, help);
  return addParameters(command, { workers: WORKERS });
}

/** A flag for each parameter. A switch gets both --name and --no-name. */
export function addParameters(command: Command, parameters: Parameters): Command {
  for (const [name, parameter] of Object.entries(parameters)) {
    const flag = hyphenated(name);
    if (typeof parameter.default === "boolean") {
      command.option(`--${flag}`, parameter.help, parameter.default);
      command.addOption(new Option(`--no-${flag}`, `turn off --${flag}`).hideHelp(!parameter.default));
    } else {
      const values = parameter.members ?? Object.keys(parameter.choices ?? {});
      const help = values.length ? `${parameter.help} (${values.join(", ")})` : parameter.help;
      const placeholder = parameter.members ? "list" : values.length ? "choice" : "number";
      command.option(`--${flag} <${placeholder}>`, help, (value) => parseSetting(parameter, value), parameter.default);
    }
  }
  return command;
}

/** Those of the named options that the user gave, without the defaults of the others. */
export function givenOptions(command: Command, names: readonly string[]): Settings {
  const given = names.filter((name) => command.getOptionValueSource(name) === "cli");
  return Object.fromEntries(given.map((name) => [name, command.getOptionValue(name)]));
}

export function probability(text: string): number {
  const value = Number(text);
  if (!(value > 0 && value <= 1)) throw new InvalidArgumentError("Give a number above 0 and at most 1.");
  return value;
}
