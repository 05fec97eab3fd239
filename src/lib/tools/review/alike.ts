// Doing to every other mention of some words what was just done to one.
import { distinct } from "../../core/collections.ts";
import { byPosition, type Extent } from "../../text/spans.ts";
import type { ReviewQueue } from "./queue.ts";
import { contains, edited, isSameExtent, type NoteWork, type ReviewMark, sweep } from "./work.ts";

interface AlikeMention extends Extent {
  /** The marks that have to go. */
  replaced: ReviewMark[];
}

/** Scripts that are written without spaces have no edges of words to keep to. */
const UNSPACED = ["Han", "Hiragana", "Katakana", "Thai", "Lao", "Khmer", "Myanmar"].map((name) => `\\p{sc=${name}}`);
const LETTER = String.raw`(?![${UNSPACED.join("")}])[\p{L}\p{N}]`;
const ENDS_IN_LETTER = new RegExp(`${LETTER}\\p{M}*$`, "u");
const STARTS_WITH_LETTER = new RegExp(`^${LETTER}`, "u");
/** Longer spans are passages, which no one means to find again. */
const LONGEST = 300;
const CHARACTERS_AT_ONCE = 300_000;

/** Finds the same words whatever their spacing and Unicode form. "May" finds "MAY", but not "may". */
export function mentionFinder(words: string): (text: string) => Extent[] {
  const forms = distinct([words, words.normalize("NFC"), words.normalize("NFD")]);
  const literals = forms.map((form) => form.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&").replace(/\s+/g, "\\s+"));
  const pattern = new RegExp(literals.join("|"), "giu");
  const hasCapital = (text: string): boolean => /\p{Lu}/u.test(text);
  return (text) =>
    [...text.matchAll(pattern)].flatMap(({ index: start, 0: match }) => {
      const end = start + match.length;
      const [before, after] = [text.slice(Math.max(0, start - 8), start), text.slice(end, end + 4)];
      const isWhole = !runsOn(before, match) && !runsOn(match, after);
      return isWhole && (hasCapital(match) || !hasCapital(words)) ? { start, end } : [];
    });
}

/** Whether one word, or one number such as 2.5 or 3/14, lies across the joint. */
function runsOn(left: string, right: string): boolean {
  if (/^[\p{M}\p{Emoji_Modifier}\u200d]/u.test(right) || left.endsWith("\u200d")) return true;
  if ((/\d[./:]$/.test(left) && /^\d/.test(right)) || (/\d$/.test(left) && /^[./:]\d/.test(right))) return true;
  return ENDS_IN_LETTER.test(left) && STARTS_WITH_LETTER.test(right);
}

/** Finds the mentions that a decision would change, a few notes at a time so that no key has to wait. */
export class AlikeSearch {
  readonly words: string;
  /** Without one, the words were unmarked. */
  readonly label?: string;
  readonly byNote = new Map<number, AlikeMention[]>();
  mentions = 0;
  reviewedNotes = 0;
  private readonly queue: ReviewQueue;
  private readonly find: (text: string) => Extent[];
  private next = 0;

  constructor(queue: ReviewQueue, words: string, label?: string) {
    this.queue = queue;
    this.words = words;
    this.label = label;
    this.find = words.length > LONGEST ? () => [] : mentionFinder(words);
    this.advance();
  }

  get isDone(): boolean {
    return this.next === this.queue.notes.length;
  }

  advance(characters = CHARACTERS_AT_ONCE): void {
    for (let read = 0; read < characters && !this.isDone; read += this.queue.notes[this.next++].text.length) {
      const mentions = this.mentionsIn(this.next);
      if (!mentions.length) continue;
      this.byNote.set(this.next, mentions);
      this.mentions += mentions.length;
      if (this.queue.work[this.next].isReviewed) this.reviewedNotes++;
    }
  }

  /** The new work of each note that has a mention. */
  applied(): Map<number, NoteWork> {
    const { label, queue } = this;
    this.advance(Infinity);
    const changes = [...this.byNote].map(([note, mentions]): [number, NoteWork] => {
      const added = label === undefined ? [] : mentions.map(({ start, end }) => ({ start, end, label }));
      const removed = mentions.flatMap(({ replaced }) => replaced);
      return [note, edited(queue.work[note], removed, added)];
    });
    return new Map(changes);
  }

  /** It leaves longer spans as they are, and marks nothing that the reader has unmarked. */
  private mentionsIn(note: number): AlikeMention[] {
    const { label, queue } = this;
    const extents = this.find(queue.notes[note].text);
    if (!extents.length) return [];
    const marksAt = sweep(queue.marks(note, { start: extents[0].start, end: extents[extents.length - 1].end }));
    const rejectedAt = sweep(queue.work[note].rejected.toSorted(byPosition));
    return extents.flatMap((extent) => {
      const marks = marksAt(extent);
      const same = marks.filter((mark) => isSameExtent(mark, extent));
      if (label === undefined) return same.length ? { ...extent, replaced: same } : [];
      const isMarked = same.some((mark) => mark.label === label && mark.status === "accepted");
      const isInLonger = marks.some((mark) => mark.status !== "near miss" && !contains(extent, mark));
      const wasRejected = !same.length && rejectedAt(extent).some((other) => isSameExtent(other, extent));
      const replaced = marks.filter((mark) => contains(extent, mark));
      return isMarked || isInLonger || wasRejected ? [] : { ...extent, replaced };
    });
  }
}
