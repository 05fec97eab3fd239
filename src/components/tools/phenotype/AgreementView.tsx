import type { VNode } from "preact";
import { useState } from "preact/hooks";
import snapshot from "../../../../snapshots/phenotype.json";
import { counted } from "../../../lib/core/wording.ts";
import { findDataset } from "../../../lib/datasets/registry.ts";
import type { RegistryReport } from "../../../lib/tools/phenotype/phenotype-service.ts";
import { TCGA_REPORTS } from "../../../lib/tools/phenotype/tcga.ts";
import { tableHtml } from "../../../lib/views/html.ts";
import {
  type AgreementCounts,
  agreementByField,
  agreementByGroup,
  agreementReading,
} from "../../../lib/views/phenotypes/agreement.ts";
import { FIELD_WORDS } from "../../../lib/views/phenotypes/fields.ts";
import { Button, Menu, type MenuOption, trustedHtml } from "../../shared/controls.tsx";
import { WarningList } from "../../shared/corpus/Checks.tsx";
import { FileButton } from "../../shared/FileButton.tsx";
import { Pager } from "../../shared/Pager.tsx";
import { RunStatus } from "../../shared/RunStatus.tsx";
import { PAGE_ROWS } from "./patients.ts";
import type { PhenotypePage } from "./phenotype-page.ts";

const TCGA = findDataset(TCGA_REPORTS);

export function AgreementView({ page }: { page: PhenotypePage }): VNode {
  const { registry, notes, models } = page;
  const [report, own] = [registry.report.value, registry.own.value];
  const isTcga = !own && (!notes.isLoaded || notes.dataset?.name === TCGA_REPORTS);
  const score = report ?? (isTcga && models.isDefault ? (snapshot as AgreementCounts) : undefined);
  const patients = score && counted(score.overall.patients, "patient");
  const source = own ? `${own.path}, ${patients}` : `Breast reports of ${patients} in ${TCGA.title}`;
  const shown = report?.groups.length ? agreementByGroup(report, report.by) : score && agreementByField(score);
  return (
    <>
      {score && shown ? (
        <>
          <h3>{agreementReading(score.overall)}</h3>
          <p class="hint" data-part="source">
            {source} · {report ? "run here" : "precomputed"}
          </p>
          <div data-part="agreement" {...trustedHtml(tableHtml(shown))} />
          <p class="hint">
            Agreement: of the values that the tool gave, the share that match the registry. Recovery: of the registry's
            values, the share that the tool gave too. Small figures are 95% intervals.
            {isTcga && " The rules were written with all these reports in view, so they may do worse on yours."}
          </p>
          {isTcga && <p class="hint">Credit: {TCGA.credit}</p>}
        </>
      ) : (
        <p class="hint">
          {own
            ? `The registry is ${own.path}.`
            : "A registry is a table with a patient column, and any of the columns of patients.csv."}
        </p>
      )}
      {report && report.warnings.length > 0 && <WarningList warnings={report.warnings} />}
      <div class="controls scripted" data-part="registry">
        {report && report.columns.length > 0 && (
          <label class="setting">
            <span>Split by</span>
            <Menu
              options={[["", "field"], ...report.columns.map((name): MenuOption => [name, name])]}
              value={report.columns.includes(registry.by.value) ? registry.by.value : ""}
              onChange={(by) => registry.splitBy(by)}
            />
          </label>
        )}
        <FileButton pick="file" onPick={([file]) => file && registry.use(file)}>
          Choose your registry
        </FileButton>
        {own && (
          <Button class="link" onClick={() => registry.use(undefined)}>
            Forget this registry
          </Button>
        )}
      </div>
      <RunStatus run={registry.run} />
      {report && report.disagreements.length > 0 && <Disagreements page={page} all={report.disagreements} />}
    </>
  );
}

function Disagreements({ page, all }: { page: PhenotypePage; all: RegistryReport["disagreements"] }): VNode {
  const [turned, turn] = useState(0);
  const count = Math.ceil(all.length / PAGE_ROWS);
  const position = Math.min(turned, count - 1);
  return (
    <details class="disagreements">
      <summary>{counted(all.length, "disagreement")}</summary>
      <ul>
        {all.slice(position * PAGE_ROWS, (position + 1) * PAGE_ROWS).map(({ row, patient, field, cell, registry }) => (
          <li>
            <Button class="link" onClick={() => page.patients.value?.choose({ row, field })}>
              {patient} · {FIELD_WORDS[field].name}
            </Button>{" "}
            is {cell.value}
            {cell.basis === "derived" && " (derived)"}, and {registry} in the registry.
            <q>{cell.evidence[0]?.text}</q>
          </li>
        ))}
      </ul>
      <Pager noun="Page" position={position} count={count} onTurn={turn} />
    </details>
  );
}
