// node PROGRAM OUT: trains the ready-made oncology tagger.
import { writeFileSync } from "node:fs";
import { zipModel } from "../../lib/pipeline/model.ts";
import { trainOncologyTagger } from "../../lib/pipeline/oncology-tagger.ts";

writeFileSync(process.argv[2], (await zipModel(trainOncologyTagger())).bytes);
