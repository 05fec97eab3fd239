import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { duration } from "../../lib/core/wording.ts";
import type { Run, RunProgress } from "./run.ts";

/** A run's progress, estimate and Stop while it lasts, and afterwards its outcome or its error. */
export function RunStatus({ run }: { run: Run }): VNode {
  const progress = run.progress.value;
  return (
    <div class="run" data-running={run.isRunning || undefined}>
      {progress && <ProgressBar {...progress} onStop={() => run.stop()} />}
      <p data-part="outcome" role="status">
        {run.outcome.value}
      </p>
      <p class="problem" data-part="problem" role="alert">
        {run.error.value}
      </p>
    </div>
  );
}

function ProgressBar({
  status,
  fraction,
  secondsLeft,
  onStop,
}: RunProgress & { secondsLeft?: number; onStop(): void }): VNode {
  const stop = useRef<HTMLButtonElement>(null);
  // The keyboard's place would be lost with the Stop button, so it goes back to where the run was started.
  useLayoutEffect(() => {
    const [starter, button] = [document.activeElement as HTMLElement, stop.current];
    return () => document.activeElement === button && starter.focus();
  }, []);
  return (
    <div class="progress">
      <button type="button" ref={stop} data-do="stop" onClick={onStop}>
        Stop
      </button>
      {/* A bar that once had a value does not become indeterminate again, so it is replaced. */}
      <progress key={fraction === undefined} value={fraction} aria-label="Progress" />
      <span>{secondsLeft ? `${status} (about ${duration(secondsLeft)} left)` : status}</span>
    </div>
  );
}
