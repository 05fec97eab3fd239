import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { describe } from "vitest";

const corpora = fileURLToPath(new URL("../../../shared/corpora/", import.meta.url));

/** A path among the public corpora, which are kept beside the checkout and are no part of it. */
export const corpusPath = (path) => corpora + path;

/** A suite that needs the public corpora, and says so when it has to skip. */
export function describeWithCorpora(name, suite) {
  if (existsSync(corpora)) return describe(name, suite);
  console.warn(`Skipping "${name}": ../shared/corpora is not there.`);
  return describe.skip(name, suite);
}
