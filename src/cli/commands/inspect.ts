import type { Command } from "commander";
import { counted, thousands } from "../../lib/core/wording.ts";
import { describeAwkward, profileOf } from "../../lib/corpus/profile.ts";
import { summariseCorpus } from "../../lib/corpus/summary.ts";
import { plain, print, printJson, printTable, readCorpus } from "../io.ts";
import { addCommand, type CommonOptions } from "../options.ts";

export function register(program: Command): void {
  addCommand(program, "inspect <paths...>", "say what is in a corpus")
    .option("--json", "print JSON")
    .action(async (paths: string[], options: CommonOptions & { json?: boolean }) => {
      const corpus = await readCorpus(paths, options.map);
      const summary = summariseCorpus(corpus);
      const profile = profileOf(corpus.documents);
      if (options.json) return printJson({ ...summary, ...profile });
      const groups = (name: string, counts: Record<string, number>): string[] => {
        const parts = Object.entries(counts).map(([key, count]) => `${key} ${thousands(count)}`);
        return parts.length ? [plain(`${name}: ${parts.join(", ")}`)] : [];
      };
      const sizes = [
        counted(summary.documents, "document"),
        counted(profile.tokens, "token"),
        counted(summary.entities, "entity", "entities"),
      ];
      const lines = [
        `${summary.format}: ${sizes.join(", ")}`,
        ...(summary.unlabelled ? [`Without annotations: ${counted(summary.unlabelled, "text")}`] : []),
        ...(summary.patients ? [`Patients: ${thousands(summary.patients)}`] : []),
        ...groups("Types", summary.types),
        ...groups("Splits", summary.splits),
        ...describeAwkward([profile]),
      ];
      await print(`${lines.join("\n")}\n\n`);
      await printTable([
        ["Label", "Entities"],
        ...Object.entries(summary.labels).map(([label, count]) => [label, thousands(count)]),
      ]);
    });
}
