import type { VNode } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { counted, percent, quoted, thousands } from "../../../lib/core/wording.ts";
import type { ReviewEditor } from "../../../lib/tools/review/editor.ts";
import { Button } from "../../shared/controls.tsx";
import { Pager } from "../../shared/Pager.tsx";
import { actionFor, keyOf, REVIEW_COMMANDS } from "./commands.ts";
import { LabelBar } from "./LabelBar.tsx";
import { NoteBox } from "./NoteBox.tsx";
import { offsetInLine } from "./positions.ts";
import type { Reviewing } from "./reviewing.ts";

const INSTRUCTION = "Select words that were missed, or a span to change it.";

/** One note with all that corrects it. Its keys work while the focus is inside it, and not in a field. */
export function EditorView({ review }: { review: Reviewing }): VNode {
  const editor = review.editor as ReviewEditor;
  const { cursor, queue, offer } = editor;
  const { note, part } = cursor.place;
  const { isReviewed } = queue.work[note];
  const [root, box] = [useRef<HTMLDivElement>(null), useRef<HTMLDivElement>(null)];
  const [isRead, setRead] = useState(true);
  const toNote = (): void => {
    getSelection()?.removeAllRanges();
    box.current?.focus({ preventScroll: true });
  };
  useLayoutEffect(() => {
    if (document.activeElement !== document.body) return;
    root.current?.scrollIntoView({ block: "nearest" });
    toNote();
  }, []);
  // Text that was never on the screen must not pass as reviewed.
  const canFinish = isRead || isReviewed;
  const finish = (): void => {
    if (canFinish) review.act((own) => own.finish());
    else box.current?.scrollBy({ top: 0.85 * box.current.clientHeight });
  };
  const onKeyDown = (event: KeyboardEvent): void => {
    const [key, sheet] = [keyOf(event), box.current as HTMLElement];
    if ((event.target as HTMLElement).matches("input, select")) return;
    const step = ({ ArrowUp: -1, ArrowDown: 1 } as const)[key];
    const action = actionFor(key, event.shiftKey);
    if (action) review.act(action);
    else if (step) {
      const at = offsetInLine(sheet, step);
      if (at !== undefined) review.act((own) => own.cursor.point(at, event.shiftKey));
    } else if (key === "L") root.current?.querySelector<HTMLElement>(".labels input")?.focus();
    else if (key !== "Enter" || event.target !== sheet) return;
    else if (!event.repeat) finish();
    event.preventDefault();
  };
  const button = (name: keyof typeof REVIEW_COMMANDS, words: string = REVIEW_COMMANDS[name].words): VNode => {
    const { keys, run, applies } = REVIEW_COMMANDS[name];
    return (
      <Button data-do={name} aria-keyshortcuts={keys[0]} blocked={!applies(editor)} onClick={() => review.act(run)}>
        {words} <kbd>{keys[0]}</kbd>
      </Button>
    );
  };
  const reviewed = queue.notes.length - queue.unreviewed.length;
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it hears the keys and clicks of the controls in it
    <div
      class="editor"
      ref={root}
      onKeyDown={onKeyDown}
      // After a click on a button, Enter would press that button again.
      onClick={({ detail, target }) => detail > 0 && (target as HTMLElement).closest("button") && toNote()}
    >
      <div class="heading">
        <span data-part="note">
          <strong>{queue.notes[note].id}</strong> · {isReviewed ? "reviewed" : "not reviewed"}
        </span>
        <label data-part="count">
          {thousands(reviewed)} of {thousands(queue.notes.length)} reviewed{" "}
          <progress value={reviewed} max={queue.notes.length} />
        </label>
      </div>
      <LabelBar review={review} onDone={toNote} />
      <NoteBox review={review} box={box} onRead={setRead} />
      <Pager
        noun="Part"
        position={part}
        count={cursor.parts.length}
        onTurn={(to) => review.act((own) => own.cursor.turnTo(to))}
      />
      <div class="said">
        <p role="status" data-part="said">
          {editor.outcome} <span class="hint">{selectionInWords(editor)}</span>
        </p>
        {offer && button("alike", offerInWords(offer))}
      </div>
      <div class="commands">
        <div class="action">{[button("next"), button("accept"), button("remove")]}</div>
        <div class="action">{[button("undo"), button("redo")]}</div>
        <div class="action">
          {[button("back"), button("skip")]}
          <Button class="primary" data-do="finish" aria-keyshortcuts="Enter" onClick={finish}>
            {canFinish ? (isReviewed ? "Next note" : "Done, next") : "Read on"} <kbd>Enter</kbd>
          </Button>
        </div>
      </div>
    </div>
  );
}

function offerInWords({ label, mentions, byNote, reviewedNotes }: NonNullable<ReviewEditor["offer"]>): string {
  const notes = `${counted(byNote.size, "note")}${reviewedNotes ? ` (${thousands(reviewedNotes)} reviewed)` : ""}`;
  return `${label === undefined ? "Remove" : "Mark"} ${thousands(mentions)} more like it, in ${notes}`;
}

function selectionInWords({ cursor, queue, outcome }: ReviewEditor): string {
  const { mark, text, place } = cursor;
  if (!place.selection) return queue.unreviewed.length ? INSTRUCTION : "Every note is reviewed.";
  const words = quoted(text.slice(place.selection.start, place.selection.end));
  if (!mark) return `${words} is not marked: choose a label to mark it.`;
  const chance = mark.score === undefined ? "" : `, ${percent(mark.score, 0)} sure`;
  if (mark.status === "near miss") return `${words} may be ${mark.label}${chance}. It counts only if you accept it.`;
  if (mark.status === "suggested") return `${words} is suggested as ${mark.label}${chance}.`;
  return outcome.includes(words) ? "" : `${words} is ${mark.label}.`;
}
