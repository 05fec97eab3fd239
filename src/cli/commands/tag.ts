import type { Command } from "commander";
import { tag } from "../../api/model.ts";
import { InputError } from "../../lib/core/errors.ts";
import { counted, thousands } from "../../lib/core/wording.ts";
import type { Corpus, Document } from "../../lib/corpus/corpus.ts";
import { keptColumns } from "../../lib/corpus/kept-columns.ts";
import { TABLE_WRITERS, tableFormatOf } from "../../lib/corpus/note-tables/write.ts";
import { toJsonLines } from "../../lib/corpus/write.ts";
import { mentionsTable } from "../../lib/phenotypes/mentions.ts";
import { note, plain, status, TERMINAL } from "../../platform/node/log.ts";
import { save } from "../../platform/node/output.ts";
import { destinationsOf } from "../destinations.ts";
import { addModelOptions, findOptions, type ModelOptions } from "../model-options.ts";
import { addCommand, collect } from "../options.ts";
import { readCorpus } from "../reading.ts";
import { printAll } from "../terminal.ts";

interface Options extends ModelOptions {
  out?: string;
  keepColumn?: string[];
}

/** This many documents are tagged before they are written. */
const BATCH = 2000;

export function register(program: Command): void {
  addModelOptions(
    addCommand(program, "tag <paths...>", "find the entities in texts, and print them as JSON Lines or write a table"),
    true,
  )
    .option("--out <file>", "a .csv or .tsv with a row for each mention, or a .jsonl with a line for each document")
    .option("--keep-column <name>", "a column or field of the notes to copy into the table; repeatable", collect)
    .option("--quantize", "run a transformer in 8-bit integers, at a small cost in F1")
    .action(run);
}

async function run(paths: string[], options: Options, command: Command): Promise<void> {
  const { out, keepColumn = [] } = options;
  const format = out === undefined ? "jsonl" : tableFormatOf(out);
  if (!format || format === "xlsx") {
    throw new InputError("tag does not write this kind of file.", "End its name with .csv, .tsv or .jsonl.", {
      file: out,
    });
  }
  const isTable = format === "csv" || format === "tsv";
  if (keepColumn.length && !isTable) {
    throw new InputError("--keep-column is for a table of mentions.", "Add --out mentions.csv.");
  }
  if (out) await destinationsOf(command).checkFile(out);
  const corpus = await readCorpus(paths);
  const kept = keptColumns(corpus, keepColumn);
  const totals = { documents: 0, mentions: 0 };
  const documents = tagged(corpus, options, isTable, totals);
  if (!out) return printAll(lines(documents));
  const content = isTable ? TABLE_WRITERS[format](mentionsTable(documents, kept)) : lines(documents);
  await save(out, content, { isPrivate: true });
  const found = `${counted(totals.mentions, "mention")} in ${counted(totals.documents, "document")}`;
  note(`Wrote ${found} to ${plain(out)}. It is not redacted.`);
}

async function* tagged(
  { documents, unlabelled }: Corpus,
  options: ModelOptions,
  scores: boolean,
  totals: Record<"documents" | "mentions", number>,
): AsyncGenerator<Document> {
  const { model = [], ...finding } = await findOptions(options);
  const texts = [...documents, ...unlabelled];
  for (let first = 0; first < texts.length; first += BATCH) {
    const batch = texts.slice(first, first + BATCH);
    const found = await tag(model, batch, { ...finding, scores, map: options.map, log: first ? undefined : TERMINAL });
    totals.documents += batch.length;
    status(`Tagged ${thousands(totals.documents)} of ${counted(texts.length, "document")}`);
    for (const [i, { spans }] of found.entries()) {
      totals.mentions += spans.length;
      yield { ...batch[i], spans };
    }
  }
}

async function* lines(documents: AsyncIterable<Document>): AsyncGenerator<string> {
  for await (const document of documents) yield toJsonLines([document]);
}
