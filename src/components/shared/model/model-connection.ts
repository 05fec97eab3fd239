import { proxy, type Remote } from "comlink";
import type { ProgressEvent, ProgressListener } from "../../../lib/models/progress.ts";
import type { ModelService } from "../../../lib/tools/try/model-service.ts";
import { Connection } from "../../connection.ts";
import { Run, type RunContext } from "../run.ts";

/** A page's line to the worker that holds models, which does one thing at a time. */
export class ModelConnection extends Connection<ModelService> {
  private readonly runs: Run[] = [];
  /** Calls take turns, since the note of /try/ is tagged unasked. */
  private answered: Promise<unknown> = Promise.resolve();

  constructor(worker?: string) {
    super(worker, {
      remedy: "It may have run out of memory. Your models and files are kept: try again, with less text if it recurs.",
    });
  }

  /** While it is, no other of its runs may be started. */
  get isBusy(): boolean {
    return this.runs.some((run) => run.isRunning);
  }

  newRun(aftermath?: string): Run {
    const run = new Run(aftermath);
    this.runs.push(run);
    return run;
  }

  /** A call that shows its progress in a run, and ends at its Stop. `onEvent` hears all that the worker says. */
  ask<T>(
    { signal, onProgress }: RunContext,
    call: (service: Remote<ModelService>, listener: ProgressListener) => Promise<T>,
    onEvent?: ProgressListener,
  ): Promise<T> {
    onProgress({ status: "Starting" });
    const listener = proxy((event: ProgressEvent) => {
      if (event.status !== undefined) onProgress({ status: event.status, fraction: event.fraction });
      onEvent?.(event);
    });
    const answer = this.answered.then(() =>
      this.stoppable(
        signal,
        (service) => call(service, listener),
        (service) => service.stop(),
      ),
    );
    this.answered = answer.catch(() => undefined);
    return answer;
  }
}
