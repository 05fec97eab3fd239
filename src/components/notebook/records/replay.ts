import { signal } from "@preact/signals";
import type { Exhibit } from "../../../lib/cells/exhibit.ts";
import type { Verification } from "../../../lib/cells/records/verdict.ts";
import type { ReplayProspect } from "../../../lib/cells/records.ts";
import { resolveSettings } from "../../../lib/core/parameters.ts";
import { counted, duration } from "../../../lib/core/wording.ts";
import type { CellState } from "../cell.ts";
import type { NotebookPage } from "../page.ts";

export function refuseIfBusy({ queue }: NotebookPage): void {
  if (queue.isBusy) throw new Error("Something is running. Wait for it, or stop it, and then try again.");
}

const dataOf = ({ inputs, settings }: NotebookPage): string => `${settings.data.value} ${inputs}`;

/** Runs a record's exhibits with its settings, keeps the results, and judges each. It starts when the reader agrees. */
export class Replay {
  readonly exhibits: Exhibit[];
  /** Of those that cannot be run on these data. Where that is all of them, one speaks for the rest. */
  readonly refusals: Verification[];
  readonly verdicts = signal<Verification[]>([]);
  private readonly data: string;

  constructor(
    private readonly page: NotebookPage,
    { exhibits, refusals }: ReplayProspect,
  ) {
    this.exhibits = exhibits;
    this.refusals = exhibits.length ? refusals : refusals.slice(0, 1);
    this.data = dataOf(page);
  }

  async start(): Promise<string> {
    const { cells, settings, queue, description, connection } = this.page;
    refuseIfBusy(this.page);
    if (this.data !== dataOf(this.page)) throw new Error("The data have changed. Press Replay again.");
    const recordOf = (cell: CellState): Exhibit | undefined => this.exhibits.find(({ id }) => id === cell.id);
    this.verdicts.value = [];
    queue.add(cells.filter(recordOf), {
      before: (cell) => settings.update(resolveSettings(description.parameters, recordOf(cell)?.record.settings)),
      after: async (cell) => {
        const [recorded, computed] = [recordOf(cell), cell.exhibit] as Exhibit[];
        const verdict = await connection.records((records) => records.judge(recorded, computed));
        this.verdicts.value = [...this.verdicts.value, verdict];
      },
    });
    await queue.emptied();
    return `Replayed ${this.verdicts.value.length} of ${counted(this.exhibits.length, "exhibit")}.`;
  }
}

export function describeReplay({ exhibits, refusals, seconds }: ReplayProspect, all: number): string {
  if (!exhibits.length) return "The record cannot be replayed on the data that are chosen.";
  const skipped = all - exhibits.length - refusals.length;
  return (
    `The corpus is the record's for ${counted(exhibits.length, "exhibit")}. A replay takes about ${duration(seconds)}, sets ` +
    "the page's settings to the record's, and replaces the results of those exhibits." +
    (skipped ? ` It leaves out ${counted(skipped, "precomputed exhibit")}.` : "")
  );
}
