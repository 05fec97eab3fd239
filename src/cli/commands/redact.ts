import { randomBytes } from "node:crypto";
import { stat } from "node:fs/promises";
import { join } from "node:path";
import { type Command, Option } from "commander";
import { distinct } from "../../lib/core/collections.ts";
import { InputError } from "../../lib/core/errors.ts";
import { counted, listed } from "../../lib/core/wording.ts";
import type { Document } from "../../lib/corpus/corpus.ts";
import { toJsonLines } from "../../lib/corpus/write.ts";
import { textFiles } from "../../lib/redaction/files.ts";
import { KINDS, type KindMap, kindOf, parseKinds } from "../../lib/redaction/kinds.ts";
import { DATE_ORDERS, type DateOrder, NO_GUARANTEE, STYLES, type Style } from "../../lib/redaction/options.ts";
import { type RedactedDocument, redact } from "../../lib/redaction/redact.ts";
import { sourceFiles } from "../../platform/node/files.ts";
import { plain, warn } from "../../platform/node/log.ts";
import { save } from "../../platform/node/output.ts";
import { addCommand, collect } from "../options.ts";
import { readCorpus } from "../reading.ts";
import { addFindingOptions, type FindingOptions, withPredictions } from "../recall.ts";
import { print } from "../terminal.ts";

interface Options extends FindingOptions {
  gold?: boolean;
  style: Style;
  key?: string;
  kind?: string[];
  dateOrder: DateOrder;
  out?: string;
  json?: boolean;
}

/** A shorter key can be found by trying them all against one known date or name. */
const SHORTEST_SAFE_KEY = 16;

export function register(program: Command): void {
  const gold = new Option("--gold", "remove the corpus's own annotations, with no model");
  addFindingOptions(addCommand(program, "redact <paths...>", "remove the identifiers that a model finds in texts"))
    .addOption(gold.conflicts(["model", "threshold", "recall", "dev", "test"]))
    .addOption(new Option("--style <style>", "what takes their place").choices(STYLES).default("placeholder"))
    .option("--key <secret>", "gives the same surrogates and date shifts again; random when left out")
    .option("--kind <LABEL=KIND>", `what a label holds (${KINDS.join(", ")}); repeatable`, collect)
    .addOption(new Option("--date-order <order>", "how 03/04/2015 is read").choices(DATE_ORDERS).default("auto"))
    .option("--out <folder>", "write a file for each document, in place of standard output")
    .option("--json", "write JSON Lines, with the new spans")
    .action(run);
}

async function run(paths: string[], options: Options): Promise<void> {
  const { style, dateOrder, otherMentions, out, json, key = randomBytes(32).toString("hex") } = options;
  const kinds = parseKinds(options.kind ?? []);
  const documents = options.gold ? await annotated(paths, options) : await withPredictions(paths, options, kinds);
  const redacted = redact(documents, { style, key, kinds, dateOrder, otherMentions });
  if (style === "surrogate") warnOfSurrogates(documents, kinds, key);
  if (out) await saveAll(redacted, out, [...paths, ...(options.dev ?? []), ...(options.test ?? [])], json);
  else for (const each of redacted) await print(json ? toJsonLines([each]) : shown(each, redacted.length > 1));
  const replaced = redacted.reduce((total, { spans }) => total + spans.filter(({ as }) => as !== "kept").length, 0);
  console.error(`Replaced ${counted(replaced, "span")} in ${counted(redacted.length, "document")}.`);
  if (out || json || redacted.length > 1) console.error("Document ids and file names are not redacted.");
  console.error(NO_GUARANTEE);
}

async function annotated(paths: string[], { map }: Options): Promise<Document[]> {
  const { documents, unlabelled } = await readCorpus(paths, map);
  if (!documents.length) throw new InputError("These texts have no annotations.", "Leave out --gold, to use a model.");
  if (unlabelled.length) {
    warn([{ code: "unlabelled-left-out", message: `Texts without annotations were left out: ${unlabelled.length}.` }]);
  }
  return documents;
}

function warnOfSurrogates(documents: readonly Document[], kinds: KindMap, key: string): void {
  const labels = distinct(documents.flatMap(({ spans }) => spans.map(({ label }) => label)));
  const others = labels.filter((label) => !kinds.has(label) && kindOf(label) === "other");
  if (others.length) {
    const message = `There are only placeholders for ${listed(others)}. --kind LABEL=KIND gives a label surrogates.`;
    warn([{ code: "unknown-kind", message }]);
  }
  if (key.length < SHORTEST_SAFE_KEY) {
    const message = `A short key can be guessed, and the dates shifted back. Use ${SHORTEST_SAFE_KEY} or more random characters.`;
    warn([{ code: "short-key", message }]);
  }
}

function shown({ id, text }: RedactedDocument, isOneOfMany: boolean): string {
  const safe = process.stdout.isTTY ? `${text.replace(/[^\t\r\n]+/g, plain).trimEnd()}\n` : text;
  return isOneOfMany ? `==> ${plain(id)} <==\n${safe}${safe.endsWith("\n") ? "" : "\n"}\n` : safe;
}

/** Tells files apart whatever links, or whatever letter case, lead to them. */
async function identityOf(path: string): Promise<string | undefined> {
  const stats = await stat(path, { bigint: true }).catch(() => undefined);
  return stats && `${stats.dev}:${stats.ino}`;
}

async function saveAll(documents: RedactedDocument[], folder: string, inputs: string[], json = false): Promise<void> {
  const files = textFiles(documents).map(({ path, text }, i) =>
    json
      ? { path: join(folder, path.replace(/txt$/, "jsonl")), text: toJsonLines([documents[i]]) }
      : { path: join(folder, path), text },
  );
  const read = new Set(await Promise.all((await sourceFiles(inputs)).map(({ path }) => identityOf(path))));
  for (const path of files.flatMap((file) => [file.path, `${file.path}.part`])) {
    const identity = await identityOf(path);
    if (identity && read.has(identity)) {
      throw new InputError("This is an input, so nothing was written.", "Give --out another folder.", { file: path });
    }
  }
  for (const { path, text } of files) await save(path, text);
}
