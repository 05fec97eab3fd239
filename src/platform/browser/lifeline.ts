export const ALIVE = "alive";

/**
 * A browser does not say when a worker dies, but it does release the worker's locks. So each worker holds one under its
 * own name for life, and whoever started it waits for that lock.
 */
export function holdLifeline(): void {
  const hold = (): Promise<never> => {
    postMessage(ALIVE);
    return new Promise(() => {});
  };
  // A frame on another site may be denied locks. Its worker runs all the same, unwatched.
  navigator.locks?.request(self.name, hold).catch(() => undefined);
}
