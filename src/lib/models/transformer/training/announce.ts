import { sum } from "../../../core/math.ts";
import { duration, memorySize } from "../../../core/wording.ts";
import type { TrainingContext, TrainingCost } from "../../kind.ts";
import { stepSeconds } from "../costs.ts";
import type { EncoderConfig } from "../encoder.ts";
import { wasmBackend } from "./stage.ts";
import { stepTime, TRIAL_PIECES, trialConfig } from "./timing.ts";

/** A training that a typical core does in less time is not worth a trial. */
const LONG_SECONDS = 120;

/** Says what a long training will cost, from a few steps on the back end that is to do it. */
export async function announceCost(
  { steps, bytes }: TrainingCost,
  config: EncoderConfig,
  { resources: { backend, now }, onProgress }: TrainingContext,
): Promise<void> {
  const typical = sum(steps.map(({ seconds }) => seconds));
  if (!now || typical < LONG_SECONDS) return;
  const create = (await backend?.(config, onProgress)) ?? wasmBackend;
  onProgress({ status: "Timing a few steps" });
  const pace = (await stepTime(create, config, now)) / 1000 / stepSeconds(trialConfig(config), TRIAL_PIECES);
  onProgress({ fact: ["Time", `about ${duration(typical * pace)} on this device, from start to end`] });
  onProgress({ fact: ["Memory", `about ${memorySize(bytes)}`] });
}
