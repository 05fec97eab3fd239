import { AsyncLocalStorage } from "node:async_hooks";
import { located, type Warning } from "../../lib/core/errors.ts";
import { duration } from "../../lib/core/wording.ts";
import type { ProgressEvent } from "../../lib/models/progress.ts";
import { timeLeft } from "../../lib/runtime/time-left.ts";

/** Text from a reader's files must not be able to drive the terminal. */
export function plain(text: string): string {
  return text.replace(/\p{Cc}/gu, " ");
}

type Listener = (message: string) => void;
const listeners = new AsyncLocalStorage<Listener>();

/** The listener that stands for standard error, where progress is one line that is rewritten. */
export const TERMINAL: Listener = (message) => console.error(message);

/** Notes, warnings and progress from `work` go to `listener`, or with none nowhere, in place of standard error. */
export function reportingTo<T>(listener: Listener | undefined, work: () => T): T {
  return listener === TERMINAL ? listeners.exit(work) : listeners.run(listener ?? (() => {}), work);
}

export function note(text: string): void {
  status("");
  (listeners.getStore() ?? TERMINAL)(plain(text));
}

export function warn(warnings: readonly Warning[]): void {
  for (const warning of warnings) note(`warning: ${located(warning.message, warning)}`);
}

const secondsLeft = timeLeft();

export function report({ status: doing, fraction, fact, warning }: ProgressEvent): void {
  if (fact) note(`${fact[0]}: ${fact[1]}`);
  if (warning) warn([warning]);
  if (!doing) return;
  const left = secondsLeft({ fraction });
  status(left ? `${doing} (about ${duration(left)} left)` : doing);
}

const STATUS_INTERVAL = { terminal: 100, log: 15_000 };
let lastStatus = performance.now();
let isShown = false;

/** Progress on standard error, which an empty text clears: one line that is rewritten in a terminal, or a line now and then. */
export function status(text: string): void {
  if (listeners.getStore()) {
    if (text) note(text);
    return;
  }
  const { isTTY, columns = 80 } = process.stderr;
  if (text ? performance.now() - lastStatus < STATUS_INTERVAL[isTTY ? "terminal" : "log"] : !isShown) return;
  if (text) lastStatus = performance.now();
  isShown = Boolean(text);
  if (isTTY) process.stderr.write(`\r\x1b[K${plain(text).slice(0, columns - 1)}`);
  else if (text) console.error(plain(text));
}
