import type { VNode } from "preact";
import { NO_GUARANTEE, STOCK_WARNING } from "../../../lib/redaction/options.ts";
import type { ResultFormat } from "../../../lib/tools/try/output.ts";
import { TAGGING_PARAMETERS } from "../../../lib/tools/try/parameters.ts";
import { Button, Field, TextArea } from "../../shared/controls.tsx";
import { CorpusPicker } from "../../shared/corpus/CorpusPicker.tsx";
import { ModelMenu } from "../../shared/model/ModelPicker.tsx";
import { Pager } from "../../shared/Pager.tsx";
import { RunStatus } from "../../shared/RunStatus.tsx";
import { FormSettings } from "../../shared/Setting.tsx";
import { Sheet } from "../../shared/Sheet.tsx";
import type { TaggedDocument, Tagging } from "./tagging.ts";

const { input, style, otherMentions, recallFirst, dateOrder, keepIds } = TAGGING_PARAMETERS;

export function TagView({ tagging }: { tagging: Tagging }): VNode {
  const { form, models, key } = tagging;
  const { handle } = models.current;
  const threshold = handle?.card.threshold ?? 1;
  const withThreshold = { recallFirst: { ...recallFirst, label: `Recall first (threshold ${threshold})` } };
  const setKey = (typed: string): void => {
    key.value = typed;
  };
  return (
    <>
      <div class="controls">
        <ModelMenu models={models} />
        <FormSettings form={form} parameters={{ input }} />
      </div>
      {form.values.input === "text" ? (
        <TextArea
          words="An invented note. Change it, or paste your own: it stays in this tab."
          text={tagging.text}
          rows={10}
        />
      ) : (
        <CorpusPicker
          input={tagging.batch}
          label="Files to tag"
          empty="No files yet. Plain text will do; annotations in them are ignored."
        />
      )}
      <div class="controls">
        <Button class="primary" data-do="tag" blocked={models.connection.isBusy} onClick={() => tagging.tag()}>
          Tag
        </Button>
        <FormSettings form={form} parameters={{ style, otherMentions, ...(threshold < 1 && withThreshold) }} />
      </div>
      {!handle && (
        <p class="hint">
          The first time, the stock model is trained in this tab. That takes about ten seconds on a typical laptop.
        </p>
      )}
      {form.values.style === "surrogate" && (
        <div class="controls">
          <FormSettings form={form} parameters={{ dateOrder }} />
          <label class="setting">
            <span>Secret key</span>
            <Field placeholder="random for this visit" value={key.value} onChange={setKey} />
          </label>
          <span class="hint">
            A patient keeps the same stand-ins, and all their dates move by the same number of days. The same key gives
            the same ones another day; whoever has it can undo the shift.
          </span>
        </div>
      )}
      <RunStatus run={tagging.run} />
      {tagging.result.value && <Result tagging={tagging} result={tagging.result.value} />}
    </>
  );
}

interface ResultProps {
  tagging: Tagging;
  result: TaggedDocument;
}

function Result({ tagging, result }: ResultProps): VNode {
  const isStale = tagging.change.value !== undefined;
  const turnTo = (index: number): unknown => tagging.models.connection.isBusy || tagging.tag(index);
  return (
    <div data-result={isStale ? "stale" : ""}>
      <p class="caution">
        <strong>{NO_GUARANTEE}</strong> {result.request.model.origin === "stock" && STOCK_WARNING}
      </p>
      {isStale && !tagging.run.isRunning && <p class="stale-note">Out of date: press Tag.</p>}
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
      {!isStale && <Exports tagging={tagging} result={result} />}
    </div>
  );
}

function Exports({ tagging, result }: ResultProps): VNode {
  const { form } = tagging;
  const blocked = tagging.models.connection.isBusy;
  const isBatch = result.request.text === undefined;
  const download = (format: ResultFormat, words: string, look?: "link"): VNode => (
    <Button class={look} data-do={format} blocked={blocked} onClick={() => tagging.download(result, format)}>
      {words}
    </Button>
  );
  return (
    <>
      <div class="controls">
        <Button data-do="copy" blocked={blocked} onClick={() => tagging.copy(result)}>
          Copy the redacted text
        </Button>
        <span class="action">
          Download it as
          {download("text", "Text")}
          {isBatch && download("zip", "Zip of all")}
          {download("jsonl", "JSON Lines")}
        </span>
        {download("found", "Download the finds, not redacted", "link")}
      </div>
      {isBatch && (
        <div class="controls">
          <FormSettings form={form} parameters={{ keepIds }} />
          {!form.values.keepIds && download("ids", "Download the key to the pseudonyms", "link")}
          <span class="hint">
            The zip and JSON Lines hold every document,{" "}
            {form.values.keepIds
              ? "under its own id or file name. Those are not redacted."
              : "under a pseudonym. The key gives back the ids and file names, so do not share it with them."}
          </span>
        </div>
      )}
      <RunStatus run={tagging.exporting} />
    </>
  );
}
