// A student's work in the lessons. It is the one thing that is kept unasked, and it ends with the tab.
import type { Signal } from "@preact/signals";

/** It ends with the version of the format. */
const PREFIX = "spanbook-course/1/";
let isClosed = false;

/** A browser may forbid storage, or have no room. The work then lasts as long as the page. */
function withStorage<T>(use: (storage: Storage) => T): T | undefined {
  try {
    return use(sessionStorage);
  } catch {
    return undefined;
  }
}

/** What is kept under names that start so. */
export function keptInTab(start = ""): [key: string, json: string][] {
  return (withStorage(Object.entries) ?? []).filter(([key]) => key.startsWith(PREFIX + start)).sort();
}

/** Gives `work` what was kept under `name`, and from then on keeps what `select` leaves of each change. */
export function keepInTab<T>(name: string, work: Signal<T>, select = (value: T): T => value): void {
  work.value = withStorage((storage) => JSON.parse(storage.getItem(PREFIX + name) ?? "null")) ?? work.value;
  const first = work.value;
  work.subscribe((value) => {
    if (value !== first && !isClosed)
      withStorage((storage) => storage.setItem(PREFIX + name, JSON.stringify(select(value))));
  });
}

/** Deletes what is kept under names that start so, and loads the page afresh. */
export function reloadWithout(start = ""): void {
  isClosed = true;
  for (const [key] of keptInTab(start)) sessionStorage.removeItem(key);
  location.reload();
}

/** Back can bring a page to life as it was left, although its work has since gone on elsewhere or been forgotten. */
export function reloadIfOvertaken(): void {
  let left = "";
  addEventListener("pagehide", () => {
    left = keptInTab().join();
  });
  addEventListener("pageshow", ({ persisted }) => persisted && left !== keptInTab().join() && location.reload());
}
