import { proxyMarker } from "comlink";
import type { CorpusStore, PickedFile } from "../../cells/corpus-store.ts";
import { InputError, type Warning } from "../../core/errors.ts";
import type { Corpus } from "../../corpus/corpus.ts";
import { TABLE_WRITERS } from "../../corpus/note-tables/write.ts";
import { datasetFiles, fromSite } from "../../datasets/files.ts";
import { blobOf } from "../../models/lazy-file.ts";
import type { ProgressListener } from "../../models/progress.ts";
import { type Disagreement, type RegistryScore, scoreAgainstRegistry } from "../../phenotypes/agreement.ts";
import { type Registry, type RegistryRecord, readRegistry } from "../../phenotypes/registry.ts";
import type { CellEvidence, PhenotypeRow } from "../../phenotypes/rows.ts";
import { evidenceTable, patientsTable } from "../../phenotypes/tables.ts";
import { patientOf, phenotype } from "../../pipeline/phenotype.ts";
import { spansHtml } from "../../views/spans.ts";
import type { Opener } from "../review/review-service.ts";
import { groupingColumns } from "./groups.ts";
import { patientNotes } from "./tcga.ts";

const DOWNLOADS = { patients: patientsTable, evidence: evidenceTable };
export type PhenotypeDownload = keyof typeof DOWNLOADS;

export interface PatientTable {
  rows: PhenotypeRow[];
  notes: number;
  warnings: Warning[];
}

/** A reader's file, or the zip of a data set. */
export interface PickedRegistry extends PickedFile {
  dataset?: string;
}

export interface RegistryReport extends RegistryScore {
  disagreements: (Disagreement & { row: number })[];
  /** Those that it can be split by. */
  columns: string[];
}

/** The part of /phenotype/ that runs in the worker. The page holds the rows, so the worker may die at any time. */
export class PhenotypeService<Handle> {
  readonly [proxyMarker] = true as const;
  private readonly store: CorpusStore;
  private readonly open: Opener<Handle>;

  constructor(store: CorpusStore, open: Opener<Handle>) {
    this.store = store;
    this.open = open;
  }

  async table(model: Handle, listener: ProgressListener): Promise<PatientTable> {
    const warnings: Warning[] = [];
    const { opened, work } = await this.open(model, (event) =>
      event.warning ? warnings.push(event.warning) : listener(event),
    );
    const notes = patientNotes(this.corpus);
    return { rows: await phenotype(opened, notes, work), notes: notes.length, warnings };
  }

  /** The ids of a patient's notes, and the one that is `wanted` or else the first, with its part of `evidence` marked. */
  note(
    patient: string,
    wanted: string | undefined,
    evidence: CellEvidence[],
    pointed?: CellEvidence,
  ): { ids: string[]; id: string; html: string } {
    const notes = patientNotes(this.corpus).filter((note) => patientOf(note) === patient);
    const { id, text } = notes.find((note) => note.id === wanted) ?? notes[0];
    const spans = evidence.flatMap(({ document, span, value }) => (document === id ? { ...span, label: value } : []));
    const found = pointed?.document === id ? [pointed.sentence] : [];
    const labels = [...new Set(evidence.map(({ value }) => value))];
    return { ids: notes.map((note) => note.id), id, html: spansHtml(text, spans, { found, labels }) };
  }

  async score(rows: PhenotypeRow[], picked: PickedRegistry, by: string): Promise<RegistryReport> {
    const registry = await registryOf(picked);
    const columns = groupingColumns(this.corpus, registry);
    const groups = columns.get(by);
    const groupOf = (record: RegistryRecord): string => record.columns[by]?.trim() || groups?.get(record.patient) || "";
    const score = scoreAgainstRegistry(rows, registry, groups && groupOf);
    const rowOf = new Map(rows.flatMap(({ cells }, row) => Object.values(cells).map((cell) => [cell, row] as const)));
    return {
      ...score,
      disagreements: score.disagreements.map((each) => ({ ...each, row: rowOf.get(each.cell) as number })),
      columns: [...columns.keys()],
      warnings: [...registry.warnings, ...score.warnings],
    };
  }

  async file(which: PhenotypeDownload, rows: PhenotypeRow[]): Promise<Blob> {
    const pieces: string[] = [];
    for await (const piece of TABLE_WRITERS.csv(DOWNLOADS[which](rows))) pieces.push(piece);
    return new Blob(pieces, { type: "text/csv" });
  }

  private get corpus(): Corpus {
    const corpus = this.store.corpus("notes");
    if (!corpus) throw new InputError("There are no notes.", "Choose a folder, files or a zip first.");
    return corpus;
  }
}

async function registryOf({ path, file, dataset }: PickedRegistry): Promise<Registry> {
  if (!dataset) return readRegistry(path, file);
  const [table] = await datasetFiles(dataset, fromSite(file));
  return readRegistry(table.path, await blobOf(table));
}
