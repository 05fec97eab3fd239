import { type Command, Option } from "commander";
import { InputError } from "../../lib/core/errors.ts";
import { counted, thousands } from "../../lib/core/wording.ts";
import { jsonLinesOf, toBrat, toConll } from "../../lib/corpus/write.ts";
import type { OutputFile } from "../../lib/corpus/writers/brat.ts";
import { status, warn } from "../../platform/node/log.ts";
import { type NamedContent, save, saveFolder } from "../../platform/node/output.ts";
import { destinationsOf } from "../destinations.ts";
import { addCommand, type CommonOptions } from "../options.ts";
import { readCorpus } from "../reading.ts";
import { printAll } from "../terminal.ts";

interface Options extends CommonOptions {
  to: "jsonl" | "conll" | "brat";
  out?: string;
}

const CHUNK = 1 << 20;

export function register(program: Command): void {
  addCommand(program, "convert <paths...>", "write a corpus in another format")
    .addOption(new Option("--to <format>", "the format to write").choices(["jsonl", "conll", "brat"]).default("jsonl"))
    .option("--out <path>", "the folder for brat; otherwise a file, in place of standard output")
    .action(async (paths: string[], { to, out, map }: Options, command: Command) => {
      if (to === "brat" && !out) throw new InputError("brat is a folder of files.", "Name it with --out.");
      const destinations = destinationsOf(command);
      if (out) await (to === "brat" ? destinations.checkFolder(out) : destinations.checkFile(out));
      const corpus = await readCorpus(paths, map);
      if (out && to === "brat") {
        const { paths, pieces, warnings } = toBrat(corpus);
        await destinations.checkDocumentFolder(out, paths);
        await saveFolder(out, contentsOf(pieces));
        return warn(warnings());
      }
      const { pieces, warnings } = to === "conll" ? toConll(corpus) : jsonLinesOf(corpus);
      const shown = withProgress(pieces, corpus.documents.length + corpus.unlabelled.length);
      await (out ? save(out, shown) : printAll(shown));
      warn(warnings());
    });
}

function* contentsOf(files: Iterable<OutputFile>): Iterable<NamedContent> {
  for (const { path, text } of files) yield { path, content: text };
}

/** Takes a piece for each document, and gives fewer, as each costs a call to the system. */
function* withProgress(pieces: Iterable<string>, total: number): Iterable<string> {
  let [chunk, done] = ["", 0];
  for (const piece of pieces) {
    chunk += piece;
    done++;
    if (chunk.length < CHUNK) continue;
    yield chunk;
    chunk = "";
    status(`Wrote ${thousands(done)} of ${counted(total, "document")}`);
  }
  status("");
  yield chunk;
}
