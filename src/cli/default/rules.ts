import { writeFileSync } from "node:fs";
import { ModelFolder } from "../../lib/models/folder.ts";
import { deriveLexicon } from "../../lib/models/rules/derive.ts";
import { rulesFiles } from "../../lib/models/rules/file.ts";
import { rules } from "../../lib/models/rules/kind.ts";
import { BLANK_CARD } from "../../lib/pipeline/card.ts";
import { zipModel } from "../../lib/pipeline/model.ts";
import { wordLists } from "../../platform/node/word-lists.ts";

const folder = new ModelFolder(rulesFiles(deriveLexicon(wordLists())));
const card = { ...BLANK_CARD, listsAllTexts: true };
writeFileSync(process.argv[2], (await zipModel({ kind: rules, folder, card })).bytes);
