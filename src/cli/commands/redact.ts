import { readFile } from "node:fs/promises";
import { type Command, Option } from "commander";
import { redact, redactTable } from "../../api/redact.ts";
import type { RedactOptions } from "../../api/types.ts";
import { InputError, isInputError } from "../../lib/core/errors.ts";
import { counted } from "../../lib/core/wording.ts";
import type { Corpus, Document } from "../../lib/corpus/corpus.ts";
import { tableFormatOf } from "../../lib/corpus/note-tables/write.ts";
import { withoutQuotations } from "../../lib/corpus/warnings.ts";
import { countRedactions } from "../../lib/redaction/counts.ts";
import { KINDS } from "../../lib/redaction/kinds.ts";
import { DATE_ORDERS, DEFAULT_RECALL, randomKey, STYLES } from "../../lib/redaction/options.ts";
import { withCells } from "../../lib/redaction/tables/row-values.ts";
import { TERMINAL, warn } from "../../platform/node/log.ts";
import { destinationsOf } from "../destinations.ts";
import { printLeaks } from "../leaks.ts";
import { addModelOptions, findOptions, type ModelOptions } from "../model-options.ts";
import { addCommand, collect, givenOptions, probability } from "../options.ts";
import { loadQuietly } from "../reading.ts";
import { type OutputOptions, redactionWriter } from "../redacted-files.ts";
import { printColumns, tableRequest } from "../redacted-table.ts";
import { closing } from "../redaction-closing.ts";

interface Options extends ModelOptions, OutputOptions {
  gold?: boolean;
  dev?: string[];
  test?: string[];
  key?: string;
  keyFile?: string;
  report?: string;
  safeHarbor?: boolean;
  keepColumn?: string[];
}

/** The flags that go to the library as they are. */
const PASSED = [
  "gold",
  "style",
  "kind",
  "dateOrder",
  "otherMentions",
  "threshold",
  "recall",
  "keepIds",
  "safeHarbor",
  "map",
];

export function register(program: Command): void {
  const gold = new Option("--gold", "remove the corpus's own annotations, with no model");
  const threshold = new Option(
    "--threshold <p>",
    "also remove each token that the model gives this probability or more",
  );
  const key = new Option("--key <secret>", "as --key-file, but other users can see it in the list of processes");
  addModelOptions(addCommand(program, "redact <paths...>", "remove the identifiers that a model finds in texts"), false)
    .addOption(gold.conflicts(["model", "level", "threshold", "recall", "dev", "test"]))
    .addOption(threshold.argParser(probability).conflicts(["recall", "dev"]))
    .option("--recall <share>", `the token recall to set the threshold for (default: ${DEFAULT_RECALL})`, probability)
    .option("--dev <paths...>", "annotated documents that set the threshold; without --test, half measure it")
    .option("--test <paths...>", "other annotated documents, on which leaks are measured")
    .option("--no-other-mentions", "leave other mentions of a found identifier in the same patient's documents")
    .addOption(new Option("--style <style>", "what takes their place").choices(STYLES).default("placeholder"))
    .option("--safe-harbor", "leave only years, ages up to 90+ and random codes, as HIPAA's Safe Harbor rule asks")
    .option("--key-file <file>", "a secret that gives the same surrogates, date shifts and pseudonyms again")
    .addOption(key.env("SPANBOOK_KEY"))
    .option("--kind <LABEL=KIND>", `what a label holds (${KINDS.join(", ")}); repeatable`, collect)
    .addOption(new Option("--date-order <order>", "how 03/04/2015 is read").choices(DATE_ORDERS).default("auto"))
    .option("--out <path>", "a table (.csv, .tsv, .xlsx or .jsonl), or a folder for a file for each document")
    .option(
      "--keep-column <name>",
      "copy this column of a table as it is, and do not leave it out; repeatable",
      collect,
    )
    .option("--keep-ids", "keep ids and file names, which otherwise become pseudonyms")
    .addOption(
      new Option("--id-table <path>", "where the key to the pseudonyms goes (default: beside --out)").conflicts(
        "keepIds",
      ),
    )
    .option("--report <path>", "write a page of HTML for a privacy officer, with no text of the notes")
    .option("--json", "write JSON Lines, with the new spans")
    .action(run);
}

