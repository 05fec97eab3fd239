import type { Command } from "commander";
import { Destinations } from "../platform/node/destinations.ts";

/** A flag's placeholder says that it names something to read, so a new flag needs no entry here. */
const READS = /<(?:paths\.\.\.|file|model|id-or-folder)>/;

/** The checks for what a command writes, which know of all that it reads. */
export function destinationsOf(command: Command): Destinations {
  const flags = command.options.filter(({ flags, long }) => READS.test(flags) && long !== "--out");
  const sites: string[] = command.getOptionValue("site") ?? [];
  return new Destinations([
    ...command.args,
    ...sites.map((site) => site.slice(site.indexOf("=") + 1)),
    ...flags.flatMap((flag) => command.getOptionValue(flag.attributeName()) ?? []),
  ]);
}
