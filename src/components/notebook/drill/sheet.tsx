import type { VNode } from "preact";
import { useRef } from "preact/hooks";
import type { ErrorSheet, Filter } from "../../../lib/cells/drill/error-analysis.ts";
import { counted } from "../../../lib/core/wording.ts";
import { Checkbox, trustedHtml } from "../../shared/controls.tsx";
import { Pager } from "../../shared/Pager.tsx";
import { ValueMenu } from "../ValueMenu.tsx";
import { ExcerptItem } from "./excerpt.tsx";
import type { DrillConnection } from "./gate.tsx";
import { ConfusionMatrix, cellWords } from "./matrix.tsx";

interface Props {
  sheet: ErrorSheet;
  filter: Filter;
  onFilter(change: Filter): void;
}

/** The counts of one choice, and its confusion matrix, which filters the sentences. */
export function Counts({ sheet: { titles, counts, confusion }, filter, onFilter }: Props): VNode {
  return (
    <div class="drill-sheet">
      {titles.map((title) => (
        <p class="hint">{title}</p>
      ))}
      <div class="drill-counts" {...trustedHtml(counts)} />
      {confusion && (
        <ConfusionMatrix
          {...confusion}
          title={`What was taken for what${titles.length > 1 ? ", by A" : ""} (confusion matrix)`}
          chosen={filter.cell}
          onChoose={(cell) => onFilter({ cell })}
        />
      )}
    </div>
  );
}

export function Sentences({ line, sheet, filter, onFilter }: Props & { line: DrillConnection }): VNode {
  const { titles, kinds, sentences } = sheet;
  const isPair = titles.length > 1;
  const root = useRef<HTMLDivElement>(null);
  const turn = (page: number): void => {
    root.current?.firstElementChild?.scrollIntoView({ block: "nearest" });
    onFilter({ page });
  };
  return (
    <div class="drill-sheet drill-text" ref={root}>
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
      </div>
      <ol class="drill-sentences">
        {sheet.excerpts.map((excerpt) => (
          <ExcerptItem key={excerpt} line={line} {...excerpt} />
        ))}
      </ol>
      <p class="hint" role="status">
        {sentences ? counted(sentences, "sentence") : "No sentence passes these filters."}
      </p>
      <Pager noun="Page" position={sheet.page} count={sheet.pages} onTurn={turn} />
    </div>
  );
}
