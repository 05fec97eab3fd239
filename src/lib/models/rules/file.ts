import { z } from "zod";
import type { SourceFile } from "../../corpus/source.ts";
import { Lexicon, type PackedLexicon } from "../../features/lexicons/word-classes.ts";
import { damagedModel, modelFiles, newerModel, readModelFile } from "../file.ts";
import type { ModelFolder } from "../folder.ts";

const VERSION = 1;

const Packed = z
  .object({ words: z.string().startsWith("0"), classes: z.instanceof(Int32Array) })
  .refine(({ words, classes }) => words.length - words.replace(/\d/g, "").length === classes.length);

/** The rules are code, so their files hold only the lexicon. */
export function rulesFiles({ words, classes }: PackedLexicon): SourceFile[] {
  return modelFiles({ kind: "rules", version: VERSION, content: { words }, arrays: { classes } });
}

export async function readPackedLexicon(folder: ModelFolder): Promise<PackedLexicon> {
  const { version, content, arrays } = await readModelFile(folder);
  if (version > VERSION) throw newerModel(folder.path);
  const { data } = Packed.safeParse({ ...(content as object), ...arrays });
  if (!data) throw damagedModel(folder.path);
  return data;
}

export async function readLexicon(folder: ModelFolder): Promise<Lexicon> {
  return new Lexicon(await readPackedLexicon(folder));
}
