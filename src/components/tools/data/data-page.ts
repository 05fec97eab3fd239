import { signal } from "@preact/signals";
import { proxy } from "comlink";
import { InputError } from "../../../lib/core/errors.ts";
import { percent } from "../../../lib/core/wording.ts";
import type { Progress } from "../../../lib/runtime/pool.ts";
import type { Analysis, AnalysisReport, DataService } from "../../../lib/tools/data/data-service.ts";
import { REVIEW_PARAMETERS } from "../../../lib/tools/data/parameters.ts";
import { type DataRole, SYSTEMS } from "../../../lib/tools/data/roles.ts";
import { Connection } from "../../connection.ts";
import { keepInputs } from "../../privacy/parts.ts";
import { warnWhile } from "../../privacy/unsaved.ts";
import { CorpusInput } from "../../shared/corpus/corpus-input.ts";
import { isPrivate } from "../../shared/corpus/datasets.ts";
import { Form } from "../../shared/form.ts";
import { Run, type RunContext } from "../../shared/run.ts";
import { openStepsWhen } from "../steps.ts";

/** A system's output is read against the texts of other roles, so it needs them, and goes when their files change. */
const NEEDS = new Map<DataRole, DataRole[]>([
  ["corpus", []],
  ["second", []],
  ["training", []],
  ["donor", []],
  ...[...SYSTEMS.keys()].map((role): [DataRole, DataRole[]] => [role, ["corpus"]]),
  ["permuted", ["corpus", "donor"]],
]);

const [SITE, SECOND] = ["synthetic-oncology-a", "synthetic-oncology-a/second-annotator"];
const EXAMPLES: Record<Analysis, Partial<Record<DataRole, string>>> = {
  agreement: { corpus: SITE, second: SECOND },
  review: { corpus: SITE, system: SECOND, donor: "synthetic-oncology-b" },
};

/** The state of one of the page's two analyses. */
class AnalysisState {
  readonly run = new Run();
  readonly report = signal<AnalysisReport>();
  readonly isStale = signal(false);

  get isCurrent(): boolean {
    return this.report.value !== undefined && !this.isStale.value;
  }

  outdate(): void {
    this.run.stop();
    this.run.clear();
    this.isStale.value = true;
  }
}

/** What /data/ holds and does. The corpora themselves are in its worker. */
export class DataPage {
  readonly form = new Form(REVIEW_PARAMETERS);
  readonly connection: Connection<DataService>;
  readonly inputs = {} as Record<DataRole, CorpusInput>;
  readonly analyses = { agreement: new AnalysisState(), review: new AnalysisState() };
  /** Changes to the inputs outdate an analysis, so its example is loaded by a run of its own. */
  readonly examples = { agreement: new Run(), review: new Run() };

  constructor(worker?: string) {
    this.connection = new Connection(worker, { open: (service) => service.use(this.form.values) });
    for (const role of NEEDS.keys()) {
      this.inputs[role] = new CorpusInput(role, this.connection, (isReplaced) => this.changed(role, isReplaced));
    }
  }

  /** What needs a browser. */
  start(): void {
    const { connection, form } = this;
    form.entered.subscribe(() => {
      this.analyses.review.outdate();
      // A worker that starts later gets the settings then.
      if (connection.isOpen) connection.call((service) => service.use(form.values)).catch(() => undefined);
    });
    keepInputs(connection, { read: () => form.toKept(""), restore: (kept) => form.restore(kept, "") });
    openStepsWhen({ compare: () => this.inputs.second.isLoaded, score: () => this.inputs.system.isLoaded });
    const analyses = Object.values(this.analyses);
    warnWhile(() => analyses.some(({ run, isCurrent }) => run.isRunning || (isCurrent && this.hasOwnFiles)));
  }

  canLoad(role: DataRole): boolean {
    return !NEEDS.get(role)?.some((need) => !this.inputs[need].isLoaded);
  }

  analyse(analysis: Analysis): void {
    const { run, report, isStale } = this.analyses[analysis];
    this.examples[analysis].clear();
    run.start(async (context) => {
      context.onProgress({ status: "Pairing the documents…" });
      const computed = await this.compute(analysis, context);
      context.signal.throwIfAborted();
      report.value = computed;
      isStale.value = false;
    });
  }

  showExample(analysis: Analysis): void {
    this.examples[analysis].start(async ({ signal, onProgress }) => {
      if (this.hasOwnFiles) throw new InputError("The example would replace your files.", "Forget them first.");
      onProgress({ status: "Generating the example…" });
      for (const [role, name] of Object.entries(EXAMPLES[analysis])) {
        if (!(await this.inputs[role as DataRole].loadDataset(name))) return;
        signal.throwIfAborted();
      }
      this.analyse(analysis);
    });
  }

  private get hasOwnFiles(): boolean {
    return [...this.connection.corpora.values()].some(({ choices }) => isPrivate(choices));
  }

  private compute(analysis: Analysis, { signal, onProgress }: RunContext): Promise<AnalysisReport> {
    const { connection } = this;
    if (analysis === "agreement") return connection.stoppable(signal, (service) => service.compare());
    this.form.checked(REVIEW_PARAMETERS);
    const show = ({ fraction, running }: Progress): void =>
      onProgress({ status: `${percent(fraction, 0)}. ${running.join("; ")}`, fraction });
    return connection.stoppable(
      signal,
      (service) => service.review(proxy(show)),
      (service) => service.stop(),
    );
  }

  private changed(role: DataRole, isReplaced: boolean): void {
    for (const [other, input] of Object.entries(this.inputs)) {
      if (isReplaced && input.isLoaded && NEEDS.get(other as DataRole)?.includes(role)) input.forget();
    }
    const { agreement, review } = this.analyses;
    for (const analysis of role === "corpus" ? [agreement, review] : role === "second" ? [agreement] : [review]) {
      analysis.outdate();
      // A report's notes may quote the files that were forgotten.
      if (!this.inputs[role].isLoaded) analysis.report.value = undefined;
    }
  }
}
