import { expect, test } from "vitest";
import { range } from "../../src/lib/core/collections.ts";
import { resolveSettings } from "../../src/lib/core/parameters.ts";
import { foldTrials } from "../../src/lib/studies/deid/experiments.ts";
import { deidStudy } from "../../src/lib/studies/deid/setup.ts";
import { foundJob, hasTies } from "../../src/lib/studies/deid/ties.ts";
import { inlinePool } from "../support/inline-pool.ts";
import { annotated } from "../support/toy.ts";
import { corpusOf } from "./portability/support.ts";

test("other roundings move the entities of all like sentences at once, and only where taggings tie", async () => {
  const documents = range(40).map((i) => annotated(`${i}`, `age is [AGE ${20 + i} years] today`));
  const settings = resolveSettings(deidStudy.parameters, { preset: "paper" });
  const setup = await deidStudy.prepare({ corpora: { corpus: corpusOf(documents) }, vectors: {} }, settings);
  const [bySentence, byWord] = ["SP", "PS"].map((model) => foundJob(foldTrials(setup, setup.all, model)[0]));
  const results = await inlinePool().run([bySentence, byWord]);
  // O O B I O and O B I O O have the same tags and transitions, and only the first is right.
  const found = [...results.get(bySentence)];
  expect(new Set(found)).toEqual(new Set([0, 1]));
  expect(found).toEqual(range(8).flatMap(() => found.slice(0, found.length / 8)));
  expect([bySentence, byWord].map((job) => hasTies(results.get(job)))).toEqual([true, false]);
});
