import type { VNode } from "preact";
import type { ReviewEditor } from "../../../lib/tools/review/editor.ts";
import { colourClass } from "../../../lib/views/spans.ts";
import { Button, PRIVATE } from "../../shared/controls.tsx";
import { LABEL_KEYS } from "./commands.ts";
import type { Reviewing } from "./reviewing.ts";

/** A button for each label, and a field for any label by name. `onDone` is called when the reader is through with it. */
export function LabelBar({ review, onDone }: { review: Reviewing; onDone(): void }): VNode {
  const { cursor, queue, activeLabel } = review.editor as ReviewEditor;
  const pressed = cursor.place.selection ? cursor.mark?.label : activeLabel;
  const onSubmit = (event: SubmitEvent): void => {
    const form = event.currentTarget as HTMLFormElement;
    event.preventDefault();
    review.act((editor) => editor.label(String(new FormData(form).get("label"))));
    form.reset();
    onDone();
  };
  return (
    <div class="labels" role="group" aria-label="Labels">
      {queue.labels.map((label, i) => (
        <Button
          key={label}
          class={colourClass(label, queue.labels)}
          aria-pressed={label === pressed}
          aria-keyshortcuts={LABEL_KEYS[i]}
          onClick={() => review.act((editor) => editor.label(label))}
        >
          {label} {LABEL_KEYS[i] && <kbd>{LABEL_KEYS[i]}</kbd>}
        </Button>
      ))}
      <form onSubmit={onSubmit}>
        <input
          type="text"
          name="label"
          aria-label="Another label"
          aria-keyshortcuts="L"
          placeholder="New label"
          enterKeyHint="done"
          onKeyDown={({ key }) => key === "Escape" && onDone()}
          {...PRIVATE}
        />
      </form>
    </div>
  );
}
