// node PROGRAM OUT RULES: trains the default de-identifier's CRF, with the word lists of its rules.
import { readFileSync, writeFileSync } from "node:fs";
import { unzipSync } from "fflate";
import { memoryFile } from "../../lib/corpus/source.ts";
import { ModelFolder } from "../../lib/models/folder.ts";
import { readPackedLexicon } from "../../lib/models/rules/file.ts";
import { trainDefaultCrf } from "../../lib/pipeline/default-crf.ts";
import { zipModel } from "../../lib/pipeline/model.ts";

const [out, rules] = process.argv.slice(2);
// `readModel` would bring in every kind of model, and a change to any of them would then train this one again.
const files = Object.entries(unzipSync(readFileSync(rules))).map(([path, bytes]) => memoryFile(path, bytes));
const lexicon = await readPackedLexicon(new ModelFolder(files));
writeFileSync(out, (await zipModel(trainDefaultCrf(lexicon))).bytes);
