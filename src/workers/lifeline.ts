export const ALIVE = "alive";

/**
 * A browser does not say when a worker dies, but it does release the worker's locks. So each worker holds one under its
 * own name for life, and whoever started it waits for that lock.
 */
export function holdLifeline(): void {
  navigator.locks?.request(self.name, () => {
    postMessage(ALIVE);
    return new Promise(() => {});
  });
}
