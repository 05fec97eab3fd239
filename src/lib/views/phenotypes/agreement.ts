import { percent, thousands } from "../../core/wording.ts";
import type { RegistryAgreement, RegistryScore } from "../../phenotypes/agreement.ts";
import type { Estimate } from "../../stats/bootstrap.ts";
import { type CellRow, heading, type Table, type TableCell, table } from "../view.ts";
import { FIELD_WORDS } from "./fields.ts";

/** What is stored of a score: counts, and no patient or value. */
export type AgreementCounts = Pick<RegistryScore, "overall" | "fields">;

const HEAD = ["Agreement", "Recovery", "Agree", "Filled", "In registry"];

function share({ value, low, high }: Estimate): TableCell {
  const bounds = [low, high].map((bound) => Math.round(100 * (bound ?? 0)));
  return { text: percent(value, 0), aside: value === null ? undefined : bounds.join("–") };
}

function cellsOf({ agreement, recovery, agreed, filled, known }: RegistryAgreement): CellRow {
  return [share(agreement), share(recovery), ...[agreed, filled, known].map(thousands)];
}

export function agreementReading({ filled, agreement, recovery }: RegistryAgreement): string {
  if (!filled) return "The table fills none of the registry's cells";
  return `${percent(agreement.value, 0)} of the filled cells agree with the registry, and ${percent(recovery.value, 0)} of its cells are recovered`;
}

export function agreementByField({ overall, fields }: AgreementCounts): Table {
  const body = fields.map((each) => [heading(FIELD_WORDS[each.field].name), ...cellsOf(each)]);
  return table("Agreement by field", [[heading("Field"), ...HEAD]], body, [[heading("All"), ...cellsOf(overall)]]);
}

export function agreementByGroup({ groups }: RegistryScore, column: string): Table {
  const body = groups.map((each) => [heading(each.group || "Not given"), ...cellsOf(each), thousands(each.patients)]);
  return table(`Agreement by ${column}`, [[heading(column), ...HEAD, "Patients"]], body);
}
