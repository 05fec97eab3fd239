import { computed, signal } from "@preact/signals";
import type { KindDescription } from "../../../lib/models/kind.ts";
import { ONCOLOGY_MODEL } from "../../../lib/pipeline/levels.ts";
import type { PhenotypeDownload } from "../../../lib/tools/phenotype/phenotype-service.ts";
import { TCGA_REPORTS } from "../../../lib/tools/phenotype/tcga.ts";
import { warnWhile } from "../../privacy/unsaved.ts";
import { saveAs } from "../../save.ts";
import { CorpusInput } from "../../shared/corpus/corpus-input.ts";
import { ModelConnection } from "../../shared/model/model-connection.ts";
import { isUnsaved, ModelList } from "../../shared/model/model-list.ts";
import { Run } from "../../shared/run.ts";
import { openStepsWhen } from "../steps.ts";
import { Patients } from "./patients.ts";
import { RegistryCheck } from "./registry-check.ts";

/** What /phenotype/ holds and does. The table is made again whenever the notes or the model change. */
export class PhenotypePage {
  readonly connection: ModelConnection;
  readonly models: ModelList;
  readonly notes: CorpusInput;
  readonly registry: RegistryCheck;
  readonly patients = signal<Patients>();
  readonly run: Run;
  readonly saving = new Run();
  readonly hasStarted = signal(false);

  constructor(kinds: KindDescription[], worker?: string) {
    this.connection = new ModelConnection(worker);
    this.models = new ModelList(this.connection, kinds, ONCOLOGY_MODEL);
    this.notes = new CorpusInput("notes", this.connection, () => this.tabulate());
    this.registry = new RegistryCheck(this.connection, this.notes, this.patients);
    this.run = this.connection.newRun();
  }

  /** What needs a browser. */
  start(): void {
    const { models, notes } = this;
    const model = computed(() => JSON.stringify([models.current.name, models.current.handle?.card.labelMap ?? []]));
    model.subscribe(() => this.tabulate());
    warnWhile(() => this.hasWork);
    openStepsWhen({ inputs: () => notes.run.error.value !== "" });
    notes.loadDataset(TCGA_REPORTS);
    this.hasStarted.value = true;
  }

  /** While it is, the table may be replaced at any moment. */
  get isBusy(): boolean {
    return this.connection.isBusy || this.notes.run.isRunning;
  }

  tabulate(): void {
    const { connection, models, notes, patients, registry } = this;
    patients.value = undefined;
    registry.score();
    this.saving.clear();
    this.run.start(async (context) => {
      if (!notes.isLoaded) return;
      // Forgetting a model closes whichever is open.
      await models.run.ended;
      const { handle } = await models.ready(context);
      const table = await connection.ask(context, (service, listener) => service.phenotypes.table(handle, listener));
      context.signal.throwIfAborted();
      patients.value = new Patients(table);
      registry.score();
    });
  }

  download(patients: Patients, which: PhenotypeDownload): void {
    const corrections = patients.corrections.value;
    const rows = patients.table.rows.map((_, position) => patients.row(position));
    this.saving.start(async () => {
      saveAs(`${which}.csv`, await this.connection.call((service) => service.phenotypes.file(which, rows)));
      if (which === "patients") patients.downloaded.value = corrections;
    });
  }

  private get hasWork(): boolean {
    const { notes, models, patients } = this;
    const isOwn = (notes.isLoaded && !notes.dataset) || Boolean(patients.value?.corrected);
    return (isOwn && !patients.value?.isDownloaded) || models.all.value.some(isUnsaved);
  }
}
