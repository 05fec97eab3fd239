import { batch, computed, signal } from "@preact/signals";
import { quoted } from "../../../lib/core/wording.ts";
import { normalValue } from "../../../lib/phenotypes/normalise.ts";
import { FIELDS, type PhenotypeRow } from "../../../lib/phenotypes/rows.ts";
import { type CellAddress, type CellCorrections, correctedRow } from "../../../lib/tools/phenotype/corrections.ts";
import type { PatientTable } from "../../../lib/tools/phenotype/phenotype-service.ts";
import { FIELD_WORDS } from "../../../lib/views/phenotypes/fields.ts";

export const PAGE_ROWS = 10;

/** One table of patients, with the reader's place in it and their corrections. */
export class Patients {
  /** As the tool made it. */
  readonly table: PatientTable;
  readonly corrections = signal<CellCorrections>(new Map());
  /** The corrections as they were in the last patients.csv. */
  readonly downloaded = signal<CellCorrections>();
  readonly search = signal("");
  readonly page = signal(0);
  /** Until the reader chooses a cell, the first is shown. */
  readonly chosen = signal<CellAddress>();
  /** The positions of the rows that the search lets through. */
  readonly matching = computed(() => {
    const sought = this.search.value.trim().toLowerCase();
    return this.table.rows.flatMap(({ patient }, position) => (patient.toLowerCase().includes(sought) ? position : []));
  });

  constructor(table: PatientTable) {
    this.table = table;
  }

  get current(): CellAddress {
    return this.chosen.value ?? { row: 0, field: FIELDS[0] };
  }

  /** How many cells are. */
  get corrected(): number {
    return [...this.corrections.value.values()].flatMap(Object.keys).length;
  }

  get isDownloaded(): boolean {
    return this.downloaded.value === this.corrections.value;
  }

  row(position: number): PhenotypeRow {
    return correctedRow(this.table.rows[position], this.corrections.value, position);
  }

  find(text: string): void {
    batch(() => {
      this.search.value = text;
      this.page.value = 0;
    });
  }

  /** Chooses a cell, and turns to its page. */
  choose({ row, field }: CellAddress): void {
    batch(() => {
      if (!this.matching.value.includes(row)) this.find("");
      this.page.value = Math.floor(this.matching.value.indexOf(row) / PAGE_ROWS);
      this.chosen.value = { row, field };
    });
  }

  /** Says why, if what was typed is no value. The tool's own value takes the correction back. */
  correct({ row, field }: CellAddress, typed: string): string {
    const original = this.table.rows[row].cells[field].value;
    const value = typed === original ? original : typed.trim() ? normalValue(field, typed) : null;
    if (value === undefined) return `${quoted(typed)} is not understood. Type ${FIELD_WORDS[field].examples}.`;
    const { [field]: _, ...others } = this.corrections.value.get(row) ?? {};
    const own = value === original ? others : { ...others, [field]: value };
    this.corrections.value = new Map(this.corrections.value).set(row, own);
    return "";
  }

  discardCorrections(): void {
    this.corrections.value = new Map();
  }
}
