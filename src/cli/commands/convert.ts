import { type Command, Option } from "commander";
import { InputError } from "../../lib/core/errors.ts";
import { toBrat, toConll, toJsonLines } from "../../lib/corpus/write.ts";
import { warn } from "../../platform/node/log.ts";
import { save, saveFolder } from "../../platform/node/output.ts";
import { destinationsOf } from "../destinations.ts";
import { addCommand, type CommonOptions } from "../options.ts";
import { readCorpus } from "../reading.ts";
import { print } from "../terminal.ts";

interface Options extends CommonOptions {
  to: "jsonl" | "conll" | "brat";
  out?: string;
}

export function register(program: Command): void {
  addCommand(program, "convert <paths...>", "write a corpus in another format")
    .addOption(new Option("--to <format>", "the format to write").choices(["jsonl", "conll", "brat"]).default("jsonl"))
    .option("--out <path>", "the folder for brat; otherwise a file, in place of standard output")
    .action(async (paths: string[], { to, out, map }: Options, command: Command) => {
      if (to === "brat" && !out) throw new InputError("brat is a folder of files.", "Name it with --out.");
      const destinations = destinationsOf(command);
      if (out) await (to === "brat" ? destinations.checkFolder(out) : destinations.checkFile(out));
      const corpus = await readCorpus(paths, map);
      // Written beside annotated documents, unlabelled ones would pass for documents without entities.
      const documents = corpus.documents.length ? corpus.documents : corpus.unlabelled;
      if (corpus.documents.length && corpus.unlabelled.length) {
        warn([
          {
            code: "unlabelled-left-out",
            message: `Texts without annotations were left out: ${corpus.unlabelled.length}.`,
          },
        ]);
      }
      if (to === "brat") {
        const { files, warnings } = toBrat(documents);
        warn(warnings);
        await destinations.checkDocumentFolder(
          out as string,
          files.map(({ path }) => path),
        );
        return saveFolder(
          out as string,
          files.map(({ path, text }) => ({ path, content: text })),
        );
      }
      const { text, warnings } = to === "conll" ? toConll(documents) : { text: toJsonLines(documents), warnings: [] };
      warn(warnings);
      await (out ? save(out, text) : print(text));
    });
}