async function run(paths: string[], options: Options, command: Command): Promise<void> {
  const { gold, map, out = "" } = options;
  const destinations = destinationsOf(command);
  const key = await keyOf(options, command);
  const finish = await closing(options, destinations);
  /** The library's options, for documents and tables alike. Opening a model may take long, so it follows the checks. */
  const settle = async (): Promise<RedactOptions> => {
    const [dev, test] = await Promise.all(
      [options.dev, options.test].map(async (part) => part && (await read(part, map)).documents),
    );
    return {
      ...givenOptions(command, PASSED),
      ...(await findOptions(options)),
      dev,
      test,
      key,
      report: Boolean(options.report),
      log: TERMINAL,
    };
  };
  const table = await tableRequest(paths, options, destinations);
  if (table) {
    const result = await redactTable(paths[0], out, { ...(await settle()), ...table });
    printLeaks(result);
    printColumns(result, options.safeHarbor);
    return finish(result, result.counts, counted(result.rows, "row"));
  }
  if (out && !tableFormatOf(out)) await destinations.checkFolder(out);
  const corpus = await read(paths);
  if (tableFormatOf(out) && !gold && corpus.columns?.length) {
    const remedy = "Redact one at a time, with one --key-file so that they still join.";
    throw new InputError("Only a table that is given by itself comes back with all its rows and columns.", remedy);
  }
  const texts = gold ? annotated(corpus) : withCells([...corpus.documents, ...corpus.unlabelled], corpus);
  const write = await redactionWriter(texts, key ?? randomKey(), options, destinations);
  const result = await redact(texts, await settle());
  printLeaks(result);
  await write(result);
  await finish(result, countRedactions(result.documents), counted(result.documents.length, "document"));
  if (gold && texts.length < corpus.documents.length) throw withheld(corpus);
}

async function keyOf({ key, keyFile }: Options, command: Command): Promise<string | undefined> {
  if (keyFile && command.getOptionValueSource("key") === "cli") {
    throw new InputError("There are two keys.", "Give --key-file or --key, and not both.");
  }
  const secret = keyFile === undefined ? key : new TextDecoder().decode(await readFile(keyFile)).trim();
  if (secret === "") throw new InputError("The key is empty.", "Give a long, random one.", { file: keyFile });
  return secret;
}

/** What is said of these files may end up in a log, so it quotes nothing from them. */
async function read(paths: string[], map?: string[]): Promise<Corpus> {
  const corpus = await loadQuietly(paths, map).catch((error: unknown) => {
    if (isInputError(error)) error.message = withoutQuotations(error.message);
    throw error;
  });
  warn(corpus.warnings.map((warning) => ({ ...warning, message: withoutQuotations(warning.message) })));
  return corpus;
}

/** Only the documents of which every annotation was read. */
function annotated(corpus: Corpus): Document[] {
  const { documents, unlabelled, incomplete } = corpus;
  if (!documents.length) throw new InputError("These texts have no annotations.", "Leave out --gold, to use a model.");
  if (unlabelled.length) {
    warn([{ code: "unlabelled-left-out", message: `Texts without annotations were left out: ${unlabelled.length}.` }]);
  }
  const whole = documents.filter(({ id }) => !incomplete?.has(id));
  if (!whole.length) throw withheld(corpus);
  return whole;
}

function withheld({ incomplete = new Map<string, string>(), origins }: Corpus): InputError {
  const [[id, reason]] = incomplete;
  return new InputError(
    `Withheld, since an identifier might be left in: ${counted(incomplete.size, "document")}. In the first, ${reason}.`,
    "Mend the annotations, or say which to read; `inspect` shows more.",
    { file: origins?.get(id)?.path },
  );
}
