import { proxy, type Remote } from "comlink";
import { h, render } from "preact";
import type { LessonProgress } from "../../lib/lessons/course.ts";
import type { Tutor } from "../../lib/lessons/tutor.ts";
import url from "../../workers/lessons.ts?worker&url";
import { Connection } from "../connection.ts";
import { part } from "../dom.ts";
import { RunStatus } from "../shared/RunStatus.tsx";
import { Run, type RunProgress } from "../shared/run.ts";

/** The course has no corpus picker, so the connection never asks for a store. */
const connection = new Connection<Tutor>(url);

/** Milliseconds before progress is shown, so that quick work does not flicker. */
const PATIENCE = 400;

type Work<T> = (tutor: Remote<Tutor>, listener: (progress: LessonProgress) => void) => Promise<T>;

/** Stop ends the one worker, so whatever else was waiting for it starts over. */
async function persist<T>(call: (tutor: Remote<Tutor>) => Promise<T>, signal: AbortSignal): Promise<T> {
  signal.addEventListener("abort", () => connection.close());
  for (;;) {
    try {
      return await connection.call(call);
    } catch (error) {
      if (signal.aborted || !(error instanceof DOMException && error.name === "AbortError")) throw error;
    }
  }
}

/** Runs work in the lessons' worker, and shows its progress and its failure in the part named "status". */
export class LessonTask extends Run {
  constructor(root: HTMLElement) {
    super();
    render(h(RunStatus, { run: this }), part(root, "status"));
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
      result = await persist((tutor) => work(tutor, proxy(listener)), signal).finally(() => clearTimeout(timer));
    });
    return result;
  }
}
