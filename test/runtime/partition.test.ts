import { expect, it } from "vitest";
import { portabilityNotebook } from "../../src/lib/cells/portability/notebook.ts";
import { distinct, range } from "../../src/lib/core/collections.ts";
import { job, withAncestors } from "../../src/lib/core/jobs.ts";
import { sum } from "../../src/lib/core/math.ts";
import { partition } from "../../src/lib/runtime/partition.ts";
import { notes, setupOf } from "../studies/portability/support.ts";

const make = (title, seconds, inputs = {}) => job({ name: "any", version: [1] }, title, inputs, { title, seconds });
const costOf = (share) => sum(withAncestors(share).map(({ seconds }) => seconds));
const keysOf = (jobs) => jobs.map(({ key }) => key).sort();

it("balances cost, and not the number of jobs", () => {
  const jobs = [...range(12).map((i) => make(`small ${i}`, 1)), make("large", 6)];
  expect(partition(jobs, 3).map(costOf)).toEqual([6, 6, 6]);
});

it("keeps the users of a costly ancestor together, until repeating it is quicker", () => {
  const lexicons = [make("one lexicon", 10), make("another", 10)];
  const jobs = range(16).map((i) => make(`fold ${i}`, 2, { lexicon: lexicons[i % 2] }));
  expect(partition(jobs, 2).map(costOf)).toEqual([26, 26]);
  expect(partition(jobs, 4).map(costOf)).toEqual([18, 18, 18, 18]);
});

it("leaves shares empty when there are more of them than jobs", () => {
  expect(partition([make("a", 1), make("b", 1)], 4).map(({ length }) => length)).toEqual([1, 1, 0, 0]);
  expect(partition([], 2)).toEqual([[], []]);
});

it.each([3, 200])("gives each of a study's jobs to one of %i shares, and trains no model twice", async (count) => {
  const setup = await setupOf(notes("source"), notes("target"));
  const jobs = portabilityNotebook.cells.flatMap((cell) => cell.plan(setup).jobs);
  const shares = partition(jobs, count);
  expect(keysOf(shares.flat())).toEqual(distinct(keysOf(jobs)));
  const trained = (some) => withAncestors(some).filter(({ stage }) => /\/(crf|bilstm|fine-tune)$/.test(stage));
  expect(trained(jobs).length).toBeGreaterThan(30);
  expect(keysOf(shares.flatMap(trained))).toEqual(keysOf(trained(jobs)));
  expect(shares.flat().filter(({ transient }) => transient)).toEqual([]);
});
