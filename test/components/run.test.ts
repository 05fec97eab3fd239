import { once } from "node:events";
import { expect, it } from "vitest";
import { Run } from "../../src/components/shared/run.ts";

const stateOf = (run) => [run.isRunning, run.progress.value, run.outcome.value, run.error.value];

async function untilStopped({ signal, onProgress }) {
  onProgress({ status: "Working" });
  if (!signal.aborted) await once(signal, "abort");
  signal.throwIfAborted();
}

it("says what became of work that ended, failed or was stopped", async () => {
  const run = new Run("Nothing changed.");
  expect(await run.start(async () => "Done.")).toBe(true);
  expect(stateOf(run)).toEqual([false, undefined, "Done.", ""]);
  expect(await run.start(() => Promise.reject(new Error("No room.")))).toBe(false);
  expect(stateOf(run)).toEqual([false, undefined, "", "No room. Nothing changed."]);

  const stopped = run.start(untilStopped);
  await expect.poll(() => stateOf(run)).toEqual([true, { status: "Working" }, "", ""]);
  run.stop();
  expect(await stopped).toBe(false);
  expect(stateOf(run)).toEqual([false, undefined, "Stopped. Nothing changed.", ""]);
});

it("starts new work only when the old has ended, and shows nothing more of that", async () => {
  const run = new Run();
  const seen = [];
  run.start((context) => untilStopped(context).finally(() => seen.push("old ended")));
  await run.start(async () => void seen.push(stateOf(run)));
  expect(seen).toEqual(["old ended", [true, undefined, "", ""]]);
});
