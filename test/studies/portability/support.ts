import { range } from "../../../src/lib/core/collections.ts";
import { resolveSettings } from "../../../src/lib/core/parameters.ts";
import { Random } from "../../../src/lib/core/random.ts";
import { ownSource } from "../../../src/lib/studies/encoders.ts";
import { PORTABILITY_PARAMETERS, SIZES } from "../../../src/lib/studies/portability/parameters.ts";
import { prepare } from "../../../src/lib/studies/portability/setup.ts";
import { inlinePool } from "../../support/inline-pool.ts";
import { tinyEncoder } from "../../support/tiny-encoder.ts";
import { annotated } from "../../support/toy.ts";

const WORDS = {
  source: { side: ["left", "right"], site: ["upper quadrant", "apex", "tail"], verb: ["shows", "has"] },
  target: { side: ["left", "Rt", "Lt"], site: ["apex", "lower pole", "areola"], verb: ["has", "contains"] },
};

/** Short notes in one site's words. `more` gives a document's other fields by its number. */
export function notes(role, count = 20, more = (_) => ({})) {
  const random = new Random(role);
  const { side, site, verb } = WORDS[role];
  return range(count).map((i) => {
    const finding = `The [SIDE ${random.pick(side)}] breast ${random.pick(verb)} a mass in the [SITE ${random.pick(site)}].`;
    return annotated(`${role}-${i}`, `${finding} She left at ${i} for the ${role}.`, more(i));
  });
}

export const corpusOf = (documents, unlabelled = []) => ({ format: "test", documents, unlabelled, warnings: [] });
export const givenSplit = (i) => ({ split: i < 12 ? "train" : i < 15 ? "dev" : "test" });

const transformer = {
  ...SIZES.quick.transformer,
  radiologyReports: 20,
  maskedLmPieces: 1500,
  finePieces: { source: 3000, target: 2000 },
  devPieces: 500,
};
export const SMALL = { ...SIZES.quick, runs: 2, vectorClusters: 4, maxEpochs: 1, transformer };

export function setupOf(source, target, settings = {}, sizes = {}, vectors = {}, extras = {}) {
  const corpora = Object.fromEntries(
    Object.entries({ source, target }).map(([role, given]) => [role, Array.isArray(given) ? corpusOf(given) : given]),
  );
  return prepare(
    { corpora, vectors, encoders: { encoder: ownSource(tinyEncoder()) }, ...extras },
    resolveSettings(PORTABILITY_PARAMETERS, settings),
    { ...SMALL, ...sizes },
  );
}

export async function runJobs(jobs, cache = undefined) {
  const pool = inlinePool(1, undefined, cache);
  try {
    return await pool.run(jobs);
  } finally {
    pool.close();
  }
}

export async function findingsOf(plan, cache = undefined) {
  return plan.reduce(await runJobs(plan.jobs, cache));
}
