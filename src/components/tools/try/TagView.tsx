import type { VNode } from "preact";
import { thresholdOf } from "../../../lib/pipeline/threshold.ts";
import { NO_GUARANTEE } from "../../../lib/redaction/options.ts";
import type { ResultFormat } from "../../../lib/tools/try/output.ts";
import { TAGGING_PARAMETERS } from "../../../lib/tools/try/parameters.ts";
import type { TableRequest } from "../../../lib/tools/try/table-download.ts";
import { Button, Field, TextArea } from "../../shared/controls.tsx";
import { CorpusPicker } from "../../shared/corpus/CorpusPicker.tsx";
import { LevelMenu, TermLists, TransformerSource } from "../../shared/model/DefaultSettings.tsx";
import { ModelMenu } from "../../shared/model/ModelPicker.tsx";
import { Pager } from "../../shared/Pager.tsx";
import { RunStatus } from "../../shared/RunStatus.tsx";
import { FormSettings } from "../../shared/Setting.tsx";
import { Sheet } from "../../shared/Sheet.tsx";
import { useAnswer } from "../../shared/use-answer.ts";
import { TableColumns } from "./TableColumns.tsx";
import type { TaggedDocument, Tagging } from "./tagging.ts";

const { input, style, otherMentions, recallFirst, dateOrder, keepIds } = TAGGING_PARAMETERS;

export function TagView({ tagging }: { tagging: Tagging }): VNode {
  const { form, models, key, isSafeHarbor } = tagging;
  const { handle } = models.current;
  const threshold = handle ? thresholdOf({ kind: models.kindOf({ handle }), card: handle.card }) : 1;
  const withThreshold = { recallFirst: { ...recallFirst, label: `Recall first (threshold ${threshold})` } };
  const overview = useAnswer(() => tagging.tableOverview(), [tagging.batch.picked.value]);
  const table = form.values.input === "batch" ? tagging.table : undefined;
  const usesKey = form.values.style === "surrogate" || (table && !isSafeHarbor);
  const more = {
    ...(!isSafeHarbor && { otherMentions }),
    ...(threshold < 1 && withThreshold),
    ...(usesKey && { dateOrder }),
  };
  const setKey = (typed: string): void => {
    key.value = typed;
  };
  return (
    <>
      <div class="controls">
        <FormSettings form={form} parameters={{ input }} />
        {models.all.value.length > 1 && <ModelMenu models={models} />}
        <LevelMenu models={models} />
      </div>
      <TransformerSource models={models} />
      {form.values.input === "text" ? (
        <TextArea
          words="An invented note. Change it, or paste your own: it stays in this tab."
          text={tagging.text}
          rows={10}
        />
      ) : (
        <CorpusPicker
          input={tagging.batch}
          label="Files to redact"
          empty="No files yet. Annotations in them are ignored."
          hint="Or drop them here: plain text, or one CSV, TSV, Excel or JSON Lines export, which comes back as a table."
        />
      )}
      {table && <TableColumns tagging={tagging} {...overview} />}
      <div class="controls">
        <Button class="primary" data-do="tag" blocked={models.connection.isBusy} onClick={() => tagging.tag()}>
          Redact
        </Button>
        <FormSettings form={form} parameters={{ style }} />
      </div>
      <details>
        <summary>More settings</summary>
        <div class="settings">
          <FormSettings form={form} parameters={more} explained />
          {usesKey && (
            <label class="setting">
              <span>Secret key</span>
              <Field placeholder="random for this visit" value={key.value} onChange={setKey} />
              <small>The same key gives the same stand-ins and date shifts. Whoever has it can undo the shifts.</small>
            </label>
          )}
        </div>
        <TermLists models={models} />
      </details>
      <RunStatus run={tagging.run} />
      {tagging.result.value && (
        <Result tagging={tagging} result={tagging.result.value} table={overview.value && table} />
      )}
    </>
  );
}

interface ResultProps {
  tagging: Tagging;
  result: TaggedDocument;
  /** Set where the batch can be downloaded as a table. */
  table?: TableRequest;
}

function Result({ tagging, result, table }: ResultProps): VNode {
  const isStale = tagging.change.value !== undefined;
  const turnTo = (index: number): unknown => tagging.models.connection.isBusy || tagging.tag(index);
  return (
    <div data-result={isStale ? "stale" : ""}>
      <p class="caution">
        <strong>{NO_GUARANTEE}</strong> {result.warnings.join(" ")}
      </p>
      {isStale && !tagging.run.isRunning && <p class="stale-note">Out of date: press Redact.</p>}
      {result.request.text === undefined && (
        <div class="controls">
          <Pager noun="Document" position={result.index} count={result.documents} onTurn={turnTo} />
          <span data-part="id">{result.id}</span>
        </div>
      )}
      <div class="output pair">
        <div data-part="found">
          <p class="block-title">Found</p>
          <Sheet label="Found" html={result.foundHtml} />
        </div>
        <div data-part="redacted">
          <p class="block-title">Redacted</p>
          <Sheet label="Redacted" html={result.redactedHtml} />
        </div>
      </div>
      <p class="hint">{result.notes.join(" ")}</p>
      <p class="hint" data-part="standing">
        {result.standing}
      </p>
      {!isStale && <Exports tagging={tagging} result={result} table={table} />}
    </div>
  );
}

function Exports({ tagging, result, table }: ResultProps): VNode {
  const { form } = tagging;
  const blocked = tagging.models.connection.isBusy;
  const isBatch = result.request.text === undefined;
  const save = (format: ResultFormat | "table"): void =>
    table && (format === "table" || format === "ids")
      ? tagging.downloadTable(result, table, format)
      : tagging.download(result, format as ResultFormat);
  const download = (format: ResultFormat | "table", words: string, look?: "link" | "primary"): VNode => (
    <Button class={look} data-do={format} blocked={blocked} onClick={() => save(format)}>
      {words}
    </Button>
  );
  return (
    <>
      <div class="controls">
        {table && download("table", "Download the redacted table", "primary")}
        <Button data-do="copy" blocked={blocked} onClick={() => tagging.copy(result)}>
          Copy the text
        </Button>
        <span class="action">
          Download
          {download("text", "Text")}
          {isBatch && download("zip", "Zip of all")}
          {download("jsonl", "JSON Lines")}
        </span>
        <Button data-do="report" blocked={blocked} onClick={() => tagging.downloadReport(result, table)}>
          Report for a privacy officer
        </Button>
        {download("found", "Finds, not redacted", "link")}
        {download("mentions", "Table of finds, not redacted", "link")}
      </div>
      {isBatch && (
        <div class="controls">
          {!tagging.isSafeHarbor && <FormSettings form={form} parameters={{ keepIds }} />}
          {!tagging.keepIds && download("ids", "Download the key to the pseudonyms", "link")}
          <span class="hint">
            The {table && "table, "}zip and JSON Lines hold every document,{" "}
            {tagging.keepIds
              ? "under its own id or file name. Those are not redacted."
              : "under a pseudonym. The key gives back the ids and file names, so do not share it with them."}
          </span>
        </div>
      )}
      <RunStatus run={tagging.exporting} />
    </>
  );
}
