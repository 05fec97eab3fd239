export const PROGRESS_INTERVAL = 150;

/** After slow work, such as a drawing on a slow device, the pause is at least this many times as long as the work. */
const LEAST_PAUSE = 10;

/** Does the given work if `interval` milliseconds have passed since it last finished any, and otherwise skips it. */
export function throttled(interval: number): (work: () => void) => void {
  let next = -Infinity;
  return (work) => {
    const start = performance.now();
    if (start < next) return;
    work();
    const end = performance.now();
    next = end + Math.max(interval, LEAST_PAUSE * (end - start));
  };
}
