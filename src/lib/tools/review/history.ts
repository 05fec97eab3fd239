import { distinct } from "../../core/collections.ts";
import type { ReviewCursor, ReviewPlace } from "./cursor.ts";
import type { ReviewQueue } from "./queue.ts";
import type { NoteWork } from "./work.ts";

interface Change {
  /** In words. */
  outcome: string;
  /** By note. */
  work: Map<number, NoteWork>;
  newLabel?: string;
}

interface Step extends Change {
  before: Change["work"];
  place: ReviewPlace;
}

/** Undo and redo. Both take the reader to where the change was made, and give its outcome. */
export class ReviewHistory {
  private readonly queue: ReviewQueue;
  private readonly cursor: ReviewCursor;
  private readonly done: Step[] = [];
  private undone: Step[] = [];

  constructor(queue: ReviewQueue, cursor: ReviewCursor) {
    this.queue = queue;
    this.cursor = cursor;
  }

  get canUndo(): boolean {
    return this.done.length > 0;
  }

  get canRedo(): boolean {
    return this.undone.length > 0;
  }

  apply(change: Change): void {
    const before = new Map([...change.work.keys()].map((note) => [note, this.queue.work[note]]));
    this.undone = [{ ...change, before, place: this.cursor.place }];
    this.redo();
  }

  undo(): string {
    const step = this.done.pop() as Step;
    this.undone.push(step);
    this.queue.labels = this.queue.labels.filter((label) => label !== step.newLabel);
    return this.put(step, step.before);
  }

  redo(): string {
    const step = this.undone.pop() as Step;
    this.done.push(step);
    if (step.newLabel) this.queue.labels = [...this.queue.labels, step.newLabel];
    return this.put(step, step.work);
  }

  private put({ outcome, place }: Step, work: Change["work"]): string {
    const { queue } = this;
    queue.work = queue.work.map((own, note) => work.get(note) ?? own);
    // A label that went with its model comes back with a span that has it.
    const used = [...work.values()].flatMap(({ accepted }) => accepted.map(({ label }) => label));
    queue.labels = distinct([...queue.labels, ...used]);
    this.cursor.place = place;
    return outcome;
  }
}
