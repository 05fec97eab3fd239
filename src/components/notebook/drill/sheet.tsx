import type { VNode } from "preact";
import type { ErrorSheet, Filter } from "../../../lib/cells/drill/error-analysis.ts";
import { counted } from "../../../lib/core/wording.ts";
import { Checkbox, trustedHtml } from "../../shared/controls.tsx";
import { Pager } from "../../shared/Pager.tsx";
import { ExcerptItem } from "./excerpt.tsx";
import type { DrillConnection } from "./gate.tsx";
import { ConfusionMatrix, cellWords } from "./matrix.tsx";
import { ValueMenu } from "./menu.tsx";

interface Props {
  line: DrillConnection;
  sheet: ErrorSheet;
  labels: readonly string[];
  filter: Filter;
  onFilter(change: Filter): void;
}

/** The counts, the confusion matrix and the sentences of one choice, with their filters. */
export function SheetView({ line, sheet, labels, filter, onFilter }: Props): VNode {
  const { titles, confusion, kinds, sentences } = sheet;
  const isPair = titles.length > 1;
  return (
    <div class="drill-sheet">
      <div class="line">
        <div class="block drill-summary">
          {titles.map((title) => (
            <p class="block-title">{title}</p>
          ))}
          <ValueMenu<Filter["label"]>
            name="Label"
            options={[[undefined, "All labels"], ...labels.map((label): [string, string] => [label, label])]}
            chosen={filter.label}
            onChange={(label) => onFilter({ label, cell: undefined })}
          />
          <div class="drill-counts" {...trustedHtml(sheet.counts)} />
          <p class="hint">{sheet.notes.join(" ")}</p>
        </div>
        {confusion && (
          <ConfusionMatrix
            {...confusion}
            title={isPair ? "Confusion matrix of A" : "Confusion matrix"}
            chosen={filter.cell}
            onChoose={(cell) => onFilter({ cell })}
          />
        )}
      </div>
      <div class="controls">
        <ValueMenu<Filter["kind"]>
          name="Sentences with"
          options={filter.cell ? [[undefined, cellWords(filter.cell)], ...kinds] : kinds}
          chosen={filter.cell ? undefined : (kinds.find(([kind]) => kind === filter.kind)?.[0] ?? sheet.kind)}
          onChange={(kind) => onFilter({ kind, cell: undefined })}
        />
        {isPair && (
          <Checkbox checked={filter.differing ?? false} onChange={(differing) => onFilter({ differing })}>
            Only where A and B differ
          </Checkbox>
        )}
        <span class="hint" role="status">
          {sentences ? counted(sentences, "sentence") : "No sentence passes these filters."}
        </span>
      </div>
      {/* Above the list, whose height changes from page to page. */}
      <Pager noun="Page" position={sheet.page} count={sheet.pages} onTurn={(page) => onFilter({ page })} />
      <ol class="drill-sentences">
        {sheet.excerpts.map((excerpt) => (
          <ExcerptItem key={excerpt} line={line} {...excerpt} />
        ))}
      </ol>
    </div>
  );
}
