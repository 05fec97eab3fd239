import type { Exhibit } from "../../../lib/cells/exhibit.ts";
import type { Verification } from "../../../lib/cells/records/verdict.ts";
import { resolveSettings } from "../../../lib/core/parameters.ts";
import { counted, duration } from "../../../lib/core/wording.ts";
import { element, find } from "../../dom.ts";
import type { CellElement } from "../cell.ts";
import type { NotebookContext } from "../context.ts";
import { verdictHtml } from "./verify.tsx";

export interface ReplayHost {
  say(message: string): void;
  /** Where the verdicts go. */
  outcome: HTMLElement;
}

/** Checks the corpus and says how long a replay takes. It starts when the reader agrees. */
export async function offerReplay(
  context: NotebookContext,
  all: Exhibit[],
  { say, outcome }: ReplayHost,
): Promise<void> {
  const { inputs, queue } = context;
  const data = context.settings.data.value;
  await context.provideData();
  const { exhibits, refusals, seconds } = await context.connection.records((records) => records.replayProspect(all));
  const list = element("ul", { className: "verdicts" });
  const report = (result: Verification): void => {
    const number = find(document, `#${result.id} .source a`).textContent ?? "";
    const verdict = element("span", { innerHTML: verdictHtml(result) });
    list.append(element("li", {}, element("a", { href: `#${result.id}` }, number), " ", verdict));
  };
  if (!exhibits.length) {
    say("The record cannot be replayed on the data that are chosen above.");
    return outcome.replaceChildren(element("p", { innerHTML: verdictHtml(refusals[0]) }));
  }
  refusals.forEach(report);
  const skipped = all.length - exhibits.length - refusals.length;
  say(
    `The corpus is the record's for ${counted(exhibits.length, "exhibit")}. A replay takes about ${duration(seconds)}, sets ` +
      "the page's settings to the record's, and replaces the results of those exhibits." +
      (skipped ? ` It leaves out ${counted(skipped, "precomputed exhibit")}.` : ""),
  );
  const button = element("button", { type: "button", className: "primary" }, "Start the replay");
  let isRunning = false;
  button.addEventListener("click", async () => {
    if (isRunning) return queue.stop();
    if (queue.isBusy) return say("Something is running. Wait for it, or stop it.");
    if (inputs !== context.inputs || data !== context.settings.data.value)
      return say("The data have changed. Press Replay again.");
    isRunning = true;
    button.textContent = "Stop the replay";
    say("Replaying…");
    const done = await replay(context, exhibits, report);
    if (document.activeElement === button) find(document, '[data-action="replay"]').focus();
    button.remove();
    say(`Replayed ${done} of ${counted(exhibits.length, "exhibit")}.`);
  });
  outcome.replaceChildren(button, list);
}

async function replay(
  context: NotebookContext,
  exhibits: Exhibit[],
  report: (result: Verification) => void,
): Promise<number> {
  const { cells, settings, queue, description } = context;
  const recordOf = (cell: CellElement): Exhibit | undefined => exhibits.find(({ id }) => id === cell.id);
  let done = 0;
  queue.add(cells.filter(recordOf), {
    before: (cell) => settings.update(resolveSettings(description.parameters, recordOf(cell)?.record.settings)),
    async after(cell) {
      const [recorded, computed] = [recordOf(cell), cell.exhibit] as Exhibit[];
      report(await context.connection.records((records) => records.judge(recorded, computed)));
      done++;
    },
  });
  await queue.emptied();
  return done;
}
