import { type Signal, signal } from "@preact/signals";
import { type Classroom, DEFAULTS } from "../classroom.ts";
import { LessonTask } from "../task.ts";

const keyOf = ({ seed, corpus }: Classroom["at"], withAnswers: boolean): string => `${corpus}/${seed}/${withAnswers}`;

/** One lesson's questions for printing, which follow the class's settings while they are open. */
export class Handout {
  readonly task: LessonTask;
  readonly isOpen = signal(false);
  readonly withAnswers = signal(false);
  readonly isPrinting = signal(false);
  readonly made: Signal<{ key: string; html: string }>;
  private readonly classroom: Classroom;
  private readonly lesson: string;
  private filling = Promise.resolve();

  /** `html` is the build's. */
  constructor(classroom: Classroom, lesson: string, html: string) {
    this.classroom = classroom;
    this.lesson = lesson;
    this.task = new LessonTask(classroom.connection);
    this.made = signal({ key: keyOf(DEFAULTS, false), html });
  }

  /** What it should show. */
  get key(): string {
    return keyOf(this.classroom.at, this.withAnswers.value);
  }

  get isCurrent(): boolean {
    return this.made.value.key === this.key;
  }

  refresh(): Promise<void> {
    this.filling = this.filling.then(async () => {
      if (!this.isOpen.value || this.isCurrent) return;
      const [key, at, withAnswers] = [this.key, { ...this.classroom.at, lesson: this.lesson }, this.withAnswers.value];
      const html = await this.task.run((tutor, listener) => tutor.sheet(at, withAnswers, listener));
      if (html) this.made.value = { key, html };
    });
    return this.filling;
  }

  async print(): Promise<void> {
    await this.refresh();
    this.isPrinting.value = this.isCurrent;
  }
}
