import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe } from "vitest";
import { corporaFolder } from "../../src/platform/node/places.ts";

const corpora = corporaFolder();

/** A path among the public corpora, which are kept beside the checkout and are no part of it. */
export const corpusPath = (path) => join(corpora, path);

/** A suite that needs the public corpora, and says so when it has to skip. */
export function describeWithCorpora(name, suite) {
  if (existsSync(corpora)) return describe(name, suite);
  console.warn(`Skipping "${name}": ${corpora} is not there.`);
  return describe.skip(name, suite);
}
