export const PROGRESS_INTERVAL = 150;

/** Does the given work if `interval` milliseconds have passed since it last finished any, and otherwise skips it. */
export function throttled(interval: number): (work: () => void) => void {
  let last = -Infinity;
  return (work) => {
    if (performance.now() - last < interval) return;
    work();
    last = performance.now();
  };
}
