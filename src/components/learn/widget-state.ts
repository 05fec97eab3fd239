import { computed, signal } from "@preact/signals";
import type { Address } from "../../lib/lessons/tutor.ts";
import type { Action, Shown, WidgetFrame, WidgetValues } from "../../lib/lessons/widget.ts";
import type { Classroom } from "./classroom.ts";
import { LessonTask } from "./task.ts";
import { type WidgetWork, withoutTyping } from "./widget-work.ts";

/** A widget as the build drew it. */
export interface BuiltWidget {
  lesson: string;
  id: string;
  frame: WidgetFrame;
  shown?: Shown;
  /** Set on the widget's own page. */
  alone?: boolean;
}

/** Sends what a student does to the tutor, in order, and holds what comes back. */
export class WidgetState {
  readonly built: BuiltWidget;
  readonly task: LessonTask;
  /** Shown in place of the output while that is being computed. */
  readonly figure = signal<string>();
  readonly isPlaying = signal(false);
  /** Whether the student has touched it on this page. */
  readonly isWorked = signal(false);
  private readonly isWaiting = signal(false);
  private readonly work = signal<WidgetWork>({ actions: [] });
  private readonly classroom: Classroom;
  private updating?: Promise<void>;
  private isWanted = false;
  private player?: ReturnType<typeof setInterval>;

  constructor(classroom: Classroom, built: BuiltWidget) {
    this.classroom = classroom;
    this.built = built;
    this.task = new LessonTask(classroom.connection);
  }

  get frame(): WidgetFrame {
    return this.work.value.frame ?? this.built.frame;
  }

  /** The build's output holds the place of another class's, unless that could not be made. */
  get shown(): Shown | undefined {
    return this.work.value.shown ?? (this.isForeign && this.isWaiting.value ? undefined : this.built.shown);
  }

  /** What the controls show, which is ahead of the output. */
  get values(): WidgetValues {
    const { values = this.frame.start, actions } = this.work.value;
    const entered = Object.fromEntries(actions.map(({ name, value }) => [name, value]));
    return { ...values, ...entered };
  }

  /** A lesson gives the corpus's credit once, and its widgets only its name. */
  get source(): string {
    const { source, title } = this.classroom.corpus;
    return this.built.alone ? this.frame.source : this.frame.source.replace(source, `On ${title}.`);
  }

  get isStale(): boolean {
    return !this.figure.value && (this.isWaiting.value || this.isForeign);
  }

  get offersRun(): boolean {
    return Boolean(this.frame.isSlow) || !this.shown || this.isWaiting.value;
  }

  get lacksEncoder(): boolean {
    return this.frame.encoder === "needed" && !this.classroom.encoder.current;
  }

  async start(): Promise<void> {
    const { classroom, built } = this;
    classroom.keep(classroom.folderOf(built.lesson) + built.id, this.work, (work) => withoutTyping(work, this.frame));
    let used: string | undefined;
    computed(() => classroom.encoder.current?.id).subscribe((id) => {
      if (id !== used && this.frame.encoder) this.follow(this.frame.encoder === "needed");
      used = id;
    });
    const { values, shown, actions } = this.work.value;
    if (actions.length || (values && !shown)) await this.follow();
    else if (this.isForeign) await this.update(!this.frame.waitsFor);
  }

  /** Asks for the encoder, if it is needed. Tells whether the widget can run now. */
  async prepare(): Promise<boolean> {
    if (this.lacksEncoder) await this.classroom.encoder.request();
    return !this.lacksEncoder;
  }

  /** A second press does not compute it twice. */
  run(): Promise<void> {
    return this.update(!this.updating || !this.isDescribed);
  }

  act(action: Action): Promise<void> {
    this.isWorked.value = true;
    this.change({ actions: [...this.work.value.actions, action] });
    return this.follow();
  }

  /** Repeats an action until the widget is finished. */
  play(name: string, pause: number): void {
    this.isPlaying.value = true;
    this.player = setInterval(() => this.updating || this.act({ name, value: "" }), pause);
    this.act(this.shown?.finished ? { name: "step", value: 0 } : { name, value: "" });
  }

  pause(): void {
    clearInterval(this.player);
    this.isPlaying.value = false;
  }

  private get at(): Address {
    return { ...this.classroom.at, lesson: this.built.lesson, id: this.built.id };
  }

  private get isForeign(): boolean {
    return !this.classroom.isAsBuilt && !this.work.value.shown;
  }

  /** The words and controls depend on the corpus. */
  private get isDescribed(): boolean {
    return this.classroom.isAsBuilt || this.work.value.frame !== undefined;
  }

  private change(changes: Partial<WidgetWork>): void {
    this.work.value = { ...this.work.value, ...changes };
  }

  private async follow(waits = this.frame.isSlow || this.lacksEncoder): Promise<void> {
    if (waits) this.isWaiting.value = true;
    else await this.update();
  }

  /** Whatever is done while the worker is busy goes to it together, as soon as it is free. */
  private update(shows = true): Promise<void> {
    this.isWanted ||= shows;
    this.updating ??= this.turns().finally(() => {
      this.updating = undefined;
    });
    return this.updating;
  }

  private async turns(): Promise<void> {
    let isWell = await this.describe();
    while (isWell && this.isWanted) isWell = await this.turn();
    if (!isWell) this.isWaiting.value = true;
    if (!isWell || this.shown?.finished) this.pause();
  }

  private async describe(): Promise<boolean> {
    if (this.isDescribed) return true;
    const frame = await this.task.run((tutor) => tutor.describe(this.at));
    this.change({ frame });
    return frame !== undefined;
  }

  private async turn(): Promise<boolean> {
    this.isWanted = false;
    const { values: last, actions } = this.work.value;
    const turn = { values: last, actions, encoder: this.frame.encoder && this.classroom.encoder.current };
    const onFigure = (html: string): void => {
      this.figure.value = html;
    };
    const answer = await this.task.run((tutor, listener) => tutor.show(this.at, turn, listener), onFigure);
    this.figure.value = undefined;
    if (!answer) return false;
    const { values, ...shown } = answer;
    const later = this.work.value.actions.slice(actions.length);
    this.change({ values, shown, actions: later });
    this.isWaiting.value = later.length > 0 && !this.isWanted;
    return true;
  }
}
