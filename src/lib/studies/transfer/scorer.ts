import { distinct, getOrCreate, range } from "../../core/collections.ts";
import { InputError } from "../../core/errors.ts";
import type { Job, Results } from "../../core/jobs.ts";
import { counted, listed } from "../../core/wording.ts";
import { documentBootstrap, ResampledCounts, unitsOf } from "../../scoring/resampled.ts";
import { Bootstrap } from "../../stats/bootstrap.ts";
import type { ModelFamily } from "../portability/models.ts";
import { type Findings, notesOf, type Plan } from "../study.ts";
import type { LocalSite, TransferSetup } from "./setup.ts";
import type { RemoteSite } from "./sites.ts";
import { type SourceTrial, sourceTrials, trialJobs } from "./trials.ts";

/** A column of the matrix: the finished models of one kind on one site's test set, resampled together. */
export interface MatrixColumn {
  model: ModelFamily;
  target: LocalSite | RemoteSite;
  bootstrap: Bootstrap;
  /** How many of its patients, or documents without one, hold an entity. */
  units: number;
  /** By source. A remote site's have one label, which stands for all. */
  counts: Map<string, ResampledCounts>;
}

function resampling(site: LocalSite | RemoteSite, seed: number): Pick<MatrixColumn, "bootstrap" | "units"> {
  if ("test" in site) {
    const documents = site.test.value;
    const units = distinct(unitsOf(documents).filter((_, i) => documents[i].spans.length)).length;
    return { bootstrap: documentBootstrap(documents, seed), units };
  }
  const { counts } = site.counts;
  const units = counts.filter(([tp, , fn]) => tp + fn).length;
  return { bootstrap: new Bootstrap(range(counts.length).map(String), seed), units };
}

const placeIn = (site: RemoteSite, { fingerprint }: SourceTrial, results: Results): number =>
  site.counts.models.indexOf((fingerprint && results.get(fingerprint)) ?? "");

/** [test documents × labels × 3] */
function countsAt(target: LocalSite | RemoteSite, trial: SourceTrial, results: Results): Int32Array | undefined {
  if ("test" in target) {
    const test = trial.tests.find((each) => each.target === target);
    return test && results.get(test.counts)?.strict;
  }
  const place = trial.remote.includes(target) ? placeIn(target, trial, results) : -1;
  if (place < 0) return undefined;
  return Int32Array.from(target.counts.counts.flatMap((row) => row.slice(3 * place, 3 * place + 3)));
}

/** The draws are slow to make, and serve every partial result. */
const drawn = new WeakMap<TransferSetup, ReturnType<typeof resampling>[]>();

function columnsOf(setup: TransferSetup, results: Results): MatrixColumn[] {
  const resamplings = getOrCreate(drawn, setup, () => setup.sites.map((site) => resampling(site, setup.seed)));
  return setup.models.flatMap((model) =>
    setup.sites.map((target, i) => {
      const { bootstrap, units } = resamplings[i];
      const labels = "test" in target ? setup.labels.length : 1;
      const counts = sourceTrials(setup).flatMap((trial): [string, ResampledCounts][] => {
        const found = trial.model === model && countsAt(target, trial, results);
        if (!found) return [];
        return [[trial.source, new ResampledCounts(bootstrap, range(found.length / (3 * labels)), found, labels)]];
      });
      return { model, target, bootstrap, units, counts: new Map(counts) };
    }),
  );
}

/** Counts of other models than this run's never enter the matrix. It is an error if a site has no others. */
function checkModels(site: RemoteSite, trials: SourceTrial[], results: Results): string[] {
  const places = trials.filter(({ remote }) => remote.includes(site)).map((trial) => placeIn(site, trial, results));
  const [tested, matched] = [distinct(site.counts.models).length, distinct(places.filter((at) => at >= 0)).length];
  if (!matched) {
    throw new InputError(
      `The counts of ${site.name} are of other models than those that this run trains.`,
      "Run with the sites, label map, size and seed of the run that saved them, or send it this run's models.",
    );
  }
  return notesOf(
    matched < tested &&
      `Left out, as this run trained no such model: the counts of ${counted(tested - matched, "model")} from ${site.name}.`,
    places.includes(-1) && `${site.name} did not test every model of this run, so its column has gaps.`,
  );
}

/** Every exhibit asks for all the trials, so that each model is trained once. */
export function matrixPlan<F extends Findings>(
  setup: TransferSetup,
  reduce: (columns: MatrixColumn[], results: Results) => F,
  more: Job[] = [],
): Plan<F> {
  const trials = sourceTrials(setup);
  return {
    jobs: [...trials.flatMap(trialJobs), ...more],
    reduce(results) {
      const remote = results.complete ? setup.sites.filter((site) => "counts" in site) : [];
      const notes = remote.flatMap((site) => checkModels(site, trials, results));
      const findings = reduce(columnsOf(setup, results), results);
      return { ...findings, notes: [...findings.notes, ...notes] };
    },
    backend(results) {
      const neural = distinct(trials.flatMap(({ report }) => results.get(report)?.backend ?? []));
      return neural.length ? `WebAssembly SIMD; neural models on ${listed(neural)}` : undefined;
    },
  };
}
