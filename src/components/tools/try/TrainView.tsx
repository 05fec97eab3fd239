import type { VNode } from "preact";
import type { Parameters } from "../../../lib/core/parameters.ts";
import { counted } from "../../../lib/core/wording.ts";
import { Button, TextArea } from "../../shared/controls.tsx";
import { CorpusPicker } from "../../shared/corpus/CorpusPicker.tsx";
import { EncoderPicker } from "../../shared/encoder/EncoderPicker.tsx";
import { RunStatus } from "../../shared/RunStatus.tsx";
import { FormSettings } from "../../shared/Setting.tsx";
import { TrainingLogView } from "./TrainingLog.tsx";
import type { Training } from "./training.ts";

/** The other settings are folded away. */
const IN_VIEW = ["family", "source", "addWords", "useTerms", "maskedLm"];
const ABOUT_FURTHER = "Starts from the current model, keeps its labels and adds those of the new documents.";

export function TrainView({ training }: { training: Training }): VNode {
  const { form, offer, log } = training;
  const { kind, isFurther, parameters, inputs } = training.choice;
  const { family, source, useTerms, device, documents, seed, allSplits } = form.parameters;
  const takesTerms = inputs.includes("terms");
  const all: Parameters = {
    ...{ family, source, ...parameters },
    ...(takesTerms && { useTerms }),
    ...(kind.savedAs === "folder" && { device }),
    ...{ documents, seed, allSplits },
  };
  const those = (inView: boolean): Parameters =>
    Object.fromEntries(Object.entries(all).filter(([name]) => IN_VIEW.includes(name) === inView));
  const blocked = training.models.connection.isBusy;
  return (
    <>
      <div class="controls">
        <FormSettings form={form} parameters={those(true)} />
      </div>
      <p class="hint">{isFurther ? ABOUT_FURTHER : kind.about}</p>
      {takesTerms && form.values.useTerms && (
        <TextArea
          words="Your terms, one a line and the most useful first. With none, a built-in list of oncology words is used."
          text={training.terms}
          rows={4}
        />
      )}
      {form.values.source === "own" && (
        <CorpusPicker
          input={training.corpus}
          label="Documents to train on"
          empty="No files yet. A split that is marked as test is left out."
        />
      )}
      {inputs.includes("encoder") && <EncoderPicker input={training.encoder} />}
      <details>
        <summary>More settings</summary>
        <div class="settings">
          <FormSettings form={form} parameters={those(false)} explained />
        </div>
      </details>
      <div class="controls">
        <Button class="primary" data-do="train" blocked={blocked} onClick={() => training.train()}>
          Train
        </Button>
      </div>
      <RunStatus run={training.run} />
      {offer.value > 0 && (
        <Button data-do="subsample" blocked={blocked} onClick={() => training.train(offer.value)}>
          Train on {counted(offer.value, "document")}
        </Button>
      )}
      {log.value && <TrainingLogView log={log.value} />}
    </>
  );
}
