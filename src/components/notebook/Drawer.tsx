import type { VNode } from "preact";
import { storedEncoder } from "../../lib/cells/evidence.ts";
import type { Role } from "../../lib/studies/study.ts";
import { Button } from "../shared/controls.tsx";
import { CorpusPicker } from "../shared/corpus/CorpusPicker.tsx";
import { EncoderPicker } from "../shared/encoder/EncoderPicker.tsx";
import { FileButton } from "../shared/FileButton.tsx";
import { FormSettings } from "../shared/Setting.tsx";
import type { NotebookPage } from "./page.ts";
import { Estimate } from "./RunControls.tsx";
import { SitePickers } from "./sites/SitePickers.tsx";

interface Props {
  page: NotebookPage;
}

export function Corpora({ page }: Props): VNode {
  const { corpora, hasSites } = page.description.roles;
  if (hasSites) return <SitePickers page={page} />;
  const pickers = page.corpora.map((input, i) => {
    const labels = page.corpora.flatMap((other) => (other === input ? [] : other.labels));
    return (
      <CorpusPicker
        key={input.role}
        input={input}
        label={corpora[i].label}
        empty="No files of yours are loaded."
        compareWith={{ labels, otherwise: "left out" }}
      />
    );
  });
  return <>{pickers}</>;
}

export function Encoder({ page: { extras, settings } }: Props): VNode | null {
  if (!extras.encoder) return null;
  return (
    <>
      <EncoderPicker input={extras.encoder.input} />
      {settings.evidence?.encoder && (
        <p class="hint">
          The stored transformers are {storedEncoder(settings.evidence).title}. Run uses the encoder that is chosen
          here.
        </p>
      )}
    </>
  );
}

export function AllSettings({ page }: Props): VNode {
  const { settings, estimates } = page;
  const { vectors, encoders = [], terms } = page.description.roles;
  const names = Object.keys(settings.parameters).filter((name) => name !== "preset");
  return (
    <details>
      <summary>All settings</summary>
      <div class="settings">
        <FormSettings form={settings} parameters={settings.applicable(names)} explained />
        {vectors.map((role) => (
          <ExtraFiles {...{ page, role }} pick="file" help="A GloVe, word2vec or fastText file of any size." />
        ))}
        {encoders.slice(1).map((role) => (
          <ExtraFiles
            {...{ page, role }}
            pick="folder"
            help="A Hugging Face folder of a BERT, DistilBERT or RoBERTa."
          />
        ))}
        {terms && <ExtraFiles page={page} role={terms} pick="file" help="A text file with a term on each line." />}
      </div>
      <div class="controls">
        <Button data-action="reset" onClick={() => settings.reset()}>
          Reset all settings
        </Button>
        <Button data-action="calibrate" blocked={estimates.isTiming.value} onClick={() => estimates.update(true)}>
          {estimates.isTiming.value ? "Timing…" : "Time this device"}
        </Button>
        <Estimate page={page} />
      </div>
    </details>
  );
}

function ExtraFiles({ page, role, pick, help }: Props & { role: Role; pick: "file" | "folder"; help: string }): VNode {
  const name = page.extras.changed.value.get(role.id)?.[0].path.split("/")[0];
  return (
    <div class="setting" role="group" aria-label={role.label} data-extra={role.id}>
      <span>{role.label}</span>
      <FileButton pick={pick} onPick={(files) => page.extras.use(role.id, files)}>
        {name ?? `Choose a ${pick}`}
      </FileButton>
      {name && (
        <Button class="link" onClick={() => page.extras.use(role.id, [])}>
          Remove
        </Button>
      )}
      <small>{help}</small>
    </div>
  );
}
