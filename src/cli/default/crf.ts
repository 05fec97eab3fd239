// The set-up runs each file of this folder, to write one model of the default de-identifier to the path that it gives.
import { writeFileSync } from "node:fs";
import { trainDefaultCrf } from "../../lib/pipeline/default-crf.ts";
import { zipModel } from "../../lib/pipeline/model.ts";

writeFileSync(process.argv[2], (await zipModel(trainDefaultCrf())).bytes);
