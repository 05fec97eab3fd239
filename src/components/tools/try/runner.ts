import { proxy, type Remote } from "comlink";
import { messageOf } from "../../../lib/core/errors.ts";
import type { ProgressEvent, ProgressListener } from "../../../lib/models/progress.ts";
import type { ModelService } from "../../../lib/tools/try/model-service.ts";
import service from "../../../workers/model-service.ts?worker&url";
import { Connection } from "../../connection.ts";
import { find, part } from "../../dom.ts";

/** One piece of work that the reader started. */
export interface Task {
  signal: AbortSignal;
  say(status: string): void;
  call<T>(call: (service: Remote<ModelService>, tell: ProgressListener) => Promise<T>): Promise<T>;
}

interface TaskOptions {
  onNews?(news: ProgressEvent): void;
  /** Said after a Stop or a failure. */
  aftermath?: string;
}

/** How long the worker has to answer Stop before it is ended. */
const GRACE = 700;

/** Runs the page's tasks one at a time, with the progress, Stop and outcome of each in the section that began it. */
export class Runner {
  readonly connection = new Connection<ModelService>(service, {
    remedy: "It may have run out of memory. Your models and files are kept: try again, with less text if it recurs.",
  });
  private running?: AbortController;
  private calls = 0;

  constructor() {
    for (const button of document.querySelectorAll('[data-part="working"] [data-do="stop"]')) {
      button.addEventListener("click", () => this.stop());
    }
  }

  get isBusy(): boolean {
    return this.running !== undefined;
  }

  /** `work` returns what to say when it is done. The result tells whether it ran to its end. */
  async run(section: HTMLElement, work: (task: Task) => Promise<string>, options: TaskOptions = {}): Promise<boolean> {
    if (this.running) return false;
    const running = new AbortController();
    const { signal } = running;
    const show = (news: ProgressEvent): void => {
      if (this.running !== running || signal.aborted) return;
      showProgress(section, news);
      options.onNews?.(news);
    };
    const after = (text: string): string => [text, options.aftermath].filter(Boolean).join(" ");
    this.setRunning(section, running);
    showProgress(section, { status: "Starting" });
    part(section, "said").textContent = "";
    part(section, "trouble").textContent = "";
    try {
      const task: Task = { signal, say: (status) => show({ status }), call: (call) => this.call(call, signal, show) };
      part(section, "said").textContent = await work(task);
      return true;
    } catch (error) {
      if (signal.aborted) part(section, "said").textContent = after("Stopped.");
      else part(section, "trouble").textContent = after(messageOf(error));
      return false;
    } finally {
      this.setRunning(section, undefined);
    }
  }

  private async call<T>(
    call: (service: Remote<ModelService>, tell: ProgressListener) => Promise<T>,
    signal: AbortSignal,
    show: ProgressListener,
  ): Promise<T> {
    signal.throwIfAborted();
    this.calls++;
    try {
      return await this.connection.call((remote) => call(remote, proxy(show)));
    } finally {
      this.calls--;
    }
  }

  private stop(): void {
    const { running } = this;
    running?.abort();
    if (!this.calls) return;
    this.connection.call((remote) => remote.stop()).catch(() => {});
    setTimeout(() => this.running === running && this.connection.close(), GRACE);
  }

  /** Buttons are not disabled outright, which would take the keyboard's place from them. */
  private setRunning(section: HTMLElement, running: AbortController | undefined): void {
    this.running = running;
    const row = part(section, "working");
    if (!running && row.contains(document.activeElement)) find(section, "[data-starts]").focus();
    row.hidden = !running;
    section.toggleAttribute("data-running", running !== undefined);
    for (const button of document.querySelectorAll("[data-starts]")) button.ariaDisabled = running ? "true" : null;
  }
}

function showProgress(section: HTMLElement, { status, fraction }: ProgressEvent): void {
  if (status === undefined) return;
  const row = part(section, "working");
  find(row, "span").textContent = status;
  const bar = find<HTMLProgressElement>(row, "progress");
  if (fraction === undefined) bar.removeAttribute("value");
  else bar.value = fraction;
}
