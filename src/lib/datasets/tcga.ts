// The two tables of @tcga-pathology, made from the published ones.
import Papa from "papaparse";
import type { DatasetSource } from "./dataset.ts";

type Row = Record<string, string | undefined>;

const rowsOf = (text: string, delimiter: string): Row[] =>
  Papa.parse<Row>(text, { delimiter, header: true, skipEmptyLines: true, fastMode: delimiter === "\t" }).data;
const csvOf = (rows: Row[]): string => `${Papa.unparse(rows, { newline: "\n" })}\n`;

/** A barcode's second part is the tissue source site. */
function reports(published: string): string {
  return csvOf(
    rowsOf(published, ",").map(({ bcr_patient_barcode: id, type_code: type, text }) => ({
      id,
      patient: id,
      hospital: id?.split("-")[1],
      type,
      text,
    })),
  );
}

const statusOf = (cell = ""): string | undefined => /^(?:Positive|Negative)$/.exec(cell)?.[0].toLowerCase();

/** A cell that is unknown, equivocal or of another kind is left empty. */
function registry(published: string, clinical: string): string {
  const charts = new Map(rowsOf(clinical, "\t").map((row) => [row.bcr_patient_barcode, row]));
  const breast = rowsOf(published, ",").filter(({ type_code: type }) => type === "BRCA");
  return csvOf(
    breast.map(({ bcr_patient_barcode: patient }) => {
      const chart = charts.get(patient) ?? {};
      return {
        patient,
        laterality: chart.anatomic_neoplasm_subdivision?.match(/^(?:Left|Right)/)?.[0].toLowerCase(),
        histology: chart.histological_type?.match(/^Infiltrating (Ductal|Lobular) Carcinoma$/)?.[1].toLowerCase(),
        er: statusOf(chart.er_status_by_ihc),
        pr: statusOf(chart.pr_status_by_ihc),
        her2: statusOf(chart.her2_fish_status) ?? statusOf(chart.her2_status_by_ihc),
        t: chart.ajcc_tumor_pathologic_pt?.match(/^T\d/)?.[0],
        n: chart.ajcc_nodes_pathologic_pn?.match(/^N\d/)?.[0],
      };
    }),
  );
}

export const DERIVATIONS: Record<NonNullable<DatasetSource["derivation"]>, (...texts: string[]) => string> = {
  "tcga-reports": reports,
  "tcga-registry": registry,
};
