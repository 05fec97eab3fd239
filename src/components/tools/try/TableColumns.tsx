import type { VNode } from "preact";
import { CONTROLS } from "../../../lib/core/remedies.ts";
import { counted } from "../../../lib/core/wording.ts";
import { treatmentsInWords } from "../../../lib/redaction/tables/treatments.ts";
import type { TableOverview } from "../../../lib/tools/try/table-download.ts";
import { Checkbox, Table } from "../../shared/controls.tsx";
import type { BatchTagging } from "./batch-tagging.ts";

interface Props {
  batch: BatchTagging;
  value?: TableOverview;
  error?: string;
}

/** What becomes of each column of a table, and a way to keep one that would be left out. */
export function TableColumns({ batch, value, error }: Props): VNode {
  const keepColumn = batch.keptColumns.value;
  const { keepIds } = batch;
  if (!value) {
    return (
      <p class={error ? "stale-note" : "hint"} data-part="table" role="status">
        {error ? `This cannot be downloaded as a table. ${error}` : "Checking the table…"}
      </p>
    );
  }
  const words = treatmentsInWords(batch.choices.isSafeHarbor);
  const rows = value.columns.map(({ name, treatment, holds }): [string, VNode, VNode | false] => {
    const isKept = treatment === "id" ? keepIds : treatment === "left out" && keepColumn.includes(name);
    const risk = isKept && (treatment === "id" ? "identifiers" : holds);
    const keep = (isTicked: boolean): void => {
      batch.keptColumns.value = isTicked ? [...keepColumn, name] : keepColumn.filter((other) => other !== name);
    };
    return [
      name,
      <>
        {words[isKept ? "kept" : treatment]}
        {risk && <span class="stale-note">, with its {risk}</span>}
      </>,
      treatment === "left out" && <Checkbox aria-label={`Keep ${name}`} checked={isKept} onChange={keep} />,
    ];
  });
  const alone = value.hasPatients ? "" : "No column names the patient, so each note counts as a patient of its own.";
  return (
    <div data-part="table">
      <p class="block-title">The table comes back with its {counted(value.rows, "row")}</p>
      <Table head={["Column", "What happens", CONTROLS.keepColumn]} rows={rows} />
      <p class="hint">
        Names, numbers, dates and addresses in a patient's rows are removed from their notes too. {alone}{" "}
        {value.notes.join(" ")}
      </p>
    </div>
  );
}
