import type { VNode } from "preact";
import { counted } from "../../../lib/core/wording.ts";
import { type Dataset, isPublic } from "../../../lib/datasets/dataset.ts";
import { DATASETS } from "../../../lib/datasets/registry.ts";
import { Button } from "../../shared/controls.tsx";
import type { CorpusInput } from "../../shared/corpus/corpus-input.ts";
import { href } from "../../site.ts";

/** The data sets, each a click from being open. */
export function DatasetList({ input, onOpen }: { input: CorpusInput; onOpen(): void }): VNode {
  const open = (name: string): void => {
    onOpen();
    input.loadDataset(name);
  };
  const rowOf = ({ name, title, about, documents }: Dataset): VNode => (
    <li>
      <strong>{title}</strong>
      <span>{about}</span>
      <span class="hint">{counted(documents, "document")}</span>
      <Button class="scripted" aria-label={`Open ${title}`} onClick={() => open(name)}>
        Open
      </Button>
    </li>
  );
  return (
    <div class="datasets">
      <h2>Or open a public corpus</h2>
      <ul>{DATASETS.filter(isPublic).map(rowOf)}</ul>
      <p class="hint">
        Each opens with its credit and licence. <a href={href("docs/datasets/")}>More on these corpora</a>
      </p>
      <details>
        <summary>Synthetic notes, made by Spanbook</summary>
        <ul>{DATASETS.filter((dataset) => !isPublic(dataset)).map(rowOf)}</ul>
      </details>
    </div>
  );
}
