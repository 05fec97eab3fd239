import { hashOf } from "../core/hash.ts";
import { finished, type Job, type Results, withAncestors } from "../core/jobs.ts";
import { sum } from "../core/math.ts";
import { resolveSettings, type Settings } from "../core/parameters.ts";
import { VERSION } from "../core/version.ts";
import { type ComputeResources, forecast } from "../runtime/forecast.ts";
import type { Pool, Progress, RunOptions } from "../runtime/pool.ts";
import { lackWeights } from "../studies/encoders.ts";
import type { Plan, Setup, Study, StudyInputs } from "../studies/study.ts";
import type { Cell, Notebook } from "./cell.ts";
import { dataNames } from "./evidence.ts";
import type { Exhibit, RunRecord } from "./exhibit.ts";

/** Which of the reader's inputs count: all, all but the corpora, or only the pretrained encoder. */
export type InputScope = "all" | "extras" | "encoder";

export interface CellRunOptions {
  scope?: InputScope;
  /** Another pool than the runner's, and so another cache. */
  pool?: Pool;
  signal?: AbortSignal;
  /** `partial` reduces the results so far, which takes a moment. */
  onProgress?(progress: Progress, partial: () => Exhibit): void;
}

export function planKey({ jobs }: Plan): string {
  return hashOf(jobs.map(({ key }) => key));
}

/** To turn an exhibit's results into rows and draw them. */
const reducingSeconds = (jobs: readonly Job[]): number => 0.1 + 0.003 * jobs.length;

/** The seconds that some exhibits would take, one after another, from their jobs to their drawings. */
export function secondsFor(exhibits: readonly Job[][], resources: ComputeResources): number {
  return forecast(exhibits, resources) + resources.device.slowness * sum(exhibits.map(reducingSeconds));
}

/** The seconds until each cell would be done, followed by those for all of them. */
export function estimateCells(cells: readonly Cell[], setup: Setup, resources: ComputeResources): number[] {
  const jobs = cells.map((cell) => cell.plan(setup).jobs);
  return [...jobs.map((own) => secondsFor([own], resources)), secondsFor(jobs, resources)];
}

/** `effort` is asked for once the results are reduced, which is part of it. */
export function exhibitOf(
  { generator }: Study,
  { id, setup, settings, plan }: { id: string; setup: Setup; settings: Settings; plan: Plan },
  results: Results,
  effort: () => Pick<RunRecord, "jobsRun" | "seconds" | "workers">,
): Exhibit {
  const findings = plan.reduce(results);
  const { jobsRun, seconds, workers } = effort();
  return {
    id,
    findings,
    caveats: setup.caveats,
    record: {
      spanbook: VERSION,
      synthetic: setup.synthetic,
      ...(setup.synthetic && { generator: generator?.version }),
      settings,
      corpus: setup.corpusKey,
      key: planKey(plan),
      jobs: withAncestors(plan.jobs).length,
      jobsRun,
      seconds: Math.round(10 * seconds) / 10,
      workers,
      backend: plan.backend?.(results) ?? "WebAssembly SIMD",
    },
  };
}

/** Runs a notebook's cells on some inputs. The page's worker and the command line each hold one. */
export class NotebookRunner {
  private readonly notebook: Notebook;
  private readonly pool: Pool;
  private inputs: StudyInputs = { corpora: {}, vectors: {} };
  private prepared?: { key: string; setup: Promise<Setup> };

  constructor(notebook: Notebook, pool: Pool) {
    this.notebook = notebook;
    this.pool = pool;
  }

  use(inputs: StudyInputs): void {
    this.inputs = inputs;
    this.prepared = undefined;
  }

  setup(given: Settings, scope: InputScope = "all"): Promise<Setup> {
    const { study } = this.notebook;
    const settings = resolveSettings(study.parameters, given);
    const inputs = this.inputsIn(scope);
    const key = hashOf([Object.entries(settings).filter(([name]) => !study.parameters[name].display), rolesOf(inputs)]);
    if (this.prepared?.key !== key) this.prepared = { key, setup: study.prepare(inputs, settings) };
    return this.prepared.setup;
  }

  async estimate(cells: readonly Cell[], settings: Settings): Promise<number[]> {
    return estimateCells(cells, await this.setup(settings), this.pool);
  }

  /** The seconds that an exhibit with these jobs would take if nothing were at hand. */
  secondsAnew(jobs: Job[]): number {
    return secondsFor([jobs], { device: this.pool.device });
  }

  async needsEncoder(cells: readonly Cell[], settings: Settings, scope?: InputScope): Promise<boolean> {
    const setup = await this.setup(settings, scope);
    const jobs = withAncestors(cells.flatMap((cell) => cell.plan(setup).jobs));
    return lackWeights(jobs);
  }

  async run(cell: Cell, given: Settings, options: CellRunOptions = {}): Promise<Exhibit> {
    const { scope = "all", pool = this.pool, signal, onProgress } = options;
    const started = performance.now();
    const settings = resolveSettings(this.notebook.study.parameters, given);
    const setup = await this.setup(settings, scope);
    const plan = cell.plan(setup);
    let jobsRun = 0;
    const names = dataNames(this.notebook.evidence, this.inputsIn(scope).corpora);
    const reduce = (results: Results): Exhibit => ({
      ...exhibitOf(this.notebook.study, { id: cell.id, setup, settings, plan }, results, () => ({
        jobsRun,
        seconds: (performance.now() - started) / 1000,
        workers: pool.size,
      })),
      ...names,
    });
    const reducing = pool.device.slowness * reducingSeconds(plan.jobs);
    const results = await pool.run(plan.jobs, {
      signal,
      onProgress(progress, soFar) {
        jobsRun = progress.total;
        onProgress?.({ ...progress, left: progress.left + reducing }, () => reduce(soFar));
      },
    });
    return reduce(results);
  }

  /** The first exhibit's jobs run too, as they would otherwise train the same models again. */
  async modelFiles(settings: Settings, options: RunOptions): Promise<[name: string, bytes: Uint8Array][]> {
    const setup = await this.setup(settings);
    const files = [...(this.notebook.modelFiles?.(setup) ?? [])];
    const jobs = [...this.notebook.cells[0].plan(setup).jobs, ...files.map(([, job]) => job)];
    const results = await this.pool.run(jobs, options);
    return files.map(([name, job]) => [name, finished(results, job)]);
  }

  private inputsIn(scope: InputScope): StudyInputs {
    if (scope === "all") return this.inputs;
    if (scope === "extras") return { ...this.inputs, corpora: {} };
    const role = this.notebook.study.encoders?.[0].id;
    return { corpora: {}, vectors: {}, encoders: role ? { [role]: this.inputs.encoders?.[role] } : {} };
  }
}

function rolesOf({ corpora, vectors, encoders, terms }: StudyInputs): string[] {
  return Object.entries({ ...corpora, ...vectors, ...encoders, terms }).flatMap(([role, given]) => (given ? role : []));
}
