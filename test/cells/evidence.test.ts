import { expect, it } from "vitest";
import { deidNotebook } from "../../src/lib/cells/deid/notebook.ts";
import { dataNames, dataNotes } from "../../src/lib/cells/evidence.ts";
import { portabilityNotebook } from "../../src/lib/cells/portability/notebook.ts";
import { modelJobs, packResults, unpackResults } from "../../src/lib/cells/stored-predictions.ts";
import { countStage } from "../../src/lib/studies/deid/stages.ts";
import { toyDocuments } from "../support/toy.ts";
import { behind, benchOn, corpusOf } from "./drill/support.ts";

const { evidence } = portabilityNotebook;
const named = (source, target) => dataNames(evidence, { source: { dataset: source }, target: { dataset: target } });

it("names data sets in their roles, and credits them even beside a reader's files", () => {
  expect(named("ncbi-disease", "bc5cdr").publicCorpus).toBe("NCBI-disease to BC5CDR");
  expect(named("bc5cdr", "ncbi-disease/test").publicCorpus).toBe("BC5CDR and NCBI-disease (test)");
  expect([named("bc5cdr", undefined), named(undefined, undefined)]).toEqual([{ datasets: ["bc5cdr"] }, {}]);
  const notes = (names) => dataNotes(evidence, { record: { synthetic: false }, ...names });
  expect(notes(named("bc5cdr", undefined))).toEqual([expect.stringMatching(/^Credit for BC5CDR: .*Li et al/)]);
  expect(notes(named("synthetic-oncology-a", undefined))).toEqual([expect.stringMatching(/^Synthetic data/)]);
  expect(notes({ datasets: ["of-a-later-release"] })).toEqual([]);
});

it("gives the counts behind a number from packed predictions, with no model trained", async () => {
  const inputs = { corpora: { corpus: corpusOf(toyDocuments(1, 20, 2)) } };
  const settings = { families: "PS,WS" };
  const first = benchOn(deidNotebook, inputs);
  const exhibit = await first.run("ablation", settings);
  const { subjects } = deidNotebook.cells.find(({ id }) => id === "ablation");
  const jobs = modelJobs(subjects(await first.runner.setup(settings), exhibit.findings));
  expect(jobs.map(({ stage }) => stage)).toEqual(Array(3 * 5).fill("deid/fold"));
  const results = Object.fromEntries(jobs.map(({ key }) => [key, first.pool.cache.get(key).value]));
  const unpacked = unpackResults(packResults(results));
  expect(unpacked).toEqual(results);

  const second = benchOn(deidNotebook, inputs, [countStage]);
  for (const [key, value] of Object.entries(unpacked)) second.pool.cache.set(key, { value }, false);
  expect((await behind(second.drill, exhibit, 0)).counts).toEqual((await behind(first.drill, exhibit, 0)).counts);
});
