import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { CorpusOverview } from "../../../lib/cells/corpus-store.ts";
import { CONTROLS } from "../../../lib/core/remedies.ts";
import { listed, thousands } from "../../../lib/core/wording.ts";
import { Table } from "../controls.tsx";
import { LabelField } from "../LabelField.tsx";
import type { CorpusInput } from "./corpus-input.ts";

/** The labels of the page's other corpus, and what becomes of one that is not among them. */
export interface LabelComparison {
  labels: string[];
  otherwise: string;
}

interface Props {
  input: CorpusInput;
  overview: CorpusOverview;
  compareWith?: LabelComparison;
}

/** A corpus's labels, each with a field for the name that it is to go by. */
export function LabelTable({ input, overview, compareWith }: Props): VNode {
  const others = compareWith?.labels ?? [];
  const alone = others.length ? input.labels.filter((label) => !others.includes(label)) : [];
  // It opens for a label without a partner, but does not close under the hands of the reader who mends that.
  const isOpen = useRef(false);
  isOpen.current ||= alone.length > 0;
  const list = `${input.role}-labels`;
  const map = input.picked.value?.choices.labels;
  return (
    <details data-part="labels" open={isOpen.current}>
      <summary>{CONTROLS.labels}</summary>
      <p class="hint">Labels that are given the same name are merged. An empty name drops the label.</p>
      <p role="status">
        {alone.length > 0 &&
          `Not in the other corpus, and so ${compareWith?.otherwise}: ${listed(alone)}. Its labels are: ${listed(others)}.`}
      </p>
      <datalist id={list}>
        {others.map((label) => (
          <option value={label} />
        ))}
      </datalist>
      <Table
        head={["Label", "Entities", "Use as"]}
        rows={overview.labelsAsRead.map(([label, count]) => [
          label,
          thousands(count),
          <LabelField label={label} map={map} list={list} onChange={(labels) => input.choose({ labels })} />,
        ])}
      />
    </details>
  );
}
