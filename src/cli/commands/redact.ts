import { readFile } from "node:fs/promises";
import { type Command, Option } from "commander";
import { openModel } from "../../api/model.ts";
import { redact } from "../../api/redact.ts";
import { InputError, isInputError } from "../../lib/core/errors.ts";
import { counted } from "../../lib/core/wording.ts";
import type { Corpus, Document } from "../../lib/corpus/corpus.ts";
import { withoutQuotations } from "../../lib/corpus/warnings.ts";
import { KINDS } from "../../lib/redaction/kinds.ts";
import { DATE_ORDERS, DEFAULT_RECALL, NO_GUARANTEE, randomKey, STYLES } from "../../lib/redaction/options.ts";
import { note, TERMINAL, warn } from "../../platform/node/log.ts";
import { destinationsOf } from "../destinations.ts";
import { printLeaks } from "../leaks.ts";
import { addCommand, type CommonOptions, collect, givenOptions, probability } from "../options.ts";
import { loadOptions, loadQuietly } from "../reading.ts";
import { type OutputOptions, redactionWriter } from "../redacted-files.ts";

interface Options extends CommonOptions, OutputOptions {
  model?: string;
  gold?: boolean;
  dev?: string[];
  test?: string[];
  key?: string;
  keyFile?: string;
}

/** The flags that go to the library as they are. */
const PASSED = ["gold", "style", "kind", "dateOrder", "otherMentions", "threshold", "recall", "keepIds", "map"];

export function register(program: Command): void {
  const gold = new Option("--gold", "remove the corpus's own annotations, with no model");
  const threshold = new Option(
    "--threshold <p>",
    "also remove each token that the model gives this probability or more",
  );
  const key = new Option("--key <secret>", "as --key-file, but other users can see it in the list of processes");
  addCommand(program, "redact <paths...>", "remove the identifiers that a model finds in texts")
    .option("--model <model>", "any model that tag takes; a stock model of synthetic radiology when left out")
    .addOption(gold.conflicts(["model", "threshold", "recall", "dev", "test"]))
    .addOption(threshold.argParser(probability).conflicts(["recall", "dev"]))
    .option("--recall <share>", `the token recall to set the threshold for (default: ${DEFAULT_RECALL})`, probability)
    .option("--dev <paths...>", "annotated documents that set the threshold; without --test, half measure it")
    .option("--test <paths...>", "other annotated documents, on which leaks are measured")
    .option("--no-other-mentions", "leave other mentions of a found identifier in the same patient's documents")
    .addOption(new Option("--style <style>", "what takes their place").choices(STYLES).default("placeholder"))
    .option("--key-file <file>", "a secret that gives the same surrogates, date shifts and pseudonyms again")
    .addOption(key.env("SPANBOOK_KEY"))
    .option("--kind <LABEL=KIND>", `what a label holds (${KINDS.join(", ")}); repeatable`, collect)
    .addOption(new Option("--date-order <order>", "how 03/04/2015 is read").choices(DATE_ORDERS).default("auto"))
    .option("--out <folder>", "write a file for each document, in place of standard output")
    .option("--keep-ids", "keep ids and file names, which otherwise become pseudonyms")
    .addOption(
      new Option("--id-table <path>", "where the key to the pseudonyms goes (default: beside --out)").conflicts(
        "keepIds",
      ),
    )
    .option("--json", "write JSON Lines, with the new spans")
    .action(run);
}

async function run(paths: string[], options: Options, command: Command): Promise<void> {
  const { gold, map, workers } = options;
  const destinations = destinationsOf(command);
  if (options.out) await destinations.checkFolder(options.out);
  const key = await keyOf(options, command);
  const corpus = await read(paths);
  const texts = gold ? annotated(corpus) : [...corpus.documents, ...corpus.unlabelled];
  const write = await redactionWriter(texts, key, options, destinations);
  const [dev, test] = await Promise.all(
    [options.dev, options.test].map(async (part) => part && (await read(part, map)).documents),
  );
  const opening = { workers, tagNames: loadOptions().tagNames, log: TERMINAL };
  const model = options.model === undefined ? undefined : await openModel(options.model, opening);
  const result = await redact(texts, { ...givenOptions(command, PASSED), model, dev, test, key, log: TERMINAL });
  printLeaks(result);
  await write(result);
  const replaced = result.documents.flatMap(({ spans }) => spans).filter(({ as }) => as !== "kept").length;
  note(`Replaced ${counted(replaced, "span")} in ${counted(result.documents.length, "document")}.`);
  note(NO_GUARANTEE);
  if (gold && texts.length < corpus.documents.length) throw withheld(corpus);
}

async function keyOf({ key, keyFile }: Options, command: Command): Promise<string> {
  if (keyFile && command.getOptionValueSource("key") === "cli") {
    throw new InputError("There are two keys.", "Give --key-file or --key, and not both.");
  }
  const secret = keyFile === undefined ? key : new TextDecoder().decode(await readFile(keyFile)).trim();
  if (secret === "") throw new InputError("The key is empty.", "Give a long, random one.", { file: keyFile });
  return secret ?? randomKey();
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
