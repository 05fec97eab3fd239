/** Seconds before the pace is steady enough to tell the time by. */
const SETTLING = 3;

/** Tells the seconds left in a stage from its pace. A new stage starts where the fraction falls back, or is missing. */
export function timeLeft(): (progress: { fraction?: number }) => number | undefined {
  let stage: { time: number; first: number; last: number } | undefined;
  return ({ fraction }) => {
    const time = performance.now() / 1000;
    if (fraction === undefined) {
      stage = undefined;
      return undefined;
    }
    if (!stage || fraction < stage.last) stage = { time, first: fraction, last: fraction };
    stage.last = fraction;
    const [spent, done] = [time - stage.time, fraction - stage.first];
    return spent >= SETTLING && done > 0 ? (spent / done) * (1 - fraction) : undefined;
  };
}
