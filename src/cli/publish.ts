// node build/cli/publish.js SITE: the step of the site's set-up that adds the encoders and the public data sets.
import { messageOf } from "../lib/core/errors.ts";
import { publishDatasets } from "../platform/node/site-datasets.ts";
import { publishEncoders } from "../platform/node/site-encoders.ts";

try {
  await Promise.all([
    publishEncoders(process.argv[2], { wanted: process.env.SPANBOOK_ENCODERS }),
    publishDatasets(process.argv[2], process.env.SPANBOOK_DATASETS || undefined),
  ]);
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
// A request that was given up on would keep the process waiting.
process.exit();
