import { InputError } from "../../core/errors.ts";
import { LIMITS } from "../../core/limits.ts";
import { counted, quoted } from "../../core/wording.ts";
import { type Extent, overlaps } from "../../text/spans.ts";
import { AlikeSearch } from "./alike.ts";
import { ReviewCursor } from "./cursor.ts";
import { ReviewHistory } from "./history.ts";
import type { ReviewQueue, ReviewSuggestions } from "./queue.ts";
import { edited, finished, type NoteWork } from "./work.ts";

/** All that a reader can do in a review. Each action is one step of the history. */
export class ReviewEditor {
  readonly queue: ReviewQueue;
  readonly cursor: ReviewCursor;
  readonly history: ReviewHistory;
  /** What happened last, in words. */
  outcome = "";
  /** For the other mentions of what was last marked or unmarked. */
  search?: AlikeSearch;
  private lastLabel = "";

  constructor(queue: ReviewQueue) {
    this.queue = queue;
    this.cursor = new ReviewCursor(queue);
    this.history = new ReviewHistory(queue, this.cursor);
  }

  /** The search, once it has ended and found something. */
  get offer(): AlikeSearch | undefined {
    return this.search?.isDone && this.search.mentions ? this.search : undefined;
  }

  /** What a newly dragged span gets. */
  get activeLabel(): string | undefined {
    return this.queue.labels.includes(this.lastLabel) ? this.lastLabel : this.queue.labels[0];
  }

  /** Marks or relabels the selection, in place of the marks that it touches. A new name makes a new label. */
  label(name: string): void {
    const { queue, cursor } = this;
    const typed = name.trim().replace(/\s+/g, " ").normalize();
    const known = queue.labels.find((label) => label.toLowerCase() === typed.toLowerCase());
    const label = queue.labels.includes(name) ? name : (known ?? typed);
    if (!label) return;
    const newLabel = queue.labels.includes(label) ? undefined : label;
    if (newLabel && queue.labels.length >= LIMITS.labels) {
      throw new InputError(`There can be up to ${LIMITS.labels} labels.`, "Use one of those that there are.");
    }
    this.lastLabel = label;
    const { mark, place } = cursor;
    const { selection } = place;
    if (selection) {
      const replaced = mark ? [mark] : cursor.marks.filter((other) => overlaps(other, selection));
      this.decide(edited(queue.work[place.note], replaced, [{ ...(mark ?? selection), label }]), label, newLabel);
    } else if (newLabel) this.commit(`Made the label ${label}.`, new Map(), newLabel);
  }

  /** Marks the words that were dragged over: like the mark that they replace, or else like the last one. */
  drag(extent: Extent): void {
    const { cursor } = this;
    // A click that slips by a letter must not cut a span down to one word.
    if (extent.end - extent.start === 1) {
      cursor.point(extent.start);
      if (cursor.mark) return;
    }
    cursor.selectWords(extent);
    const { selection } = cursor.place;
    const label = cursor.marks.find((mark) => selection && overlaps(mark, selection))?.label ?? this.activeLabel;
    if (selection && label) this.label(label);
  }

  accept(): void {
    const { mark, place } = this.cursor;
    if (mark && mark.status !== "accepted") this.decide(edited(this.queue.work[place.note], [], [mark]), mark.label);
    this.cursor.toUndecided();
  }

  remove(): void {
    const { mark, place } = this.cursor;
    if (!mark) return;
    this.decide(edited(this.queue.work[place.note], [mark], []));
    this.cursor.toUndecided();
  }

  applyToAll(): void {
    const changes = this.search?.applied();
    if (!this.search || !changes?.size) return;
    const { byNote, label, words, mentions } = this.search;
    const what = `${counted(mentions, "more mention")} of ${quoted(words)} in ${counted(byNote.size, "note")}`;
    this.commit(label === undefined ? `Unmarked ${what}.` : `Marked ${what} as ${label}.`, changes);
  }

  /** Accepts what is suggested on the screen, and goes on to the next part or note. */
  finish(): void {
    const { queue, cursor } = this;
    const { note, part } = cursor.place;
    const { id, text } = queue.notes[note];
    const work = finished(text, queue.work[note], cursor.passage, cursor.marks);
    const outcome = `Reviewed ${work.isReviewed ? "" : `part ${part + 1} of `}${quoted(id)}.`;
    if (!queue.work[note].isReviewed) this.commit(outcome, new Map([[note, work]]));
    cursor.open(work.isReviewed ? (queue.after(note) ?? note) : note);
  }

  undo(): void {
    if (this.history.canUndo) this.say(`Undone: ${this.history.undo()}`);
  }

  redo(): void {
    if (this.history.canRedo) this.say(this.history.redo());
  }

  /** Goes to the least certain note, unless the reader `isReading` one: nothing changes under their hands. */
  suggest(suggestions: ReviewSuggestions, isReading: boolean): void {
    const { queue, cursor } = this;
    queue.suggest(suggestions, isReading ? cursor.place.note : undefined);
    if (!isReading) cursor.open(queue.unreviewed[0] ?? cursor.place.note);
    this.say("");
  }

  private decide(work: NoteWork, label?: string, newLabel?: string): void {
    const { place, text } = this.cursor;
    const words = text.slice(place.selection?.start, place.selection?.end);
    const outcome = label === undefined ? `Unmarked ${quoted(words)}.` : `Marked ${quoted(words)} as ${label}.`;
    this.commit(outcome, new Map([[place.note, work]]), newLabel);
    this.search = new AlikeSearch(this.queue, words, label);
  }

  private commit(outcome: string, work: Map<number, NoteWork>, newLabel?: string): void {
    this.history.apply({ outcome, work, newLabel });
    this.say(outcome);
  }

  private say(outcome: string): void {
    this.outcome = outcome;
    this.search = undefined;
  }
}
