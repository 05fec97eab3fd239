import type { Signal } from "@preact/signals";
import type { VNode } from "preact";
import { useMemo, useRef } from "preact/hooks";
import { Button, trustedHtml } from "../../shared/controls.tsx";
import { FileButton } from "../../shared/FileButton.tsx";
import { RunStatus } from "../../shared/RunStatus.tsx";
import { Run } from "../../shared/run.ts";
import type { NotebookPage } from "../page.ts";
import { ValueMenu } from "../ValueMenu.tsx";
import type { Replay } from "./replay.ts";
import { type RecordChoice, RunRecords } from "./run-records.ts";
import { Verdict } from "./Verdict.tsx";

export function RecordsPanel({ page }: { page: NotebookPage }): VNode {
  const [records, run] = useMemo(() => [new RunRecords(page), new Run()], []);
  const root = useRef<HTMLDivElement>(null);
  const { comparison, replay } = records.outcome.value;
  const choices = records.choices.value;
  const action = (words: string, act: () => Promise<string>, style?: string): VNode => (
    <Button class={style} onClick={() => run.start(act)}>
      {words}
    </Button>
  );
  const menu = (name: string, among: RecordChoice[], chosen: Signal<RecordChoice>): VNode => (
    <ValueMenu
      name={name}
      options={among.map((choice): [RecordChoice, string] => [choice, choice.name])}
      chosen={chosen.value}
      onChange={(choice) => {
        chosen.value = choice;
      }}
      isAlwaysShown
    />
  );
  // Its button goes, and would take the focus with it.
  const putBack = (): Promise<string> => {
    root.current?.focus({ preventScroll: true });
    return records.show();
  };
  return (
    <div class="records" ref={root} tabIndex={-1} aria-busy={run.isRunning}>
      <p class="hint">
        A record holds counts, settings, hashes and the names of labels, sites and report types, and no text. Two
        hospitals can exchange records in place of notes.
      </p>
      <div class="controls">
        {action("Save as run.json", () => records.saveRecord())}
        {action("Save an HTML report", () => records.saveReport())}
        <FileButton pick="files" onPick={(files) => files.length && run.start(() => records.open(files))}>
          Open a record…
        </FileButton>
      </div>
      <div class="controls">
        {menu("Record", choices, records.chosen)}
        <div class="action">
          {action("Show", () => records.show(records.chosen.value))}
          {action("Replay", () => records.offerReplay())}
        </div>
        <div class="action">
          {action("Compare", () => records.compare())}
          {menu("with", [records.own, ...choices], records.other)}
        </div>
      </div>
      {records.isCovering && (
        <p>
          The exhibits are those of a record, where their labels say so.{" "}
          {action("Put back this page's own", putBack, "link")}
        </p>
      )}
      {run.isRunning && <p class="hint">One moment…</p>}
      <RunStatus run={run} />
      {replay && <ReplayView key={replay} page={page} replay={replay} onStart={() => run.clear()} />}
      {comparison && (
        <div class="comparison">
          <div {...trustedHtml(comparison.html)} />
          {action(
            "Save the comparison as Markdown",
            async () => records.save("comparison.md", "text/markdown", comparison.markdown),
            "link",
          )}
        </div>
      )}
    </div>
  );
}

/** It has a run of its own, so that a record can be saved while it lasts. */
function ReplayView({ page, replay, onStart }: { page: NotebookPage; replay: Replay; onStart(): void }): VNode {
  const run = useMemo(() => new Run(), []);
  const start = (): void => {
    onStart();
    run.start(() => replay.start());
  };
  return (
    <>
      {replay.exhibits.length > 0 && (
        <Button class="primary" onClick={run.isRunning ? () => page.queue.stop() : start}>
          {run.isRunning ? "Stop the replay" : "Start the replay"}
        </Button>
      )}
      <RunStatus run={run} />
      <ul class="verdicts">
        {[...replay.refusals, ...replay.verdicts.value].map((verdict) => (
          <li>
            <a href={`#${verdict.id}`}>{page.cell(verdict.id).number}</a> <Verdict {...verdict} />
          </li>
        ))}
      </ul>
    </>
  );
}
