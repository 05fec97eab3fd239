import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";
import type { CorpusOverview } from "../../../lib/cells/corpus-store.ts";
import { counted, listed, thousands } from "../../../lib/core/wording.ts";
import type { CorpusSummary } from "../../../lib/corpus/summary.ts";
import { Button, Fold } from "../controls.tsx";
import { FileButton } from "../FileButton.tsx";
import { droppedFiles } from "../files.ts";
import { RunStatus } from "../RunStatus.tsx";
import { Checks, WarningList } from "./Checks.tsx";
import type { CorpusInput } from "./corpus-input.ts";
import { DatasetMenu } from "./DatasetMenu.tsx";
import { DocumentBrowser } from "./DocumentBrowser.tsx";
import { type LabelComparison, LabelTable } from "./LabelTable.tsx";
import { MetadataRules } from "./MetadataRules.tsx";
import { ReadQuestions } from "./ReadQuestions.tsx";

interface Props {
  input: CorpusInput;
  label: string;
  /** What it says while it holds no files. */
  empty: string;
  /** What may be dropped on it. */
  hint?: string;
  /** Leaves out the checks and the rules for patients, types and splits, where the page has no use for them. */
  plain?: boolean;
  /** Offers no data sets, where what is wanted is not a corpus. */
  filesOnly?: boolean;
  /** Shows the documents first, without being asked. */
  open?: boolean;
  disabled?: boolean;
  compareWith?: LabelComparison;
  children?: ComponentChildren;
}

const HINT =
  "Or drop files here: brat, CoNLL, JSON, a table or an annotation tool's export. Sub-folders name report types.";
const WARNINGS_SHOWN_UNASKED = 5;

/** Where a reader brings a corpus, sees what was understood, and decides what the files leave open. */
export function CorpusPicker(props: Props): VNode {
  const { input, label, empty, hint = HINT, disabled, filesOnly } = props;
  const { dataset } = input;
  const overview = input.overview.value;
  const [isReceiving, setReceiving] = useState(false);
  const onDrag = (event: DragEvent): void => {
    event.preventDefault();
    if (disabled) return;
    setReceiving(event.type === "dragover");
    if (event.type === "drop" && event.dataTransfer) input.load(droppedFiles(event.dataTransfer));
  };
  // Some browsers report an empty folder as a cancelled dialog, and nothing tells the two apart.
  const onCancel = (): void => {
    input.run.error.value =
      "No files were chosen. If you chose a folder, it is empty: choose one that holds annotated notes.";
  };
  return (
    <fieldset
      class={isReceiving ? "picker receiving" : "picker"}
      data-corpus={input.role}
      disabled={disabled}
      aria-busy={input.run.isRunning || undefined}
      onDragOver={onDrag}
      onDragLeave={onDrag}
      onDrop={onDrag}
    >
      <legend>{label}</legend>
      <p data-part="summary" role="status">
        {overview ? describe(overview.summary, dataset?.title ?? input.picked.value?.choices.madeUp) : empty}
      </p>
      {props.children}
      <div class="controls">
        <FileButton pick="folder" onPick={(files) => input.load(files)} onCancel={onCancel}>
          Choose a folder
        </FileButton>
        <FileButton pick="files" onPick={(files) => input.load(files)}>
          Choose files or a zip
        </FileButton>
        {!filesOnly && <DatasetMenu input={input} />}
        {overview && (!dataset || props.open) && (
          <Button class="link" data-action="forget" onClick={() => input.forget()}>
            {dataset ? "Close it" : "Forget these files"}
          </Button>
        )}
      </div>
      {!overview && <p class="hint">{hint}</p>}
      <RunStatus run={input.run} />
      <ReadQuestions input={input} />
      {overview && <Contents {...props} overview={overview} />}
      {dataset && (
        <p class="hint" data-part="credit">
          {dataset.about}. Credit: {dataset.credit} Licence: {dataset.licence}
        </p>
      )}
    </fieldset>
  );
}

function Contents({ input, overview, plain, open, compareWith }: Props & { overview: CorpusOverview }): VNode {
  // A reader cannot mend the files of a data set.
  const warnings = input.dataset ? [] : overview.summary.warnings;
  // As a key, so that nothing of the earlier files stays in the page.
  const revision = input.revision.value;
  const browser = <DocumentBrowser key={revision} input={input} summary={overview.summary} />;
  return (
    <div class="picker-folds" inert={input.run.progress.value !== undefined}>
      {open && browser}
      {warnings.length > 0 && (
        <details data-part="warnings" open={warnings.length <= WARNINGS_SHOWN_UNASKED}>
          <summary>{counted(warnings.length, "warning")}</summary>
          <WarningList warnings={warnings} />
        </details>
      )}
      {!plain && <Checks key={revision} input={input} overview={overview} />}
      {overview.labelsAsRead.length > 0 && <LabelTable {...{ input, overview, compareWith }} />}
      {!plain && (
        <Fold summary="Patients, types and splits">
          <MetadataRules key={revision} input={input} summary={overview.summary} />
        </Fold>
      )}
      {!open && <Fold summary="Browse the documents">{browser}</Fold>}
    </div>
  );
}

function describe(summary: CorpusSummary, name = "Your files"): string {
  const { format, documents, entities, labels, types, patients, splits, unlabelled } = summary;
  const some = (count: number, noun: string): string[] => (count ? [counted(count, noun)] : []);
  const annotated = [
    counted(documents, "annotated document"),
    `${counted(entities, "entity", "entities")} of ${counted(Object.keys(labels).length, "label")}`,
  ];
  const sizes = [
    ...(documents ? annotated : []),
    ...some(Object.keys(types).length, "type"),
    ...some(patients, "patient"),
    ...some(unlabelled, "unlabelled text"),
  ];
  const given = Object.entries(splits).map(([split, count]) => `${thousands(count)} ${split}`);
  return `${name} (${format}): ${listed(sizes)}.${given.length ? ` Given splits: ${listed(given)}.` : ""}`;
}
