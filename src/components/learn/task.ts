import { proxy, type Remote } from "comlink";
import type { LessonProgress } from "../../lib/lessons/course.ts";
import type { LessonsWorker } from "../../workers/lessons.ts";
import type { Connection } from "../connection.ts";
import { Run, type RunProgress } from "../shared/run.ts";

export type TutorConnection = Pick<Connection<LessonsWorker>, "call" | "close">;

/** Milliseconds before progress is shown, so that quick work does not flicker. */
const PATIENCE = 400;

type Work<T> = (tutor: Remote<LessonsWorker>, listener: (progress: LessonProgress) => void) => Promise<T>;

/** A run in the lessons' worker. */
export class LessonTask extends Run {
  private readonly connection: TutorConnection;

  constructor(connection: TutorConnection) {
    super();
    this.connection = connection;
  }

  /** Gives nothing if it fails or is stopped. */
  async run<T>(work: Work<T>, onFigure?: (html: string) => void): Promise<T | undefined> {
    let result: T | undefined;
    await this.start(async ({ signal, onProgress }) => {
      let latest: RunProgress = { status: "Working" };
      const listener = ({ doing, fraction, figure }: LessonProgress): void => {
        latest = { status: doing, fraction };
        if (figure || this.progress.value) onProgress(latest);
        if (figure && this.isRunning) onFigure?.(figure);
      };
      const timer = setTimeout(() => onProgress(latest), PATIENCE);
      result = await this.persist((tutor) => work(tutor, proxy(listener)), signal).finally(() => clearTimeout(timer));
    });
    return result;
  }

  /** Stop ends the one worker, so whatever else was waiting for it starts over. */
  private async persist<T>(call: (tutor: Remote<LessonsWorker>) => Promise<T>, signal: AbortSignal): Promise<T> {
    signal.throwIfAborted();
    signal.addEventListener("abort", () => this.connection.close());
    for (;;) {
      try {
        return await this.connection.call(call);
      } catch (error) {
        if (signal.aborted || !(error instanceof DOMException && error.name === "AbortError")) throw error;
      }
    }
  }
}
