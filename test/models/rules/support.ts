import { readFileSync } from "node:fs";
import { join } from "node:path";
import { memoryFile } from "../../../src/lib/corpus/source.ts";
import { readLexicon } from "../../../src/lib/models/rules/file.ts";
import { rulesTagger } from "../../../src/lib/models/rules/tagger.ts";
import { readModel } from "../../../src/lib/pipeline/model.ts";
import { ROOT } from "../../support/cli.ts";

const { folder } = await readModel([memoryFile("rules.model", readFileSync(join(ROOT, "build/default/rules.model")))]);
export const tagger = rulesTagger(await readLexicon(folder));

/** The text of "Seen by Dr. {NAME Voss}". */
export const plain = (marked) => marked.replace(/\{[A-Z]+ |\}/g, "");

/** The text with what the rules find in it marked in the same way. */
export function tagged(text) {
  return tagger
    .tag([{ text }])[0]
    .reduceRight(
      (rest, { start, end, label }) => `${rest.slice(0, start)}{${label} ${rest.slice(start, end)}}${rest.slice(end)}`,
      text,
    );
}
