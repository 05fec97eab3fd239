import { getOrCreate } from "../../core/collections.ts";
import { byPosition, type Extent, overlaps } from "../../text/spans.ts";
import { passagesOf } from "../../views/passages.ts";
import type { ReviewQueue } from "./queue.ts";
import { joinedExtent, snapped, wordsIn } from "./words.ts";
import { contains, isSameExtent, type ReviewMark } from "./work.ts";

export interface ReviewPlace {
  note: number;
  /** A long note is shown a part at a time. */
  part: number;
  selection?: Extent & { growsLeft?: boolean };
}

/** Where the reader is, and the ways to move. It changes no work. */
export class ReviewCursor {
  place: ReviewPlace = { note: 0, part: 0 };
  private readonly queue: ReviewQueue;
  private readonly partsByNote = new Map<number, Extent[]>();
  private shown?: { passage: Extent; words: Extent[] };

  constructor(queue: ReviewQueue) {
    this.queue = queue;
    this.open(queue.unreviewed[0] ?? queue.order[0]);
  }

  get text(): string {
    return this.queue.notes[this.place.note].text;
  }

  get parts(): Extent[] {
    return getOrCreate(this.partsByNote, this.place.note, () => passagesOf(this.text));
  }

  get passage(): Extent {
    return this.parts[this.place.part];
  }

  get words(): Extent[] {
    const { passage } = this;
    if (this.shown?.passage !== passage) this.shown = { passage, words: wordsIn(this.text, passage) };
    return this.shown.words;
  }

  get marks(): ReviewMark[] {
    return this.queue.marks(this.place.note, this.passage);
  }

  /** The mark that is selected, if the selection is exactly one. */
  get mark(): ReviewMark | undefined {
    const { selection } = this.place;
    return selection && this.marks.find((mark) => isSameExtent(mark, selection));
  }

  /** At the first part that is still to be read. */
  open(note: number): void {
    this.place = { note, part: 0 };
    const { readTo } = this.queue.work[note];
    const unread = this.parts.findIndex(({ end }) => end > readTo);
    this.turnTo(Math.max(0, unread));
  }

  turnTo(part: number): void {
    this.place = { note: this.place.note, part };
  }

  /** To the neighbour in the queue, reviewed or not. */
  toNote(step: number): void {
    const { order } = this.queue;
    const note = order[order.indexOf(this.place.note) + step];
    if (note !== undefined) this.open(note);
  }

  select(extent?: Extent, growsLeft?: boolean): void {
    this.place = { ...this.place, selection: extent && { start: extent.start, end: extent.end, growsLeft } };
  }

  selectWords(extent: Extent): void {
    this.select(snapped(this.words, extent));
  }

  /** Selects the mark at a position, or else the word. With `extend`, all from the selection to there. */
  point(at: number, extend = false): void {
    const spot = { start: at, end: at + 1 };
    const marks = this.marks.filter((mark) => contains(mark, spot)).sort((a, b) => a.end - a.start - (b.end - b.start));
    const [word, { selection }] = [snapped(this.words, spot), this.place];
    if (extend && word && selection) this.select(joinedExtent(selection, word), word.start < selection.start);
    else this.select(marks[0] ?? word);
  }

  /** A tap next to words that are selected and not marked yet takes that word in too, as there is no Shift to hold. */
  tap(at: number): void {
    const [word, { selection }] = [snapped(this.words, { start: at, end: at + 1 }), this.place];
    if (!word || !selection || this.mark || overlaps(word, selection)) this.point(at);
    else {
      const between = this.text.slice(Math.min(word.end, selection.end), Math.max(word.start, selection.start));
      this.point(at, !/[\p{L}\p{N}]/u.test(between));
    }
  }

  /** To the next or previous word or mark. With `extend`, the selection's moving end goes by one word. */
  toWord(step: 1 | -1, extend = false): void {
    const { words } = this;
    const { selection } = this.place;
    const from = selection ?? { start: this.passage.end, end: this.passage.start };
    const next = step > 0 ? words.find((word) => word.end > from.end) : words.findLast((w) => w.start < from.start);
    const inside = selection ? words.filter((word) => overlaps(word, selection)) : [];
    if (extend && inside.length > 1 && step > 0 === Boolean(selection?.growsLeft)) {
      const left = step > 0 ? inside.slice(1) : inside.slice(0, -1);
      this.select(joinedExtent(left[0], left[left.length - 1]), step > 0);
    } else if (next) this.point(step > 0 ? Math.max(next.start, from.end) : next.start, extend);
  }

  /** To the next or previous mark, going round. */
  toMark(step: 1 | -1): void {
    const marks = step > 0 ? this.marks : this.marks.reverse();
    const { selection } = this.place;
    if (marks.length)
      this.select(marks.find((mark) => selection && step * byPosition(mark, selection) > 0) ?? marks[0]);
  }

  /** To the next mark that waits for a decision. */
  toUndecided(): void {
    const from = this.place.selection?.start ?? 0;
    const next = this.marks.find(({ status, start }) => status !== "accepted" && start >= from);
    if (next) this.select(next);
  }
}
