import { proxy, type Remote } from "comlink";
import type { DrillCost } from "../../../lib/cells/drill/choice.ts";
import type { DrillDown, DrillListener } from "../../../lib/cells/drill.ts";
import { messageOf } from "../../../lib/core/errors.ts";
import { duration, percent } from "../../../lib/core/wording.ts";
import { element } from "../../dom.ts";
import type { NotebookContext } from "../context.ts";

/** One exhibit's line to the worker. */
export interface DrillConnection {
  id: string;
  context: NotebookContext;
  call<T>(call: (drill: Remote<DrillDown>) => Promise<T>): Promise<T>;
}

type Task = (signal: AbortSignal) => Promise<void>;

/** Work that ends within this many milliseconds shows no progress, so that the page does not flicker. */
const PATIENCE = 300;

/** Stands before work that may take long: it says how long, asks, shows progress, and stops. */
export class DrillPrompt {
  private readonly words = element("span", { role: "status" });
  private readonly bar = element("progress", { max: 1, ariaLabel: "Progress" });
  private readonly detail = element("span", { className: "hint" });
  private readonly button = element("button", { type: "button" });
  private readonly problem = element("p", { className: "problem", role: "alert" });
  private readonly row = element("div", { className: "drill-gate" }, this.words, this.button, this.bar, this.detail);
  readonly root = element("div", { tabIndex: -1 }, this.row, this.problem);
  private readonly line: DrillConnection;
  private control?: AbortController;
  private task: Task = async () => {};
  private timer?: ReturnType<typeof setTimeout>;
  private onPress?: () => void;
  private wantsEncoder = false;

  constructor(line: DrillConnection) {
    this.line = line;
    this.button.addEventListener("click", () => this.onPress?.());
    this.show("");
  }

  /** Overtakes whatever was going on. */
  async start(task: Task): Promise<void> {
    this.cancel();
    this.task = task;
    this.control = new AbortController();
    const { signal } = this.control;
    this.root.ariaBusy = "true";
    this.timer = setTimeout(() => this.working("Preparing the corpus…"), PATIENCE);
    const failure = await task(signal).then(() => "", messageOf);
    if (signal.aborted) return;
    this.control = undefined;
    this.complain(failure);
  }

  /** Within a task. `what` begins a sentence. Gives nothing if the work was stopped. */
  async pass<T>(
    { seconds, mustAsk, needsEncoder }: DrillCost,
    what: string,
    signal: AbortSignal,
    work: (listener: DrillListener) => Promise<T | undefined>,
  ): Promise<T | undefined> {
    signal.throwIfAborted();
    const sentence = `${what} takes about ${duration(seconds)}.`;
    if (mustAsk) await this.ask(sentence, signal);
    if (needsEncoder) await this.provideEncoder(signal);
    if (mustAsk || needsEncoder || seconds > PATIENCE / 1000) this.working(sentence);
    const onProgress: DrillListener = ({ fraction, running }) => {
      if (signal.aborted || this.bar.hidden) return;
      this.bar.value = fraction;
      this.detail.textContent = `${percent(fraction, 0)}. ${running.join("; ")}`;
    };
    const result = await work(proxy(onProgress));
    signal.throwIfAborted();
    if (result === undefined) this.stop();
    return result;
  }

  /** Ends the task without a word. */
  cancel(): void {
    if (this.control) {
      this.control.abort();
      if (this.wantsEncoder) this.line.context.extras.cancel();
      this.line.call((drill) => drill.stop(this.line.id)).catch(() => undefined);
    }
    this.control = undefined;
    this.complain("");
  }

  complain(message: string): void {
    this.show("");
    this.problem.textContent = message;
  }

  private ask(sentence: string, signal: AbortSignal): Promise<void> {
    return new Promise((resolve, reject) => {
      this.show(sentence, "Compute", resolve);
      signal.addEventListener("abort", () => reject(signal.reason));
    });
  }

  private async provideEncoder(signal: AbortSignal): Promise<void> {
    this.working("Waiting for the pretrained encoder.");
    this.wantsEncoder = true;
    const isProvided = await this.line.context.extras.provideEncoder().finally(() => {
      this.wantsEncoder = false;
    });
    signal.throwIfAborted();
    this.button.focus();
    if (!isProvided) throw new Error("Without the pretrained encoder this transformer cannot be trained again.");
  }

  private working(sentence: string): void {
    this.show(sentence, "Stop", () => this.stop());
    this.root.ariaBusy = "true";
    this.bar.hidden = false;
  }

  private stop(): void {
    const hadFocus = this.root.contains(document.activeElement);
    this.cancel();
    this.show("Stopped. Finished jobs are kept.", "Go on", () => this.start(this.task));
    if (hadFocus) this.button.focus();
  }

  /** One button serves every state, so that the keyboard's focus stays on it. */
  private show(sentence: string, action = "", onPress?: () => void): void {
    clearTimeout(this.timer);
    if (!action && document.activeElement === this.button) this.root.focus({ preventScroll: true });
    this.root.ariaBusy = null;
    this.words.textContent = sentence;
    this.button.textContent = action;
    this.button.hidden = !action;
    this.onPress = onPress;
    this.bar.hidden = true;
    this.bar.removeAttribute("value");
    this.detail.textContent = "";
  }
}
