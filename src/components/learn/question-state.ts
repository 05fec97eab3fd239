import { signal } from "@preact/signals";
import type { Address, AskedQuestion } from "../../lib/lessons/tutor.ts";
import type { Classroom } from "./classroom.ts";
import { LessonTask } from "./task.ts";

/** A question as the build posed it. */
export interface BuiltQuestion {
  lesson: string;
  id: string;
  isPrediction: boolean;
  asked: AskedQuestion;
}

interface Work {
  asked?: AskedQuestion;
  /** What each field holds. */
  response: string[];
  feedback?: { outcome: "right" | "wrong" | "surprise" | "shown"; html: string };
}

/** A prediction cannot be changed once it has been run. An exercise can be tried any number of times. */
export class QuestionState {
  readonly built: BuiltQuestion;
  readonly task: LessonTask;
  readonly work = signal<Work>({ response: [] });
  private readonly classroom: Classroom;

  constructor(classroom: Classroom, built: BuiltQuestion) {
    this.classroom = classroom;
    this.built = built;
    this.task = new LessonTask(classroom.connection);
  }

  /** Nothing until it has been posed for this class. */
  get asked(): AskedQuestion | undefined {
    return this.classroom.isAsBuilt ? this.built.asked : this.work.value.asked;
  }

  get isFinal(): boolean {
    return this.built.isPrediction && this.work.value.feedback !== undefined;
  }

  async start(): Promise<void> {
    this.classroom.keep(this.classroom.folderOf(this.built.lesson) + this.built.id, this.work);
    if (!this.asked) await this.pose();
  }

  async pose(): Promise<void> {
    this.change({ asked: await this.task.run((tutor) => tutor.pose(this.at)) });
  }

  /** Feedback is about the answer that was checked, and not about what it is then changed to. */
  enter(response: string[]): void {
    this.change({ response, feedback: undefined });
  }

  async check(response: string[]): Promise<void> {
    if (this.task.isRunning || this.isFinal) return;
    this.enter(response);
    const checked = await this.task.run((tutor, listener) => tutor.check(this.at, response.join(" "), listener));
    if (!checked || this.work.value.response !== response) return;
    const outcome = checked.isRight ? "right" : this.built.isPrediction ? "surprise" : "wrong";
    this.change({ feedback: { outcome, html: checked.html } });
  }

  async reveal(): Promise<void> {
    if (this.task.isRunning) return;
    const html = await this.task.run((tutor, listener) => tutor.reveal(this.at, listener));
    if (html) this.change({ feedback: { outcome: "shown", html } });
  }

  private get at(): Address {
    return { ...this.classroom.at, lesson: this.built.lesson, id: this.built.id };
  }

  private change(changes: Partial<Work>): void {
    this.work.value = { ...this.work.value, ...changes };
  }
}
