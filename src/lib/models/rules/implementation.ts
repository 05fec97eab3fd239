import type { ModelFolder } from "../folder.ts";
import { type Tagger, taggerOf } from "../tagger.ts";
import { readLexicon } from "./file.ts";
import { rulesTagger } from "./tagger.ts";

export async function tagger(folder: ModelFolder): Promise<Tagger> {
  return { ...taggerOf(rulesTagger(await readLexicon(folder))), runsOn: "Spanbook's own rules" };
}
