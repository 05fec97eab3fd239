// The flags with which `tag` and `redact` choose what finds the spans.
import { readFile } from "node:fs/promises";
import { createInterface } from "node:readline/promises";
import { type Command, Option } from "commander";
import { openModel } from "../api/model.ts";
import type { FindOptions, Model } from "../api/types.ts";
import { InputError } from "../lib/core/errors.ts";
import { wholeMegabytes } from "../lib/core/wording.ts";
import { NAME_TAGGER } from "../lib/models/transformer/catalogue.ts";
import { LEVELS, type Level } from "../lib/pipeline/levels.ts";
import { readSiteTerms } from "../lib/redaction/site-terms.ts";
import { isDownloaded } from "../platform/node/hub.ts";
import { TERMINAL, warn } from "../platform/node/log.ts";
import { type CommonOptions, collect } from "./options.ts";
import { loadOptions } from "./reading.ts";

export interface ModelOptions extends CommonOptions {
  model?: string[];
  quantize?: boolean;
  level?: Level;
  allow?: string[];
  deny?: string[];
}

export function addModelOptions(command: Command, isModelRequired: boolean): Command {
  const models = "default (our de-identifier), a model that train saved, or a token classifier's folder or hub id";
  const model = new Option("--model <model>", `${models}; repeatable${isModelRequired ? "" : " (default: default)"}`);
  const level = `thorough adds a pretrained transformer, a download of ${wholeMegabytes(NAME_TAGGER.bytes)} (default: fast)`;
  return command
    .addOption(model.argParser(collect).makeOptionMandatory(isModelRequired))
    .addOption(new Option("--level <level>", level).choices(LEVELS))
    .option("--allow <file>", "terms that are no identifiers, one a line; repeatable", collect)
    .option("--deny <file>", "terms that always are, one a line; repeatable", collect);
}

/** The library's options for them. */
export async function findOptions(options: ModelOptions): Promise<FindOptions & { model?: Model[] }> {
  const { level, workers, quantize } = options;
  const [allow, deny] = [await termsAt(options.allow), await termsAt(options.deny)];
  const model: Model[] = [];
  for (const path of options.model ?? []) {
    model.push(await openModel(path, { workers, quantize, tagNames: loadOptions().tagNames, log: TERMINAL }));
  }
  if (level === "thorough") await confirmDownload();
  return { model: model.length ? model : undefined, level, allow, deny, workers };
}

async function termsAt(paths?: string[]): Promise<string[] | undefined> {
  const read = async (file: string): Promise<string[]> => {
    const terms = readSiteTerms(await readFile(file), file);
    if (!terms.length) warn([{ code: "no-terms", message: "This list has no terms.", file }]);
    return terms;
  };
  return paths && (await Promise.all(paths.map(read))).flat();
}

/** In a script nobody can answer, and the flag is the consent, as a hub id in --model is. */
async function confirmDownload(): Promise<void> {
  if (!process.stdin.isTTY || !process.stderr.isTTY || isDownloaded(NAME_TAGGER)) return;
  const terminal = createInterface({ input: process.stdin, output: process.stderr });
  const closed = new Promise<string>((resolve) => terminal.once("close", () => resolve("")));
  const what = `${NAME_TAGGER.id} (${wholeMegabytes(NAME_TAGGER.bytes)})`;
  const question = `The thorough level needs ${what} from the Hugging Face hub, once. No text is sent. Download it? [y/N] `;
  const answer = await Promise.race([terminal.question(question).catch(() => ""), closed]);
  terminal.close();
  if (!/^\s*y(?:es)?\s*$/i.test(answer)) {
    throw new InputError("Nothing was downloaded.", "Leave out --level, for the fast level, which needs no download.");
  }
}
