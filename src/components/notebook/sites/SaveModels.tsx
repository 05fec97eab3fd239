import { proxy } from "comlink";
import type { VNode } from "preact";
import { useState } from "preact/hooks";
import type { Progress } from "../../../lib/runtime/pool.ts";
import { saveAs } from "../../save.ts";
import { Button } from "../../shared/controls.tsx";
import { describeProgress, type RunState } from "../cell.ts";
import type { NotebookPage } from "../page.ts";

/** Saves each site's model and the pooled one, for a site that keeps its notes to test. */
export function SaveModels({ page }: { page: NotebookPage }): VNode {
  const { connection, extras, queue, settings, cells } = page;
  const [state, setState] = useState<RunState>("idle");
  const [progress, setProgress] = useState<Progress>();
  const [problem, complain] = useState("");

  async function run(isStopped: () => boolean): Promise<void> {
    await page.provideData();
    const needsEncoder = await connection.call((remote) => remote.needsEncoder(cells[0].id, settings.values));
    if (needsEncoder && !(await extras.provideEncoder())) throw new Error("There is no encoder, so nothing was saved.");
    const zip = await connection.call(async (remote) =>
      isStopped() ? undefined : remote.modelsZip(settings.values, proxy(setProgress)),
    );
    if (zip && !isStopped()) saveAs("models.zip", zip);
  }

  function start(): void {
    complain("");
    setProgress(undefined);
    queue.perform([{ run, setState, complain, stop: () => connection.call((remote) => remote.stop()) }]);
  }

  return (
    <details data-part="models">
      <summary>Test at a site that keeps its notes</summary>
      <p class="hint">
        Send it the models, whose zip says what to do. It returns a file of counts, with no text and no id. Add that
        here as a site, and run with the same notes, size and seed. The models hold words of their training notes, so
        send them only where those may go.
      </p>
      <div class="controls">
        <Button data-action="models" onClick={() => (state === "idle" ? start() : queue.stop())}>
          {state === "idle" ? "Train and save the models" : "Stop"}
        </Button>
      </div>
      {state !== "idle" && (
        <div class="progress">
          <progress value={progress?.fraction} aria-label="Progress of the training" />
          <span>{progress && describeProgress(progress)}</span>
        </div>
      )}
      <p class="problem" role="alert">
        {problem}
      </p>
    </details>
  );
}
