import jStat from "jstat";
import { expect, it, vi } from "vitest";
import { settingsOf } from "../../src/lib/cells/cell.ts";
import { planKey } from "../../src/lib/cells/notebook-runner.ts";
import { NOTEBOOKS } from "../../src/lib/cells/notebooks.ts";
import { getOrCreate } from "../../src/lib/core/collections.ts";
import { hashOf } from "../../src/lib/core/hash.ts";
import { resolveSettings } from "../../src/lib/core/parameters.ts";
import { MemoryCache } from "../../src/lib/runtime/cache.ts";
import { ownSource } from "../../src/lib/studies/encoders.ts";
import { SIZES } from "../../src/lib/studies/portability/parameters.ts";
import { corpusOf, findingsOf, givenSplit, notes, SMALL } from "../studies/portability/support.ts";
import { tinyEncoder } from "../support/tiny-encoder.ts";
import { toyDocuments } from "../support/toy.ts";

// The generators are the real ones, but small: a study is prepared here once for each setting.
vi.mock("../../synthetic-data/radiology/index.ts", async (original) => {
  const real = await original();
  return {
    ...real,
    radiologyReports: (options) => real.radiologyReports({ ...options, fraction: 0.01 }),
    radiologyPool: (options) => real.radiologyPool({ ...options, reports: 10 }),
  };
});
vi.mock("../../synthetic-data/oncology/cohort.ts", async (original) => {
  const real = await original();
  return { ...real, labelledCohort: (site, seed) => real.labelledCohort(site, seed).slice(0, 10) };
});
// Findings are only compared with each other, for which a few replicates serve as well as a thousand.
vi.mock("../../src/lib/stats/bootstrap.ts", async (original) => {
  const real = await original();
  class Bootstrap extends real.Bootstrap {
    constructor(units, seed) {
      super(units, seed, 10);
    }
  }
  return { ...real, Bootstrap };
});
// Most settings leave Tukey's tests as they were, and each p-value is a slow integral.
const [{ cdf }, integrals] = [jStat.tukey, new Map()];
jStat.tukey.cdf = (...args) => getOrCreate(integrals, args.join(), () => cdf(...args));
const transformer = { ...SMALL.transformer, maskedLmPieces: 200, finePieces: { source: 200, target: 200 } };
Object.assign(SIZES.quick, SMALL, { pool: { A: 1, B: 1 }, divergences: [1, 2], transformer });

const SYNTHETIC = { corpora: {}, vectors: {} };
const vectors = async () => ({ words: ["the", "left"], dimensions: 1, values: Float32Array.of(1, -1) });
const reports = toyDocuments(1, 40, 2).map((each, i) => ({ ...each, type: `T${i % 2}`, patient: `${i % 13}` }));
/** More text than `quick` keeps, so that the seed decides how many reports are run. */
const long = reports.map((each, i) => ({ ...each, text: each.text.padEnd(i % 3 ? 2000 : 150_000) }));

/** Inputs on which every setting has something to act. The findings of the cells in `runs` are compared, and all keys. */
const CASES = {
  deid: [
    { inputs: { corpora: { corpus: corpusOf(reports) }, vectors: {} }, settings: { folds: "report" } },
    {
      inputs: { corpora: { corpus: corpusOf(reports) }, vectors: { vectors } },
      settings: { families: "WE,S" },
      only: ["fitTestWords"],
      runs: [],
    },
    { inputs: SYNTHETIC, runs: ["figure-1"] },
    { inputs: { corpora: { corpus: corpusOf(long) }, vectors: {} }, runs: ["figure-1"] },
  ],
  portability: [
    {
      inputs: {
        corpora: { source: corpusOf(notes("source", 20, givenSplit)), target: corpusOf(notes("target", 14)) },
        vectors: {},
        encoders: { encoder: ownSource(tinyEncoder()) },
      },
    },
    { inputs: SYNTHETIC, runs: ["figure-1", "divergence"] },
    { inputs: SYNTHETIC, settings: { curveModel: "bert-terms" }, only: ["mostPieces"], runs: [] },
    { inputs: { ...SYNTHETIC, vectors: { skipgram: vectors } }, only: ["fitTestWords"], runs: [] },
  ],
  transfer: [
    {
      inputs: { corpora: { A: corpusOf(notes("source")), B: corpusOf(notes("target")) }, vectors: {} },
      settings: { models: "bilstm" },
      runs: [],
    },
  ],
  registry: [
    {
      inputs: { corpora: { reports: corpusOf(reports) }, vectors: {}, registry: { records: [{ patient: "0" }] } },
      runs: [],
    },
  ],
};

function anotherValue({ members, choices, bounds }, value) {
  if (members) return members[0];
  if (choices) return Object.keys(choices).findLast((each) => each !== value);
  if (bounds) return value === bounds.min ? value + 1 : bounds.min;
  return !value;
}

it.each(Object.entries(NOTEBOOKS))(
  "in %s, a setting makes stale just the cells whose jobs or findings it changes",
  async (id, notebook) => {
    const { study, cells } = notebook;
    const names = Object.keys(study.parameters).filter((name) => name !== "preset");
    const changes = new Map(cells.map((cell) => [cell, new Set()]));
    const cache = new MemoryCache();
    for (const { inputs, settings: given, runs, only = names } of CASES[id]) {
      const settings = resolveSettings(study.parameters, given);
      const base = await study.prepare(inputs, settings);
      const before = new Map(cells.map((cell) => [cell, { plan: cell.plan(base), findings: undefined }]));
      for (const name of only) {
        const value = anotherValue(study.parameters[name], settings[name]);
        const setup = await study.prepare(inputs, { ...settings, [name]: value });
        for (const cell of cells.filter((each) => !changes.get(each).has(name))) {
          const [old, plan] = [before.get(cell), cell.plan(setup)];
          const isRun = runs?.includes(cell.id) ?? true;
          const findings = async () => {
            old.findings ??= await findingsOf(old.plan, cache);
            return old.findings;
          };
          const isChanged = async () => {
            if (planKey(plan) === planKey(old.plan))
              return isRun && hashOf(await findingsOf(plan, cache)) !== hashOf(await findings());
            // Every trial is counted under the lenient rule, but only some exhibits show those counts, or judge by them.
            if (name !== "lenient" || cell.id === "claims") return true;
            return isRun && (await findings()).rows.some(({ match }) => match === "lenient");
          };
          if (await isChanged()) changes.get(cell).add(name);
        }
      }
    }
    const byCell = (list) => Object.fromEntries(cells.map((cell) => [cell.id, list(cell)]));
    expect(byCell((cell) => settingsOf(notebook, cell))).toEqual(
      byCell((cell) => names.filter((name) => changes.get(cell).has(name))),
    );
    expect(names).toEqual(expect.arrayContaining(cells.flatMap(({ ignores = [] }) => ignores)));
  },
);
