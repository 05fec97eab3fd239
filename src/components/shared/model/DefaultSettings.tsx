import type { VNode } from "preact";
import { useEffect, useState } from "preact/hooks";
import { NAME_TAGGER } from "../../../lib/models/transformer/catalogue.ts";
import type { Level } from "../../../lib/pipeline/levels.ts";
import { Confirmation } from "../Confirmation.tsx";
import { Menu, type MenuOption, TextArea } from "../controls.tsx";
import { FileButton } from "../FileButton.tsx";
import { RunStatus } from "../RunStatus.tsx";
import type { ModelList } from "./model-list.ts";

const LEVELS: MenuOption[] = [
  ["fast", "Fast"],
  ["thorough", "Thorough"],
];

const LACKING = `Thorough needs a pretrained transformer, which this site does not have. Download the files of ${NAME_TAGGER.id} from Hugging Face, and choose their folder.`;

export function LevelMenu({ models }: { models: ModelList }): VNode | null {
  const { level } = models;
  const choose = (chosen: string): void => {
    models.transformer.cancel();
    level.value = chosen as Level;
  };
  return models.hasLevels ? (
    <label class="setting">
      <span>Level</span>
      <Menu data-setting="level" options={LEVELS} value={level.value} onChange={choose} />
    </label>
  ) : null;
}

/** Where the thorough level gets its transformer: this site, once the reader agrees, or a folder. */
export function TransformerSource({ models }: { models: ModelList }): VNode | null {
  const { transformer, isThorough } = models;
  useEffect(() => void (isThorough && transformer.list()), [isThorough]);
  if (!isThorough || !transformer.hosted.value) return null;
  const { current, chosenHosted, question, run } = transformer;
  return (
    <div data-part="transformer">
      {chosenHosted ? (
        <p class="hint">A pretrained transformer, {NAME_TAGGER.id}, reads the text too. That is slower.</p>
      ) : (
        <div class="controls">
          <span class="hint">
            {current ? "The transformer in your folder reads the text too. That is slower." : LACKING}
          </span>
          <FileButton pick="folder" onPick={(files) => transformer.readFolder(files)}>
            {current ? "Choose another" : "Choose the folder"}
          </FileButton>
        </div>
      )}
      {question.value && (
        <Confirmation yes="Download" no="Not now" onYes={question.value.agree} onNo={() => transformer.cancel()}>
          <strong>{question.value.text}</strong> It is kept in this browser until you remove it. Nothing of yours is
          sent.
        </Confirmation>
      )}
      <RunStatus run={run} />
    </div>
  );
}

export function TermLists({ models }: { models: ModelList }): VNode {
  const { allow, deny } = models.terms.value;
  const [isOpen, setOpen] = useState(false);
  const count = allow.length + deny.length;
  return (
    <details data-part="terms" onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>Your site's own terms{count > 0 && ` (${count})`}</summary>
      {isOpen && (
        <div class="pair">
          <TextArea words="Always remove these, one a line" text={models.deny} rows={3} />
          <TextArea words="Leave these, one a line" text={models.allow} rows={3} />
        </div>
      )}
    </details>
  );
}
