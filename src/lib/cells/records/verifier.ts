import { isInputError } from "../../core/errors.ts";
import { type Job, withAncestors } from "../../core/jobs.ts";
import { lackWeights } from "../../studies/encoders.ts";
import { findCell, type Notebook, type SpotCheck } from "../cell.ts";
import { type Exhibit, listsOf } from "../exhibit.ts";
import { type CellRunOptions, type InputScope, type NotebookRunner, planKey } from "../notebook-runner.ts";
import { judge, otherCorpus, type Verification } from "./verdict.ts";

/** What it would take to compute an exhibit again. Times are seconds on the runner's device, with nothing cached. */
export interface Prospect {
  /** The answer, if the corpus is not the record's and so there is nothing to compute. */
  refusal?: Verification;
  hasOtherJobs: boolean;
  needsEncoder: boolean;
  seconds: number;
  /** Offered where it saves at least a third of the time. */
  spot?: { name: string; seconds: number };
}

interface Planned extends Pick<Prospect, "refusal" | "hasOtherJobs"> {
  scope: InputScope;
  jobs: Job[];
}

/** Nothing unless the exhibit has rows that the study's spot check covers. */
export function spotOf(notebook: Notebook, { record, findings }: Exhibit): SpotCheck | undefined {
  const spot = notebook.spotCheck?.(record);
  return spot && listsOf(findings).some(([, rows]) => rows.some(spot.covers)) ? spot : undefined;
}

/** Computes exhibits again with the settings of their records. Of a record it uses those settings and nothing else. */
export class Verifier {
  private readonly notebook: Notebook;
  private readonly runner: NotebookRunner;

  constructor(notebook: Notebook, runner: NotebookRunner) {
    this.notebook = notebook;
    this.runner = runner;
  }

  async prospect(exhibit: Exhibit, withSpot: boolean): Promise<Prospect> {
    const { scope, jobs, ...known } = await this.bestPlan(exhibit);
    const all = withAncestors(jobs);
    const prospect = { ...known, needsEncoder: lackWeights(all), seconds: this.runner.secondsAnew(jobs) };
    const spot = withSpot && !known.hasOtherJobs && spotOf(this.notebook, exhibit);
    if (!spot) return prospect;
    const part = (await this.plan(exhibit, scope, spot)).jobs;
    const [keys, seconds] = [new Set(all.map(({ key }) => key)), this.runner.secondsAnew(part)];
    const isPart = part.length > 0 && part.every(({ key }) => keys.has(key));
    return isPart && seconds < (2 / 3) * prospect.seconds
      ? { ...prospect, spot: { name: spot.name, seconds } }
      : prospect;
  }

  async verify(exhibit: Exhibit, isSpot: boolean, options: CellRunOptions = {}): Promise<Verification> {
    const { scope, refusal } = await this.bestPlan(exhibit);
    if (refusal) return refusal;
    const spot = isSpot ? spotOf(this.notebook, exhibit) : undefined;
    const settings = { ...exhibit.record.settings, ...spot?.settings };
    const computed = await this.runner.run(findCell(this.notebook, exhibit.id), settings, { ...options, scope });
    return judge(this.notebook, exhibit, computed, spot);
  }

  async plan(exhibit: Exhibit, scope: InputScope, spot?: SpotCheck): Promise<Planned> {
    const { id, record } = exhibit;
    const setup = await this.runner.setup({ ...record.settings, ...spot?.settings }, scope);
    const plan = findCell(this.notebook, id).plan(setup);
    const refusal = setup.corpusKey === record.corpus ? undefined : otherCorpus(this.notebook, exhibit, setup);
    return { scope, refusal, jobs: plan.jobs, hasOtherJobs: planKey(plan) !== record.key };
  }

  /** A record of synthetic data is planned without the reader's files, unless their extras give its jobs. */
  private async bestPlan(exhibit: Exhibit): Promise<Planned> {
    if (!exhibit.record.synthetic) return this.plan(exhibit, "all");
    const bare = await this.plan(exhibit, "encoder");
    if (!bare.hasOtherJobs) return bare;
    // A vector file that has no word of the synthetic corpus cannot be what the record was made with.
    const other = await this.plan(exhibit, "extras").catch((error) =>
      isInputError(error) ? bare : Promise.reject(error),
    );
    return other.hasOtherJobs ? bare : other;
  }
}

/** What a record's author ran. Exhibits that came with the site count only in a record that has no others. */
export function ownExhibits(exhibits: Exhibit[]): Exhibit[] {
  const own = exhibits.filter(({ precomputed }) => !precomputed);
  return own.length ? own : exhibits;
}
