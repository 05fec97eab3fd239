import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import type { Field, PhenotypeCell } from "../../../lib/phenotypes/rows.ts";
import { FIELD_WORDS } from "../../../lib/views/phenotypes/fields.ts";
import { Button, PRIVATE } from "../../shared/controls.tsx";
import { Pager } from "../../shared/Pager.tsx";
import { Sheet } from "../../shared/Sheet.tsx";
import { useAnswer } from "../../shared/use-answer.ts";
import type { Patients } from "./patients.ts";
import type { PhenotypePage } from "./phenotype-page.ts";

interface Props {
  page: PhenotypePage;
  patients: Patients;
}

function reasonFor(field: Field, { basis, value, evidence }: PhenotypeCell): string {
  const reasons = {
    stated: "The notes state it.",
    derived: `It is derived from the ${field === "t" ? "invasive size" : "count of positive nodes"}.`,
    corrected: `You corrected it. ${value ? `The tool gave ${value}.` : "The tool left it empty."}`,
    conflict: "The evidence conflicts.",
    pending: "The result is still awaited.",
    none: evidence.length ? "What was found does not give a value." : "Nothing was found in the notes.",
  };
  return reasons[basis];
}

/** The current cell: why it is as it is, its evidence in the patient's notes, and the reader's correction. */
export function CellView({ page, patients }: Props): VNode {
  const { row, field } = patients.current;
  const { patient, cells } = patients.table.rows[row];
  const { evidence } = cells[field];
  const { value, basis } = patients.row(row).cells[field];
  const differing = page.registry.differing({ row, field });
  const [place, setPlace] = useState({ pointed: evidence.at(0), id: evidence.at(0)?.document });
  const { value: note, error } = useAnswer(
    () => page.connection.call((service) => service.phenotypes.note(patient, place.id, evidence, place.pointed)),
    [place],
  );
  const root = useRef<HTMLDivElement>(null);
  const chosen = patients.chosen.value;
  useLayoutEffect(() => {
    if (!chosen) return;
    // From the table, Tab leads here. From elsewhere, the keyboard's place has to come along.
    if (!document.activeElement?.closest(".patients")) root.current?.focus({ preventScroll: true });
    root.current?.scrollIntoView({ block: "nearest" });
  }, [chosen]);
  return (
    <div class="evidence" ref={root} role="group" aria-label="Evidence" tabIndex={-1}>
      <div>
        <h3>
          {patient} · {FIELD_WORDS[field].name}: {value ?? "empty"}
        </h3>
        <p data-part="reason" role="status">
          {reasonFor(field, { ...cells[field], basis })}
          {differing && ` The registry has ${differing}.`}
        </p>
        {evidence.length > 1 && (
          <ul>
            {evidence.map((each) => (
              <li>
                <Button
                  aria-current={each === place.pointed}
                  onClick={() => setPlace({ pointed: each, id: each.document })}
                >
                  <b>{each.value}</b> <q>{each.text}</q>
                </Button>
              </li>
            ))}
          </ul>
        )}
        <Correction page={page} patients={patients} />
      </div>
      <div>
        {error && <p class="problem">{error}</p>}
        {note && <Sheet label={`Note ${note.id}`} html={note.html} />}
        {note && note.id !== patient && <p class="hint">{note.id}</p>}
        {note && (
          <Pager
            noun="Note"
            position={note.ids.indexOf(note.id)}
            count={note.ids.length}
            onTurn={(position) => setPlace({ ...place, id: note.ids[position] })}
          />
        )}
      </div>
    </div>
  );
}

function Correction({ page, patients }: Props): VNode {
  const { current } = patients;
  const { value, basis } = patients.row(current.row).cells[current.field];
  const [draft, setDraft] = useState<string>();
  const [problem, setProblem] = useState("");
  const field = useRef<HTMLInputElement>(null);
  const correct = (typed: string): void => {
    if (page.isBusy) return;
    const fault = patients.correct(current, typed);
    setProblem(fault);
    if (!fault) setDraft(undefined);
  };
  const undo = (): void => {
    correct(patients.table.rows[current.row].cells[current.field].value ?? "");
    field.current?.focus();
  };
  const onSubmit = (event: SubmitEvent): void => {
    event.preventDefault();
    correct(draft ?? value ?? "");
  };
  return (
    <form onSubmit={onSubmit}>
      <div class="action">
        <input
          type="text"
          ref={field}
          aria-label="Value"
          placeholder="empty"
          value={draft ?? value ?? ""}
          onInput={({ currentTarget }) => setDraft(currentTarget.value)}
          {...PRIVATE}
        />
        <button type="submit" aria-disabled={page.isBusy || undefined}>
          Correct
        </button>
        {basis === "corrected" && (
          <Button class="link" onClick={undo}>
            Undo
          </Button>
        )}
      </div>
      <p class="problem" role="alert">
        {problem}
      </p>
      <p class="hint">A correction changes this cell alone. It goes into the downloads, and not into the agreement.</p>
    </form>
  );
}
