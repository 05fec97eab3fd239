import { isInputError } from "../../core/errors.ts";
import { type Job, withAncestors } from "../../core/jobs.ts";
import { sum } from "../../core/math.ts";
import { lackWeights } from "../../studies/encoders.ts";
import type { Setup } from "../../studies/study.ts";
import { findCell, type Notebook } from "../cell.ts";
import type { Exhibit } from "../exhibit.ts";
import { type CellRunOptions, type InputScope, type NotebookRunner, planKey } from "../notebook-runner.ts";
import { spotOf } from "./spot.ts";
import { judge, otherCorpus, type Verification } from "./verdict.ts";

/** What it would take to compute an exhibit again. Times are seconds on the runner's device, with nothing cached. */
export interface Prospect {
  /** The answer, if the corpus is not the record's and so there is nothing to compute. */
  refusal?: Verification;
  hasOtherJobs: boolean;
  needsEncoder: boolean;
  seconds: number;
  /** Offered where it saves at least a third of the work. */
  spot?: { name: string; seconds: number };
}

interface Planned {
  scope: InputScope;
  setup: Setup;
  key: string;
  wanted: Job[];
  /** Those and their ancestors. */
  jobs: Job[];
}

const secondsOf = (jobs: Job[]): number => sum(jobs.map(({ seconds }) => seconds));

/** Computes exhibits again with the settings of their records. Of a record it uses those settings and nothing else. */
export class Verifier {
  private readonly notebook: Notebook;
  private readonly runner: NotebookRunner;

  constructor(notebook: Notebook, runner: NotebookRunner) {
    this.notebook = notebook;
    this.runner = runner;
  }

  /** With no `scope`, a record of synthetic data is planned without the reader's files. */
  async prospect(exhibit: Exhibit, scope?: InputScope): Promise<Prospect> {
    const planned = await this.plan(exhibit, scope);
    return {
      refusal: refusalOf(exhibit, planned.setup),
      hasOtherJobs: planned.key !== exhibit.record.key,
      needsEncoder: lackWeights(planned.jobs),
      seconds: this.runner.secondsAnew(planned.wanted),
    };
  }

  /** The same, with the spot check that can be offered. */
  async prospectWithSpot(exhibit: Exhibit): Promise<Prospect> {
    const prospect = await this.prospect(exhibit);
    const spot = spotOf(this.notebook.study.id, exhibit);
    if (!spot || prospect.refusal || prospect.hasOtherJobs) return prospect;
    const whole = await this.plan(exhibit);
    if (secondsOf(whole.jobs) < 1) return prospect;
    const setup = await this.runner.setup({ ...exhibit.record.settings, ...spot.settings }, whole.scope);
    const wanted = findCell(this.notebook, exhibit.id).plan(setup).jobs;
    const jobs = withAncestors(wanted);
    const keys = new Set(whole.jobs.map(({ key }) => key));
    const isPart = jobs.length > 0 && jobs.every(({ key }) => keys.has(key));
    return isPart && secondsOf(jobs) < (2 / 3) * secondsOf(whole.jobs)
      ? { ...prospect, spot: { name: spot.name, seconds: this.runner.secondsAnew(wanted) } }
      : prospect;
  }

  async verify(exhibit: Exhibit, isSpot: boolean, options: CellRunOptions = {}): Promise<Verification> {
    const { scope, setup } = await this.plan(exhibit);
    const refusal = refusalOf(exhibit, setup);
    if (refusal) return refusal;
    const spot = isSpot ? spotOf(this.notebook.study.id, exhibit) : undefined;
    const settings = { ...exhibit.record.settings, ...spot?.settings };
    const computed = await this.runner.run(findCell(this.notebook, exhibit.id), settings, { ...options, scope });
    return judge(exhibit, computed, spot);
  }

  /** Prefers the inputs that give the record's jobs. */
  private async plan({ id, record }: Exhibit, given?: InputScope): Promise<Planned> {
    const planIn = async (scope: InputScope): Promise<Planned> => {
      const setup = await this.runner.setup(record.settings, scope);
      const plan = findCell(this.notebook, id).plan(setup);
      return { scope, setup, key: planKey(plan), wanted: plan.jobs, jobs: withAncestors(plan.jobs) };
    };
    if (given || !record.synthetic) return planIn(given ?? "all");
    const bare = await planIn("encoder");
    if (bare.key === record.key) return bare;
    // A vector file that has no word of the synthetic corpus cannot be what the record was made with.
    const withExtras = await planIn("extras").catch((error) => (isInputError(error) ? bare : Promise.reject(error)));
    return withExtras.key === record.key ? withExtras : bare;
  }
}

function refusalOf(exhibit: Exhibit, { corpusKey, synthetic }: Setup): Verification | undefined {
  const { record, publicCorpus } = exhibit;
  if (corpusKey === record.corpus) return undefined;
  const reasons = record.synthetic
    ? ["The record is of synthetic data, so forget your files first.", "This release generates other synthetic data."]
    : [
        "The files, the label map and the choice of patients, types and splits must all be the same.",
        `The record was made on ${publicCorpus ?? "a corpus of its author's"}, which has to be given first.`,
      ];
  return otherCorpus(exhibit, corpusKey, reasons[Number(synthetic)]);
}

/** What a record's author ran. Exhibits that came with the site count only in a record that has no others. */
export function ownExhibits(exhibits: Exhibit[]): Exhibit[] {
  const own = exhibits.filter(({ precomputed }) => !precomputed);
  return own.length ? own : exhibits;
}
