import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { counted } from "../../../lib/core/wording.ts";
import { Confirmation } from "../../shared/Confirmation.tsx";
import { Button, PRIVATE } from "../../shared/controls.tsx";
import { WarningList } from "../../shared/corpus/Checks.tsx";
import { CorpusPicker } from "../../shared/corpus/CorpusPicker.tsx";
import { ModelMenu, ModelPicker } from "../../shared/model/ModelPicker.tsx";
import { Pager } from "../../shared/Pager.tsx";
import { RunStatus } from "../../shared/RunStatus.tsx";
import { AgreementView } from "./AgreementView.tsx";
import { CellView } from "./CellView.tsx";
import { PatientGrid } from "./PatientGrid.tsx";
import { PAGE_ROWS, type Patients } from "./patients.ts";
import type { PhenotypePage } from "./phenotype-page.ts";

export function phenotypeViews(page: PhenotypePage): Record<"agreement" | "patients" | "inputs", VNode> {
  return {
    agreement: <AgreementView page={page} />,
    patients: <PatientsView page={page} />,
    inputs: <Inputs page={page} />,
  };
}

function PatientsView({ page }: { page: PhenotypePage }): VNode {
  const { notes, run, isBusy } = page;
  const patients = page.patients.value;
  const isIdle = page.hasStarted.value && !isBusy;
  return (
    <>
      {patients && <Result page={page} patients={patients} />}
      {!patients && !isIdle && (
        <p class="hint" data-part="waiting">
          Reading the notes…
        </p>
      )}
      {!notes.isLoaded && isIdle && <p class="hint">Choose notes or a data set above.</p>}
      {notes.isLoaded && !patients && !isBusy && <Button onClick={() => page.tabulate()}>Make the table</Button>}
      <RunStatus run={run} />
    </>
  );
}

function Result({ page, patients }: { page: PhenotypePage; patients: Patients }): VNode {
  const { table, search, matching, current } = patients;
  const turn = (position: number): void => {
    patients.page.value = position;
  };
  return (
    <>
      <p class="hint" data-part="source">
        {counted(table.rows.length, "row")} from {counted(table.notes, "note")} in{" "}
        {page.notes.dataset?.title ?? "your files"} · {page.models.currentName.value} · run here
      </p>
      {table.warnings.length > 0 && <WarningList warnings={table.warnings} />}
      <div class="controls">
        {table.rows.length > PAGE_ROWS && (
          <input
            type="text"
            aria-label="Find a patient"
            placeholder="Find a patient"
            value={search.value}
            onInput={({ currentTarget }) => patients.find(currentTarget.value)}
            {...PRIVATE}
          />
        )}
        <Pager
          noun="Page"
          position={patients.page.value}
          count={Math.ceil(matching.value.length / PAGE_ROWS)}
          onTurn={turn}
        />
      </div>
      <PatientGrid patients={patients} registry={page.registry} />
      <CellView key={`${current.row} ${current.field}`} page={page} patients={patients} />
      <div class="action">
        Download
        {(["patients", "evidence"] as const).map((which) => (
          <Button data-do={which} onClick={() => page.download(patients, which)}>
            {which}.csv
          </Button>
        ))}
      </div>
      <RunStatus run={page.saving} />
    </>
  );
}

/** Other notes or another model make a new table, so neither can be chosen while this one has corrections. */
function Inputs({ page }: { page: PhenotypePage }): VNode {
  const { notes, models } = page;
  const patients = page.patients.value;
  const isLocked = Boolean(patients?.corrected);
  return (
    <>
      {patients && isLocked && <Discard patients={patients} />}
      <CorpusPicker
        input={notes}
        label="Notes"
        empty="No notes yet."
        hint="Or drop files here: a table with patient and text columns, or a folder of texts."
        plain={Boolean(notes.dataset)}
        disabled={isLocked}
      />
      <details id="model">
        <summary>Use another model</summary>
        <fieldset disabled={isLocked} aria-label="Model">
          <p class="hint">
            It needs the eight labels of the default oncology tagger, or labels that you rename to those.
          </p>
          {models.all.value.length > 1 && <ModelMenu models={models} />}
          <ModelPicker models={models} />
        </fieldset>
      </details>
    </>
  );
}

function Discard({ patients }: { patients: Patients }): VNode {
  const [isAsking, setAsking] = useState(false);
  const discard = (): void => patients.discardCorrections();
  return (
    <>
      <p data-part="corrections">
        To change the notes or the model, first{" "}
        <Button class="link" onClick={() => (patients.isDownloaded ? discard() : setAsking(true))}>
          discard your {counted(patients.corrected, "correction")}
        </Button>
        .
      </p>
      {isAsking && (
        <Confirmation yes="Discard" no="Keep" onYes={discard} onNo={() => setAsking(false)}>
          You have not downloaded patients.csv since your last correction.
        </Confirmation>
      )}
    </>
  );
}
