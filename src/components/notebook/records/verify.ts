import { proxy } from "comlink";
import type { Exhibit } from "../../../lib/cells/exhibit.ts";
import type { Verification } from "../../../lib/cells/records/verdict.ts";
import type { Prospect } from "../../../lib/cells/records/verifier.ts";
import { messageOf } from "../../../lib/core/errors.ts";
import { duration } from "../../../lib/core/wording.ts";
import type { Progress } from "../../../lib/runtime/pool.ts";
import { element, find, part } from "../../dom.ts";
import { type CellElement, describeProgress } from "../cell.ts";
import type { NotebookContext } from "../context.ts";

type State = "idle" | "planning" | "asking" | "waiting" | "running";

const LABELS = { idle: "Verify", planning: "Stop", asking: "Start", waiting: "Stop", running: "Stop" };
const ACTIVITIES: Partial<Record<State, string>> = {
  planning: "Working out how long it takes…",
  waiting: "Waiting for another run.",
  running: "Preparing the corpus…",
};
const OTHER_JOBS =
  "The hash of the jobs will not be the record's, which was made with other vectors, terms or encoder, or by another release.";

export function verdictNodes({ verdict, headline, detail }: Verification): (Node | string)[] {
  return [element("strong", { className: verdict === "different" ? "bad" : "good" }, `${headline}.`), ` ${detail}`];
}

/** Computes a cell's exhibit again and says how that compares. It leaves the cell and the settings alone. */
export class VerifyBox {
  private readonly root: HTMLElement;
  private readonly cell: CellElement;
  private readonly context: NotebookContext;
  private readonly hint: Node[];
  private state: State = "idle";
  /** What is being verified, and what the cell held then. */
  private subject?: { exhibit: Exhibit; held?: Exhibit; inputs: string; prospect: Prospect };
  private turn = 0;

  constructor(cell: CellElement, context: NotebookContext) {
    this.root = find(cell.root, "[data-verify]");
    this.cell = cell;
    this.context = context;
    this.hint = [...part(this.root, "verdict").childNodes];
    this.button("verify").addEventListener("click", () => this.press());
    this.button("spot").addEventListener("click", () => this.start(true));
    this.button("dismiss").addEventListener("click", () => this.reset());
    cell.root.addEventListener("result", () => {
      // A verdict must not stand under another result than the one that it is about.
      const isOther = this.subject && this.subject.held !== cell.exhibit;
      if (isOther && (this.state === "idle" || this.state === "asking")) this.reset();
    });
  }

  private press(): void {
    if (this.state === "idle") this.plan();
    else if (this.state === "planning") this.reset();
    else if (this.state === "asking") this.start(false);
    else this.context.queue.stop();
  }

  private async plan(): Promise<void> {
    const turn = ++this.turn;
    const [held, { inputs }] = [this.cell.exhibit, this.context];
    this.setState("planning");
    this.say();
    try {
      const { exhibit } = await this.context.shown(this.cell);
      const prospect = await this.context.connection.records((records) => records.prospect(exhibit));
      if (turn !== this.turn) return;
      if (held !== this.cell.exhibit) return this.reset();
      this.subject = { exhibit, held, inputs, prospect };
      this.setState(prospect.refusal ? "idle" : "asking");
      if (prospect.refusal) this.say(...verdictNodes(prospect.refusal));
      else this.offer(prospect);
    } catch (error) {
      if (turn !== this.turn) return;
      this.reset();
      this.complain(messageOf(error));
    }
  }

  private offer({ seconds, spot, hasOtherJobs, needsEncoder }: Prospect): void {
    this.button("verify").textContent = `${spot ? "Verify all" : "Start"}, about ${duration(seconds)}`;
    this.button("spot").hidden = !spot;
    if (spot) this.button("spot").textContent = `Spot check, about ${duration(spot.seconds)}`;
    const sentences = [
      `The corpus is the record's. Computing every job again takes about ${duration(seconds)} on this device.`,
      needsEncoder && "That needs the pretrained encoder, and you are asked before it is downloaded.",
      hasOtherJobs && OTHER_JOBS,
      spot && `A spot check computes only ${spot.name}, and says nothing of the others.`,
    ];
    this.say(sentences.filter(Boolean).join(" "));
  }

  private start(isSpot: boolean): void {
    const { subject, context } = this;
    if (!subject) return;
    if (subject.inputs !== context.inputs) return void this.plan();
    this.say();
    context.queue.perform([
      {
        setState: (state) => this.setState(state),
        run: async (isStopped) => {
          if (subject.prospect.needsEncoder && !isSpot && !(await context.extras.provideEncoder())) {
            if (!isStopped()) this.complain("There is no encoder, so the transformers cannot be computed again.");
            return;
          }
          const listener = proxy(this.progressListener(isStopped));
          const result = await context.connection.records(async (records) =>
            isStopped() ? undefined : records.verify(subject.exhibit, isSpot, listener),
          );
          if (!result || isStopped()) return;
          const isReplaced = subject.held !== this.cell.exhibit;
          this.say(...verdictNodes(result), isReplaced ? " This is about the result that was shown before." : "");
        },
        stop: () => context.connection.records((records) => records.stop()),
        complain: (message) => this.complain(message),
      },
    ]);
  }

  private progressListener(isStopped: () => boolean): (progress: Progress) => void {
    return (progress) => {
      if (isStopped() || this.state !== "running") return;
      find<HTMLProgressElement>(this.root, "progress").value = progress.fraction;
      find(this.root, ".progress span").textContent = describeProgress(progress);
    };
  }

  private reset(): void {
    this.turn++;
    this.subject = undefined;
    this.setState("idle");
    this.say(...this.hint);
  }

  private setState(state: State): void {
    this.state = state;
    // A button that is hidden would take the focus with it.
    if (this.root.contains(document.activeElement)) this.button("verify").focus();
    this.button("verify").textContent = LABELS[state];
    this.button("spot").hidden = true;
    this.button("dismiss").hidden = state !== "asking";
    part(this.root, "verifying").hidden = !ACTIVITIES[state];
    find(this.root, "progress").removeAttribute("value");
    find(this.root, ".progress span").textContent = ACTIVITIES[state] ?? "";
    if (state !== "idle") this.complain("");
  }

  private button(action: string): HTMLElement {
    return find(this.root, `[data-action="${action}"]`);
  }

  private say(...words: (Node | string)[]): void {
    part(this.root, "verdict").replaceChildren(...words);
  }

  private complain(message: string): void {
    part(this.root, "unverified").textContent = message;
  }
}
