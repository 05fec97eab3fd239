import type { Command } from "commander";
import { counted } from "../../lib/core/wording.ts";
import { DATASETS, partsOf } from "../../lib/datasets/registry.ts";
import { isAvailable } from "../../platform/node/datasets.ts";
import { print, printJson } from "../terminal.ts";

export function register(program: Command): void {
  program
    .command("datasets")
    .description("list the public and synthetic corpora; @NAME, or @NAME/PART, serves wherever a path does")
    .option("--json", "print JSON")
    .action(({ json }: { json?: boolean }) => {
      const rows = DATASETS.map((dataset) => {
        const { name, about, documents, labels, licence, credit } = dataset;
        return {
          name,
          about,
          documents,
          labels,
          parts: partsOf(dataset),
          licence,
          credit,
          available: isAvailable(dataset),
        };
      });
      if (json) return printJson(rows);
      const entries = rows.map(({ name, about, documents, labels, parts, licence, credit, available }) =>
        [
          `@${name}${available ? "" : " (downloaded on first use)"}`,
          `${about}. ${counted(documents, "document")}, ${counted(labels.length, "label")}.`,
          ...(parts.length ? [`Parts: ${parts.join(", ")}`] : []),
          `Credit: ${credit}`,
          `Licence: ${licence}`,
        ].join("\n  "),
      );
      return print(`${entries.join("\n\n")}\n`);
    });
}
