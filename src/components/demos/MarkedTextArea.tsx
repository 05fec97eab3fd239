import type { VNode } from "preact";
import type { MarkedPassage } from "../../lib/demos/marks.ts";
import { PRIVATE } from "../shared/controls.tsx";
import { MarkedText } from "./MarkedText.tsx";

interface Props extends MarkedPassage {
  /** For its label. */
  id: string;
  onEdit(text: string): void;
}

/** A plain text area, so that editing is the browser's own, over a copy of its text that carries the marks. */
export function MarkedTextArea({ id, text, marks, onEdit }: Props): VNode {
  return (
    <div class="marked-area">
      <p class="passage hanging" dir="auto">
        <MarkedText text={text} marks={marks} />
      </p>
      <textarea
        id={id}
        class="passage hanging scripted"
        dir="auto"
        value={text}
        onInput={({ currentTarget }) => onEdit(currentTarget.value)}
        {...PRIVATE}
      />
    </div>
  );
}
