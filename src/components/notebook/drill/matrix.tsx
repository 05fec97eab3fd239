import type { VNode } from "preact";
import { useState } from "preact/hooks";
import { thousands } from "../../../lib/core/wording.ts";
import type { Confusion } from "../../../lib/studies/drill/evidence.ts";
import type { SpanFilter } from "../../../lib/studies/drill/filter.ts";
import { Button } from "../../shared/controls.tsx";
import { step } from "./hooks.ts";

type Cell = NonNullable<SpanFilter["cell"]>;

interface Props extends Confusion {
  title: string;
  chosen?: Cell;
  /** A cell that is pressed again is let go. */
  onChoose(cell?: Cell): void;
}

export const cellWords = ({ gold, predicted }: Cell): string =>
  `${gold ?? "nothing"} taken for ${predicted ?? "nothing"}`;

function moveFocus(event: KeyboardEvent): void {
  const buttons = (event.currentTarget as HTMLElement).querySelectorAll("button");
  const next = step([...buttons], event.target as HTMLButtonElement, event.key);
  if (next) event.preventDefault();
  next?.focus();
}

/** A confusion matrix whose cells are buttons. It is one tab stop, within which the arrow keys move. */
export function ConfusionMatrix({ title, labels, cells, boundary, chosen, onChoose }: Props): VNode {
  const names = [...labels, null];
  const [focused, setFocused] = useState(-1);
  const tabStop = cells.flat()[focused] ? focused : cells.flat().findIndex(Boolean);
  const cellAt = (row: number, column: number): VNode => {
    const [cell, position] = [{ gold: names[row], predicted: names[column] }, row * names.length + column];
    if (!cells[row][column]) return <td>{cell.gold === null && cell.predicted === null ? "" : "0"}</td>;
    const count = thousands(cells[row][column]);
    const aside = row === column && boundary[row] ? ` (${thousands(boundary[row])})` : "";
    const isChosen = cell.gold === chosen?.gold && cell.predicted === chosen.predicted;
    return (
      <td class={row === column ? "agreeing" : ""}>
        <Button
          class="link"
          aria-label={`${count}${aside}: ${cellWords(cell)}`}
          aria-pressed={isChosen}
          tabIndex={position === tabStop ? 0 : -1}
          onFocus={() => setFocused(position)}
          onClick={() => onChoose(isChosen ? undefined : cell)}
        >
          {count}
          <small>{aside}</small>
        </Button>
      </td>
    );
  };
  const heads = names.map((name) => <th scope="col">{name === null ? <i>nothing</i> : <span>{name}</span>}</th>);
  const rows = names.map((name, row) => (
    <tr>
      <th scope="row" class="words">
        {name ?? <i>nothing</i>}
      </th>
      {names.map((_, column) => cellAt(row, column))}
    </tr>
  ));
  return (
    <details hidden={!labels.length}>
      <summary>{title}</summary>
      <div class="scroll">
        <table class={labels.join("").length > 40 ? "drill-matrix upright" : "drill-matrix"} onKeyDown={moveFocus}>
          <thead>
            <tr>
              <td />
              {heads}
            </tr>
          </thead>
          <tbody>{rows}</tbody>
        </table>
      </div>
      <p class="hint">
        Down: the true label. Across: the model's.{boundary.some(Boolean) && " In brackets: with a wrong boundary."}
      </p>
    </details>
  );
}
