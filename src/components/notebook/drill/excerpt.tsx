import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Excerpt, SentenceLine } from "../../../lib/cells/drill/error-analysis.ts";
import { Fold, trustedHtml } from "../../shared/controls.tsx";
import { Pager } from "../../shared/Pager.tsx";
import { useAnswer } from "../../shared/use-answer.ts";
import type { DrillConnection } from "./gate.tsx";
import { Weights } from "./weights.tsx";

type Props = Excerpt & { line: DrillConnection };

function Lines({ lines }: { lines: readonly SentenceLine[] }): VNode {
  const rows = lines.map(({ letter, html }) => (
    <div>
      {letter && <b>{letter}</b>}
      <div {...trustedHtml(html)} />
    </div>
  ));
  return <div class="drill-lines">{rows}</div>;
}

function WholeDocument({ line, place }: Props): VNode {
  const [wanted, turn] = useState<number>();
  const { value, error } = useAnswer(() => line.call((drill) => drill.document(line.id, place, wanted)), [wanted]);
  return (
    <div>
      <div class="drill-document" tabIndex={0} role="group" aria-label="The document">
        {value ? <Lines lines={value.lines} /> : error && <p class="problem">{error}</p>}
      </div>
      {value && <Pager noun="Passage" position={value.passage} count={value.passages} onTurn={turn} />}
    </div>
  );
}

/** Closing it stops the training that opening it began. */
function WeightsFold({ line, place, lines, side }: Props & { side: number }): VNode {
  const [isOpen, setOpen] = useState(false);
  return (
    <details onToggle={({ currentTarget }) => setOpen(currentTarget.open)}>
      <summary>{lines.length > 1 ? `Weights of ${lines[side].letter}` : "Weights"}</summary>
      {isOpen && <Weights line={line} request={{ place, side }} />}
    </details>
  );
}

/** A sentence as each model read it, which unfolds into its document and into a CRF's weights. */
export function ExcerptItem(props: Props): VNode {
  return (
    <li>
      <Lines lines={props.lines} />
      <div class="drill-folds">
        <Fold summary={`Document ${props.id}`}>
          <WholeDocument {...props} />
        </Fold>
        {props.lines.map(({ hasWeights }, side) => hasWeights && <WeightsFold {...props} side={side} />)}
      </div>
    </li>
  );
}
