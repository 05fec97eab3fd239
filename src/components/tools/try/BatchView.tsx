import type { VNode } from "preact";
import { TAGGING_PARAMETERS } from "../../../lib/tools/try/parameters.ts";
import type { TableRequest } from "../../../lib/tools/try/table-download.ts";
import { Button } from "../../shared/controls.tsx";
import { CorpusPicker } from "../../shared/corpus/CorpusPicker.tsx";
import { Pager } from "../../shared/Pager.tsx";
import { RunStatus } from "../../shared/RunStatus.tsx";
import { FormSettings } from "../../shared/Setting.tsx";
import { Sheet } from "../../shared/Sheet.tsx";
import { useAnswer } from "../../shared/use-answer.ts";
import type { BatchTagging } from "./batch-tagging.ts";
import { Downloads, ExportButton, REPORT } from "./Exports.tsx";
import { TableColumns } from "./TableColumns.tsx";

const { keepIds } = TAGGING_PARAMETERS;

export function BatchView({ batch }: { batch: BatchTagging }): VNode {
  const { files, table, isStale } = batch;
  const overview = useAnswer(() => batch.tableOverview(), [files.picked.value]);
  const result = batch.result.value;
  const blocked = batch.models.connection.isBusy;
  return (
    <>
      <CorpusPicker
        input={files}
        label="Files to redact"
        empty="No files yet. Annotations in them are ignored."
        hint="Or drop them here: plain text, or one CSV, TSV, Excel or JSON Lines export."
      />
      {table && <TableColumns batch={batch} {...overview} />}
      {files.isLoaded && (
        <div class="controls">
          <Button class="primary" data-do="tag" blocked={blocked} onClick={() => batch.tag()}>
            Redact
          </Button>
          <span class={isStale ? "stale-note" : "hint"}>
            {isStale && !batch.run.isRunning ? "Out of date: press Redact." : "The choices under the note apply."}
          </span>
        </div>
      )}
      <RunStatus run={batch.run} />
      <p data-part="redaction" role="status">
        {result?.summary} <span class="stale-note">{result?.warnings.join(" ")}</span>
      </p>
      {result && (
        <div data-result={isStale ? "stale" : ""}>
          <div class="figures pair">
            <div data-part="found">
              <p class="block-title">Found</p>
              <Sheet label="Found" html={result.foundHtml} />
            </div>
            <div data-part="redacted">
              <p class="block-title">Redacted</p>
              <Sheet label="Redacted" html={result.redactedHtml} />
            </div>
          </div>
          <div class="controls">
            <Pager
              noun="Document"
              position={result.index}
              count={result.documents}
              onTurn={(index) => blocked || batch.tag(index)}
            />
            <span data-part="id">{result.id}</span>
          </div>
          <BatchExports batch={batch} table={overview.value && table} />
          <p class="hint" data-part="standing">
            {result.standing}
          </p>
        </div>
      )}
    </>
  );
}

/** `table` is set where the files can be downloaded as one. */
function BatchExports({ batch, table }: { batch: BatchTagging; table?: TableRequest }): VNode {
  const { choices } = batch;
  const zip = (
    <ExportButton
      tagging={batch}
      action="zip"
      look={table ? undefined : "primary"}
      onClick={() => batch.download("zip")}
    >
      {table ? "Zip of all" : "Download all as a zip"}
    </ExportButton>
  );
  const saveKey = (): void => (table ? batch.downloadTable(table, "ids") : batch.download("ids"));
  return (
    <>
      <div class="controls">
        {table ? (
          <ExportButton
            tagging={batch}
            action="table"
            look="primary"
            onClick={() => batch.downloadTable(table, "table")}
          >
            Download the redacted table
          </ExportButton>
        ) : (
          zip
        )}
        <ExportButton tagging={batch} action="report" onClick={() => batch.downloadReport(table)}>
          {REPORT}
        </ExportButton>
        {!choices.isSafeHarbor && <FormSettings form={choices.form} parameters={{ keepIds }} />}
        {!batch.keepIds && (
          <ExportButton tagging={batch} action="ids" look="link" onClick={saveKey}>
            Download the key to the pseudonyms
          </ExportButton>
        )}
      </div>
      <p class="hint">
        {batch.keepIds
          ? "Each document keeps its own id or file name. Those are not redacted."
          : "Each document gets a pseudonym. The key undoes that, so do not share it."}
      </p>
      <details>
        <summary>Other downloads</summary>
        <div class="action">
          {table && zip}
          <Downloads tagging={batch} />
          <ExportButton tagging={batch} action="copy" look="link" onClick={() => batch.copy()}>
            Copy this text
          </ExportButton>
        </div>
      </details>
      <RunStatus run={batch.exporting} />
    </>
  );
}
