import { useSignal } from "@preact/signals";
import { proxy, type Remote } from "comlink";
import type { VNode } from "preact";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { DrillCost } from "../../../lib/cells/drill/choice.ts";
import type { DrillDown, DrillListener } from "../../../lib/cells/drill.ts";
import { duration, percent } from "../../../lib/core/wording.ts";
import { Button } from "../../shared/controls.tsx";
import { RunStatus } from "../../shared/RunStatus.tsx";
import { Run, type RunContext } from "../../shared/run.ts";
import type { NotebookPage } from "../page.ts";

/** One exhibit's line to the worker. */
export interface DrillConnection {
  id: string;
  page: NotebookPage;
  call<T>(call: (drill: Remote<DrillDown>) => Promise<T>): Promise<T>;
}

interface DrillWork<T> extends DrillCost {
  /** Begins a sentence. */
  what: string;
  /** Gives nothing if it was stopped. */
  compute(listener: DrillListener): Promise<T | undefined>;
}

/** Work that ends within this many milliseconds shows no progress, so that the page does not flicker. */
const PATIENCE = 300;
const STOPPED = "Stopped. Finished jobs are kept.";

async function provideEncoder(
  { extras }: NotebookPage,
  { signal, onProgress }: RunContext,
  gate: HTMLElement | null,
): Promise<void> {
  const cancel = (): void => extras.cancel();
  onProgress({ status: "Waiting for the pretrained encoder." });
  signal.addEventListener("abort", cancel);
  const isProvided = await extras.provideEncoder().finally(() => signal.removeEventListener("abort", cancel));
  signal.throwIfAborted();
  gate?.focus();
  if (!isProvided) throw new Error("Without the pretrained encoder this transformer cannot be trained again.");
}

/** Does what `plan` gives, at first and on each `load`. `gate` says how long that takes, asks, shows progress, and stops. */
export function useDrillRun<T>(
  line: DrillConnection,
  plan: (signal: AbortSignal) => Promise<DrillWork<T>>,
): { value?: T; gate: VNode; load(): void } {
  const run = useMemo(() => new Run(), []);
  const root = useRef<HTMLDivElement>(null);
  const value = useSignal<T>();

  const attempt = async ({ signal, onProgress }: RunContext, isAgreed: boolean): Promise<string> => {
    const timer = setTimeout(() => onProgress({ status: "Preparing the corpus…" }), PATIENCE);
    const { seconds, mustAsk, needsEncoder, what, compute } = await plan(signal).finally(() => clearTimeout(timer));
    signal.throwIfAborted();
    const sentence = `${what} takes about ${duration(seconds)}.`;
    if (mustAsk && !isAgreed) return sentence;
    if (needsEncoder) await provideEncoder(line.page, { signal, onProgress }, root.current);
    const isSlow = mustAsk || needsEncoder || seconds > PATIENCE / 1000;
    if (isSlow) onProgress({ status: sentence });
    const listener: DrillListener = ({ fraction, running }) => {
      if (isSlow) onProgress({ status: `${sentence} ${percent(fraction, 0)}. ${running.join("; ")}`, fraction });
    };
    const result = await compute(proxy(listener));
    if (signal.aborted || result === undefined) return STOPPED;
    value.value = result;
    return "";
  };
  const load = (isAgreed = false): void => {
    run.start((context) => {
      context.signal.throwIfAborted();
      // The worker may be too busy to answer, so a stop does not wait for it.
      const stopped = new Promise<string>((resolve) =>
        context.signal.addEventListener("abort", () => {
          line.call((drill) => drill.stop(line.id)).catch(() => undefined);
          resolve(STOPPED);
        }),
      );
      return Promise.race([attempt(context, isAgreed), stopped]);
    });
  };
  useLayoutEffect(() => {
    load();
    return () => run.stop();
  }, []);

  const isAsking = run.outcome.value !== STOPPED;
  const goOn = (): void => {
    root.current?.focus({ preventScroll: true });
    load(isAsking);
  };
  const gate = (
    <div key="gate" class="drill-gate" ref={root} tabIndex={-1} aria-busy={run.isRunning}>
      <RunStatus run={run} />
      {run.outcome.value && <Button onClick={goOn}>{isAsking ? "Compute" : "Go on"}</Button>}
    </div>
  );
  return { value: value.value, gate, load };
}
