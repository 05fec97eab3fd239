import type { z } from "zod";
import { InputError } from "../core/errors.ts";
import { baseName, folderOf } from "../corpus/paths.ts";
import { memoryFile, type SourceFile } from "../corpus/source.ts";
import { COPY_AGAIN } from "./transformer/safetensors.ts";

const SETTINGS_FILE = /^(?:config\.json|tokenizer(?:_config)?\.json|vocab\.txt|spanbook(?:-card)?\.json)$/;
/** What a RoBERTa has in place of a tokenizer.json. */
const BPE_FILES = ["vocab.json", "merges.txt"];

/** Of a folder's files, those that describe a model and its tokeniser. */
export function settingsFiles(names: readonly string[]): string[] {
  return names.filter(
    (name) => SETTINGS_FILE.test(name) || (BPE_FILES.includes(name) && !names.includes("tokenizer.json")),
  );
}

export function jsonFile(path: string, value: object): SourceFile {
  return memoryFile(path, `${JSON.stringify(value, null, 2)}\n`);
}

/** A Hugging Face model's files, by their names beneath the outermost folder that has a config.json. */
export class ModelFolder {
  readonly path: string;
  readonly files: Map<string, SourceFile>;

  constructor(files: readonly SourceFile[]) {
    const outermost = (paths: string[]): string | undefined =>
      paths.map(folderOf).sort((a, b) => a.length - b.length)[0];
    const paths = files.map(({ path }) => path);
    const root = outermost(paths.filter((path) => baseName(path) === "config.json")) ?? outermost(paths) ?? "";
    this.path = root.slice(0, -1);
    const own = files.filter(({ path }) => path.startsWith(root));
    this.files = new Map(own.map((file) => [file.path.slice(root.length), file]));
  }

  has(name: string): boolean {
    return this.files.has(name);
  }

  file(name: string): SourceFile {
    const file = this.files.get(name);
    if (!file) throw this.lacks(name);
    return file;
  }

  lacks(what: string, remedy = "Give the whole folder of a Hugging Face model."): InputError {
    return new InputError(`This model folder has no ${what}.`, remedy, { file: this.path });
  }

  async text(name: string): Promise<string> {
    return new TextDecoder().decode(await this.file(name).bytes());
  }

  async json<T>(name: string, schema: z.ZodType<T>): Promise<T> {
    const place = { file: this.file(name).path };
    const text = await this.text(name);
    let value: unknown;
    try {
      value = JSON.parse(text);
    } catch {
      throw new InputError("This is not JSON, or it is cut short.", COPY_AGAIN, place);
    }
    const result = schema.safeParse(value);
    if (result.success) return result.data;
    const field = result.error.issues[0].path.join(".") || "Its content";
    throw new InputError(`${field} is missing or is not what a model's ${name} holds.`, COPY_AGAIN, place);
  }
}
