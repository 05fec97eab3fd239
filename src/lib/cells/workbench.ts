import { hashOf } from "../core/hash.ts";
import { type Results, withAncestors } from "../core/jobs.ts";
import { sum } from "../core/math.ts";
import { resolveSettings, type Settings } from "../core/parameters.ts";
import type { Cache } from "../runtime/cache.ts";
import type { Pool, Progress } from "../runtime/pool.ts";
import { lacksWeights } from "../studies/encoders.ts";
import type { Plan, Setup, StudyInputs } from "../studies/study.ts";
import type { Cell, Notebook } from "./cell.ts";
import type { Exhibit } from "./exhibit.ts";

/** Which of the reader's inputs count: all, all but the corpora, or only the pretrained encoder. */
export type InputScope = "all" | "extras" | "encoder";

export interface CellRunOptions {
  scope?: InputScope;
  /** Another pool than the workbench's, and so another cache. */
  pool?: Pool;
  signal?: AbortSignal;
  /** `partial` reduces the results so far, which takes a moment. */
  onProgress?(progress: Progress, partial: () => Exhibit): void;
}

export function planKey({ jobs }: Plan): string {
  return hashOf(jobs.map(({ key }) => key));
}

/** Roughly how many seconds of one core each cell still needs, followed by that for all of them together. */
export function estimateCells(cells: readonly Cell[], setup: Setup, cache?: Cache): number[] {
  const jobs = cells.map((cell) => cell.plan(setup).jobs);
  return [...jobs, jobs.flat()].map((some) =>
    sum(withAncestors(some, ({ key }) => cache?.has(key) ?? false).map(({ seconds }) => seconds)),
  );
}

/** Runs a notebook's cells on some inputs. The page's worker and the command line each hold one. */
export class Workbench {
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
    return estimateCells(cells, await this.setup(settings), this.pool.cache);
  }

  /** Whether any job of these cells starts from a pretrained encoder whose weights are not at hand. */
  async needsEncoder(cells: readonly Cell[], settings: Settings, scope?: InputScope): Promise<boolean> {
    const setup = await this.setup(settings, scope);
    const jobs = withAncestors(cells.flatMap((cell) => cell.plan(setup).jobs));
    return jobs.some(({ inputs }) => Object.values(inputs).some(lacksWeights));
  }

  async run(cell: Cell, given: Settings, options: CellRunOptions = {}): Promise<Exhibit> {
    const { scope, pool = this.pool, signal, onProgress } = options;
    const started = performance.now();
    const settings = resolveSettings(this.notebook.study.parameters, given);
    const setup = await this.setup(settings, scope);
    const plan = cell.plan(setup);
    const known = {
      synthetic: setup.synthetic,
      settings,
      corpus: setup.corpusKey,
      key: planKey(plan),
      jobs: withAncestors(plan.jobs).length,
    };
    let jobsRun = 0;
    const exhibitOf = (results: Results): Exhibit => ({
      id: cell.id,
      findings: plan.reduce(results),
      caveats: setup.caveats,
      record: {
        ...known,
        jobsRun,
        seconds: Math.round((performance.now() - started) / 100) / 10,
        workers: pool.size,
        backend: plan.backend?.(results) ?? "WebAssembly SIMD",
      },
    });
    const results = await pool.run(plan.jobs, {
      signal,
      onProgress(progress, soFar) {
        jobsRun = progress.total;
        onProgress?.(progress, () => exhibitOf(soFar));
      },
    });
    return exhibitOf(results);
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
