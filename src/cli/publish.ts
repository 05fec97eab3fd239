// node build/cli/publish.js SITE: the step of the site's set-up that adds the encoders.
import { messageOf } from "../lib/core/errors.ts";
import { publishEncoders } from "../platform/node/site-encoders.ts";

try {
  await publishEncoders(process.argv[2], { wanted: process.env.SPANBOOK_ENCODERS });
} catch (error) {
  console.error(messageOf(error));
  process.exitCode = 1;
}
// A request that was given up on would keep the process waiting.
process.exit();
