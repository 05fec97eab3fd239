import { FAMILY_TRAITS, MODEL_FAMILIES } from "../portability/models.ts";
import type { TransferSetup } from "../transfer/setup.ts";
import { sourceTrials, trialJobs } from "../transfer/trials.ts";
import { taggedPart } from "./runs.ts";
import type { Subject } from "./subject.ts";

/** `[model, source, target]`, for each target whose notes are at hand. */
export function moveSubjects(setup: TransferSetup): Subject[] {
  return sourceTrials(setup).flatMap((trial) =>
    trial.tests.map(({ target, predictions }): Subject => {
      const { model, source } = trial;
      const part = taggedPart("Test set", predictions, [predictions, ...trialJobs(trial)]);
      return {
        of: [model, source, target.name],
        name: `${MODEL_FAMILIES[model]} of ${source}, at ${target.name}`,
        labels: setup.labels,
        rules: ["strict", "overlap"],
        parts: [part],
        unit: "run",
        isPooled: true,
        isNeural: FAMILY_TRAITS[model].isNeural,
      };
    }),
  );
}
