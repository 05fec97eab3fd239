import { type ReadonlySignal, signal } from "@preact/signals";
import type { CellAddress } from "../../../lib/tools/phenotype/corrections.ts";
import type { PickedRegistry, RegistryReport } from "../../../lib/tools/phenotype/phenotype-service.ts";
import { TCGA_REGISTRY, TCGA_REPORTS } from "../../../lib/tools/phenotype/tcga.ts";
import type { CorpusInput } from "../../shared/corpus/corpus-input.ts";
import { fetchDataset } from "../../shared/corpus/datasets.ts";
import type { ModelConnection } from "../../shared/model/model-connection.ts";
import { Run } from "../../shared/run.ts";
import type { Patients } from "./patients.ts";

/** The agreement of the table, without the reader's corrections, with their registry or else with TCGA's. */
export class RegistryCheck {
  readonly run = new Run();
  readonly own = signal<PickedRegistry>();
  readonly by = signal("");
  readonly report = signal<RegistryReport & { by: string }>();
  private readonly connection: ModelConnection;
  private readonly notes: CorpusInput;
  private readonly patients: ReadonlySignal<Patients | undefined>;
  private tcga?: PickedRegistry;

  constructor(connection: ModelConnection, notes: CorpusInput, patients: RegistryCheck["patients"]) {
    this.connection = connection;
    this.notes = notes;
    this.patients = patients;
  }

  use(own: PickedRegistry | undefined): void {
    this.own.value = own;
    this.score();
  }

  /** What the registry has for a cell, if that differs from the tool's value. */
  differing({ row, field }: CellAddress): string | undefined {
    return this.report.value?.disagreements.find((each) => each.row === row && each.field === field)?.registry;
  }

  score(): void {
    this.report.value = undefined;
    this.splitBy(this.by.value);
  }

  splitBy(by: string): void {
    this.by.value = by;
    const rows = this.patients.value?.table.rows;
    this.run.start(async ({ signal }) => {
      const registry = rows && (this.own.value ?? (await this.ofDataset(signal)));
      if (!rows || !registry) return;
      const report = await this.connection.call((service) => service.phenotypes.score(rows, registry, by));
      signal.throwIfAborted();
      this.report.value = { ...report, by };
    });
  }

  private async ofDataset(signal: AbortSignal): Promise<PickedRegistry | undefined> {
    if (this.notes.dataset?.name !== TCGA_REPORTS) return undefined;
    this.tcga ??= { ...(await fetchDataset(TCGA_REGISTRY, signal)).files[0], dataset: TCGA_REGISTRY };
    return this.tcga;
  }
}
