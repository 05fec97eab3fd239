import { signal } from "@preact/signals";
import { proxy } from "comlink";
import type { Exhibit } from "../../../lib/cells/exhibit.ts";
import type { Verification } from "../../../lib/cells/records/verdict.ts";
import type { Prospect } from "../../../lib/cells/records/verifier.ts";
import { messageOf } from "../../../lib/core/errors.ts";
import type { Progress } from "../../../lib/runtime/pool.ts";
import type { CellState, RunState } from "../cell.ts";
import type { NotebookPage } from "../page.ts";

interface VerifyState {
  step: RunState | "planning";
  /** What the cell held, and the name of the inputs, when the reader asked. */
  subject?: { held: CellState["identity"]; inputs: string };
  /** Set while the reader is asked whether to start. */
  offer?: Prospect & { exhibit: Exhibit };
  progress?: Progress;
  verdict?: Verification;
  problem?: string;
}

const AT_REST: VerifyState = { step: "idle" };

/** Computes a cell's exhibit again and says how that compares. It leaves the cell and the settings alone. */
export class Verifying {
  private readonly latest = signal(AT_REST);

  constructor(
    private readonly page: NotebookPage,
    private readonly cell: CellState,
  ) {}

  /** A verdict does not stand under another result than the one that it is about. */
  get state(): VerifyState {
    const { step, subject } = this.latest.value;
    return step === "idle" && subject?.held !== this.cell.identity ? AT_REST : this.latest.value;
  }

  /** Checks the corpus, and offers to start. */
  async plan(): Promise<void> {
    const { page, cell } = this;
    const subject = { held: cell.identity, inputs: page.inputs };
    const end = (outcome: Partial<VerifyState>): unknown =>
      this.latest.value.subject === subject && this.change({ step: "idle", ...outcome });
    this.latest.value = { step: "planning", subject };
    try {
      const { exhibit } = await page.shown(cell);
      if (!exhibit.record.synthetic) await page.provideData();
      const prospect = await page.connection.records((records) => records.prospect(exhibit));
      end(prospect.refusal ? { verdict: prospect.refusal } : { offer: { ...prospect, exhibit } });
    } catch (error) {
      end({ problem: messageOf(error) });
    }
  }

  start(isSpot: boolean): void {
    const { connection, extras, queue, inputs } = this.page;
    const { subject, offer } = this.state;
    if (!offer || subject?.inputs !== inputs) return void this.plan();
    this.latest.value = { step: "waiting", subject };
    const run = async (isStopped: () => boolean): Promise<void> => {
      if (offer.needsEncoder && !isSpot && !(await extras.provideEncoder())) {
        if (!isStopped())
          this.change({ problem: "There is no encoder, so the transformers cannot be computed again." });
        return;
      }
      const listener = proxy((progress: Progress) => isStopped() || this.change({ progress }));
      const verdict = await connection.records(async (records) =>
        isStopped() ? undefined : records.verify(offer.exhibit, isSpot, listener),
      );
      if (!isStopped()) this.change({ verdict });
    };
    queue.perform([
      {
        run,
        stop: () => connection.records((records) => records.stop()),
        setState: (step) => this.change({ step }),
        complain: (problem) => this.change({ problem }),
      },
    ]);
  }

  /** Declines an offer, or stops the work. */
  cancel(): void {
    if (["idle", "planning"].includes(this.state.step)) this.latest.value = AT_REST;
    else this.page.queue.stop();
  }

  private change(changes: Partial<VerifyState>): void {
    this.latest.value = { ...this.latest.value, ...changes };
  }
}
