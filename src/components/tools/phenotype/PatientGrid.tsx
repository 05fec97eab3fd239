import type { VNode } from "preact";
import { FIELDS, type PhenotypeCell } from "../../../lib/phenotypes/rows.ts";
import { FIELD_WORDS } from "../../../lib/views/phenotypes/fields.ts";
import { Button } from "../../shared/controls.tsx";
import { PAGE_ROWS, type Patients } from "./patients.ts";
import type { RegistryCheck } from "./registry-check.ts";

/** The sign beside a value, or in its place, and what that means. */
const SIGNS: Partial<Record<PhenotypeCell["basis"] | "differs", [sign: string, words: string]>> = {
  none: ["·", "not found"],
  conflict: ["?", "conflicting"],
  pending: ["…", "awaited"],
  derived: ["*", "derived"],
  differs: ["≠", "differs from the registry"],
  corrected: ["✎", "corrected"],
};

const STEPS: Record<string, number> = {
  ArrowLeft: -1,
  ArrowRight: 1,
  ArrowUp: -FIELDS.length,
  ArrowDown: FIELDS.length,
};

function moveFocus(event: KeyboardEvent & { currentTarget: HTMLElement }): void {
  if (!(event.key in STEPS) || event.altKey || event.metaKey) return;
  event.preventDefault();
  const buttons = [...event.currentTarget.querySelectorAll("button")];
  buttons[buttons.indexOf(event.target as HTMLButtonElement) + STEPS[event.key]]?.focus();
}

/** One page of the table. It is one stop for the Tab key, and the arrow keys move within it. */
export function PatientGrid({ patients, registry }: { patients: Patients; registry: RegistryCheck }): VNode {
  const { current, matching, page } = patients;
  const shown = matching.value.slice(page.value * PAGE_ROWS, (page.value + 1) * PAGE_ROWS);
  if (!shown.length) return <p role="status">No patient matches.</p>;
  const entry = shown.includes(current.row) ? current.row : shown[0];
  const cellsOf = (row: number): VNode[] =>
    FIELDS.map((field) => {
      const { value, basis } = patients.row(row).cells[field];
      const differs = basis !== "corrected" && registry.differing({ row, field });
      const signs = [SIGNS[basis], differs && SIGNS.differs].filter((each) => Array.isArray(each));
      return (
        <td key={field}>
          <Button
            data-field={field}
            data-basis={basis}
            tabIndex={row === entry && field === current.field ? 0 : -1}
            aria-current={row === current.row && field === current.field}
            onClick={() => patients.choose({ row, field })}
          >
            {value}
            {signs.map(([sign, words]) => (
              <span role="img" aria-label={words}>
                {sign}
              </span>
            ))}
          </Button>
        </td>
      );
    });
  return (
    <>
      <div class="scroll">
        {/* biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: a grid's cells are reached by the arrow keys. */}
        <table class="patients" role="grid" aria-label="Patients" onKeyDown={moveFocus}>
          <thead>
            <tr>
              <th scope="col">Patient</th>
              {FIELDS.map((field) => (
                <th scope="col">{FIELD_WORDS[field].name}</th>
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.map((row) => (
              <tr key={row}>
                <th scope="row">{patients.table.rows[row].patient}</th>
                {cellsOf(row)}
              </tr>
            ))}
          </tbody>
        </table>
      </div>
      <p class="hint signs">
        {Object.values(SIGNS).map(([sign, words]) => (
          <span>
            <b>{sign}</b> {words}
          </span>
        ))}
      </p>
    </>
  );
}
