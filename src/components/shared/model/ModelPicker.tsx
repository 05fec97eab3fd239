import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { PickedFile } from "../../../lib/cells/corpus-store.ts";
import { wordsFor } from "../../../lib/core/remedies.ts";
import { Confirmation } from "../Confirmation.tsx";
import { Button, Menu } from "../controls.tsx";
import { FileButton } from "../FileButton.tsx";
import { RunStatus } from "../RunStatus.tsx";
import { TAG_NAMES, TextQuestion } from "../TextQuestion.tsx";
import { ModelLabels } from "./ModelLabels.tsx";
import { isUnsaved, type ModelList } from "./model-list.ts";

export function ModelMenu({ models }: { models: ModelList }): VNode {
  const names = models.all.value.map(({ name }) => name);
  return (
    <label class="setting">
      <span>Model</span>
      <Menu options={names} value={models.currentName.value} onChange={(name) => models.choose(name)} />
    </label>
  );
}

/** Describes the current model, and edits, saves, forgets and loads models. */
export function ModelPicker({ models }: { models: ModelList }): VNode {
  const { current, run } = models;
  const { name, about, handle, runsOn } = current;
  const blocked = models.connection.isBusy;
  /** The name of the model that the reader is being asked about. */
  const [doomed, setDoomed] = useState<string>();
  const forget = (): unknown => (isUnsaved(current) ? setDoomed(name) : models.forget(current));
  // Kept in case the model's classes turn out to need names.
  const [files, setFiles] = useState<PickedFile[]>([]);
  const load = (picked: PickedFile[]): void => {
    setFiles(picked);
    models.load(picked);
  };
  const { threshold = 1, target } = handle?.card ?? {};
  return (
    <>
      <h3>{name}</h3>
      <p class="hint" data-part="about">
        {about}
        {runsOn && ` It is run by ${runsOn}.`}
        {threshold < 1 && ` Its recall-first threshold is ${threshold}.`}
        {target?.shortfall && " Its held-out documents could not show the recall that was wanted."}
        {isUnsaved(current) && <strong class="stale-note"> Not saved.</strong>}
      </p>
      {handle && (
        <ModelLabels model={handle} redacts={models.redacts} onChange={(change) => models.editCard(name, change)} />
      )}
      {handle && (
        <div class="controls" data-part="saving">
          <Button data-do="save" blocked={blocked} onClick={() => models.save({ ...current, handle })}>
            {models.kindOf(current).savedAs === "folder"
              ? "Save as a Hugging Face folder (zip)"
              : "Save the model file"}
          </Button>
          <span class="hint">A trained model holds words from its corpus. Keep it as private as that text.</span>
        </div>
      )}
      <div class="controls">
        <FileButton pick="file" blocked={blocked} onPick={load}>
          Load a model file or zip
        </FileButton>
        <FileButton pick="folder" blocked={blocked} onPick={load}>
          Load a model folder
        </FileButton>
        {!models.isDefault && (
          <Button class="link" data-do="forget" blocked={blocked} onClick={forget}>
            Forget this model
          </Button>
        )}
      </div>
      {doomed === name && isUnsaved(current) && !blocked && (
        <Confirmation
          yes="Forget it"
          no="Keep it"
          onYes={() => models.forget(current)}
          onNo={() => setDoomed(undefined)}
        >
          “{name}” has not been saved as it is now, and cannot be brought back.
        </Confirmation>
      )}
      <RunStatus run={run} />
      {run.error.value.includes(wordsFor("tagNames")) && (
        <TextQuestion {...TAG_NAMES} onAnswer={(text) => models.load(files, TAG_NAMES.parse(text))} />
      )}
    </>
  );
}
