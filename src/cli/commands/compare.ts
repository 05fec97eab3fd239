import type { Command } from "commander";
import { NOTEBOOKS } from "../../lib/cells/notebooks.ts";
import { compareRuns, comparisonMarkdown } from "../../lib/cells/records/compare.ts";
import { InputError } from "../../lib/core/errors.ts";
import { addCommand } from "../options.ts";
import { readRunFile } from "../run-file.ts";
import { print, printJson } from "../terminal.ts";

export function register(program: Command): void {
  addCommand(program, "compare <a> <b>", "set two run records side by side, as Markdown")
    .option("--json", "print JSON")
    .action(compare);
}

async function compare(first: string, second: string, options: { json?: boolean; map?: string[] }): Promise<void> {
  if (options.map) throw new InputError("--map cannot change the labels of a record.", "Give it to `run`.");
  const a = await readRunFile(first);
  const b = await readRunFile(second, a.study);
  const comparisons = compareRuns(NOTEBOOKS[a.study], a.exhibits, b.exhibits);
  await (options.json ? printJson(comparisons) : print(comparisonMarkdown(comparisons)));
}
