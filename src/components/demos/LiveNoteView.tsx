import type { VNode } from "preact";
import { counted } from "../../lib/core/wording.ts";
import type { LiveNote } from "./live-note.ts";
import { MarkedTextArea } from "./MarkedTextArea.tsx";

const WAITS = { loading: "Loading the model…", failed: "The model could not be loaded. Type to try again." };

/** A finger that only scrolls over the note loads nothing. */
export function LiveNoteView({ live }: { live: LiveNote }): VNode {
  const [note, model] = [live.note.value, live.model.value];
  return (
    <div
      class="live-note"
      data-model={model}
      onPointerEnter={({ pointerType }) => pointerType === "mouse" && live.prepare()}
      onFocusIn={() => live.prepare()}
    >
      <div class="note-head">
        <label for="live-note" class="scripted">
          Type here: try a name or a date
        </label>
        <span role="status">
          {model === "loading" || model === "failed"
            ? WAITS[model]
            : `${counted(note.marks.length, "identifier")} found`}
        </span>
      </div>
      <div class="note-scroll">
        <MarkedTextArea id="live-note" {...note} onEdit={(text) => live.edit(text)} />
      </div>
    </div>
  );
}
