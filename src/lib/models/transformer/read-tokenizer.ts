import { z } from "zod";
import { InputError, messageOf } from "../../core/errors.ts";
import type { ModelFolder } from "../folder.ts";
import type { TokenizerFiles } from "./library-tokenizer.ts";
import { COPY_AGAIN } from "./safetensors.ts";
import { byteLevelJson, WORDPIECE_CLASS } from "./tokenizer-files.ts";

export const Id = z.int().min(0).max(10_000_000);
export const Flag = z.boolean().nullish();
const Settings = z.looseObject({ do_lower_case: Flag, strip_accents: Flag, tokenizer_class: z.string().nullish() });
const Kind = z.object({
  model: z.object({ type: z.string().optional(), max_input_chars_per_word: z.int().optional() }),
});

/** "WordPiece" for BERT's, or else the name of the folder's tokeniser. */
export async function tokeniserKind(folder: ModelFolder): Promise<string> {
  if (folder.has("tokenizer.json")) {
    const { model } = await folder.json("tokenizer.json", Kind);
    return model.type ?? (model.max_input_chars_per_word ? "WordPiece" : "BPE or Unigram");
  }
  const name = (await tokenizerConfig(folder)).tokenizer_class;
  if (folder.has("vocab.txt")) return !name || WORDPIECE_CLASS.test(name) ? "WordPiece" : name;
  if (folder.has("vocab.json") && folder.has("merges.txt") && (!name || name.startsWith("Roberta"))) return "BPE";
  const remedy = "Give the whole folder. Python's `AutoTokenizer` can save any other tokeniser as a tokenizer.json.";
  throw folder.lacks("vocab.txt or tokenizer.json", remedy);
}

export async function tokenizerConfig(folder: ModelFolder): Promise<z.infer<typeof Settings>> {
  return folder.has("tokenizer_config.json") ? folder.json("tokenizer_config.json", Settings) : {};
}

/** Of a folder that has a tokenizer.json, or else RoBERTa's vocab.json and merges.txt. */
export async function readTokenizerFiles(folder: ModelFolder): Promise<TokenizerFiles> {
  const settings = JSON.stringify(await tokenizerConfig(folder));
  if (folder.has("tokenizer.json")) return { definition: await folder.text("tokenizer.json"), settings };
  if (folder.has("vocab.txt")) {
    const fault = `This model's tokeniser is ${await tokeniserKind(folder)}, and it has no tokenizer.json.`;
    throw new InputError(fault, "Choose a model that has one, or a WordPiece vocabulary.", { file: folder.path });
  }
  const vocabulary = await folder.json("vocab.json", z.record(z.string(), Id));
  const merges = (await folder.text("merges.txt"))
    .split(/\r?\n/)
    .filter((line) => line && !line.startsWith("#version"));
  return { definition: JSON.stringify(byteLevelJson(vocabulary, merges)), settings };
}

export function loading<T>(folder: ModelFolder, load: () => T): T {
  try {
    return load();
  } catch (error) {
    const file = folder.files.get("tokenizer.json")?.path ?? folder.path;
    throw new InputError(`This tokeniser cannot be loaded (${messageOf(error)}).`, COPY_AGAIN, { file });
  }
}
