import { proxy, type Remote } from "comlink";
import { messageOf } from "../../lib/core/errors.ts";
import type { LessonProgress } from "../../lib/lessons/course.ts";
import type { Tutor } from "../../lib/lessons/tutor.ts";
import url from "../../workers/lessons.ts?worker&url";
import { Connection } from "../connection.ts";
import { find, part } from "../dom.ts";

/** The course has no corpus picker, so the connection never asks for a store. */
const connection = new Connection<Tutor>(url);

/** Milliseconds before progress is shown, so that quick work does not flicker. */
const PATIENCE = 400;

type Work<T> = (tutor: Remote<Tutor>, listener: (progress: LessonProgress) => void) => Promise<T>;

/** Runs work in the lessons' worker, and shows its progress and its failure in a `Status`. */
export class LessonTask {
  private readonly root: HTMLElement;
  private isStopped = false;

  constructor(root: HTMLElement) {
    this.root = root;
    find(root, '[data-do="stop"]').addEventListener("click", () => {
      this.isStopped = true;
      connection.close();
    });
  }

  get isBusy(): boolean {
    return this.root.ariaBusy === "true";
  }

  /** Gives nothing if it fails or is stopped. */
  async run<T>(work: Work<T>, onFigure?: (html: string) => void): Promise<T | undefined> {
    const { root } = this;
    const [status, problem] = [part(root, "progress"), part(root, "problem")];
    let isOver = false;
    const listener = ({ doing, fraction, figure }: LessonProgress): void => {
      if (isOver) return;
      part(root, "doing").textContent = doing;
      const bar = find<HTMLProgressElement>(status, "progress");
      if (fraction === undefined) bar.removeAttribute("value");
      else bar.value = fraction;
      if (figure) onFigure?.(figure);
    };
    listener({ doing: "Working" });
    root.ariaBusy = "true";
    problem.textContent = "";
    this.isStopped = false;
    const timer = setTimeout(() => status.removeAttribute("hidden"), PATIENCE);
    try {
      return await this.persist((tutor) => work(tutor, proxy(listener)));
    } catch (error) {
      problem.textContent = messageOf(error);
      return undefined;
    } finally {
      isOver = true;
      clearTimeout(timer);
      if (status.contains(document.activeElement)) root.focus();
      status.hidden = true;
      root.ariaBusy = null;
    }
  }

  /** Stop ends the one worker, so whatever else was waiting for it starts over. */
  private async persist<T>(call: (tutor: Remote<Tutor>) => Promise<T>): Promise<T> {
    for (;;) {
      try {
        return await connection.call(call);
      } catch (error) {
        if (this.isStopped || !(error instanceof DOMException && error.name === "AbortError")) throw error;
      }
    }
  }
}
