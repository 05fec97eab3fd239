import { batch, signal } from "@preact/signals";
import { messageOf } from "../../lib/core/errors.ts";
import { timeLeft } from "../../lib/runtime/time-left.ts";

export interface RunProgress {
  status: string;
  fraction?: number;
}

export interface RunContext {
  signal: AbortSignal;
  /** The progress bar and Stop are shown from the first call on. */
  onProgress(progress: RunProgress): void;
}

/** Returns what to tell the reader, if anything. */
export type RunWork = (context: RunContext) => Promise<string | undefined> | Promise<void>;

/** Work that a reader starts and can stop: its progress, and then its outcome or its error. `RunStatus` shows it. */
export class Run {
  readonly progress = signal<RunProgress & { secondsLeft?: number }>();
  readonly outcome = signal("");
  readonly error = signal("");
  /** Settles when all that was started has ended. */
  ended: Promise<unknown> = Promise.resolve();
  private readonly latest = signal<AbortController>();
  private readonly aftermath: string;

  /** `aftermath` is said after a Stop or a failure. */
  constructor(aftermath = "") {
    this.aftermath = aftermath;
  }

  get isRunning(): boolean {
    return this.latest.value !== undefined;
  }

  /** Stops earlier work, and waits for its end first. Tells whether `work` ran to its end. */
  start(work: RunWork): Promise<boolean> {
    const control = new AbortController();
    this.stop();
    this.clear();
    this.latest.value = control;
    const result = this.ended.then(() => this.attempt(work, control));
    this.ended = result;
    return result;
  }

  stop(): void {
    this.latest.peek()?.abort();
  }

  clear(): void {
    this.outcome.value = "";
    this.error.value = "";
  }

  private async attempt(work: RunWork, control: AbortController): Promise<boolean> {
    const estimate = timeLeft();
    const onProgress = (progress: RunProgress): void => {
      if (this.latest.peek() === control) this.progress.value = { ...progress, secondsLeft: estimate(progress) };
    };
    try {
      this.end(control, (await work({ signal: control.signal, onProgress })) ?? "", "");
      return true;
    } catch (error) {
      if (control.signal.aborted) this.end(control, `Stopped. ${this.aftermath}`.trim(), "");
      else this.end(control, "", `${messageOf(error)} ${this.aftermath}`.trim());
      return false;
    }
  }

  private end(control: AbortController, outcome: string, error: string): void {
    if (this.latest.peek() !== control) return;
    batch(() => {
      this.latest.value = undefined;
      this.progress.value = undefined;
      this.outcome.value = outcome;
      this.error.value = error;
    });
  }
}
