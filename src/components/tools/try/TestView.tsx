import type { VNode } from "preact";
import { TEST_PARAMETERS } from "../../../lib/tools/try/parameters.ts";
import { Button, trustedHtml } from "../../shared/controls.tsx";
import { CorpusPicker } from "../../shared/corpus/CorpusPicker.tsx";
import { ModelMenu } from "../../shared/model/ModelPicker.tsx";
import { RunStatus } from "../../shared/RunStatus.tsx";
import { FormSettings } from "../../shared/Setting.tsx";
import type { Testing } from "./testing.ts";

const { source, recall } = TEST_PARAMETERS;

export function TestView({ testing }: { testing: Testing }): VNode {
  const { form, models, currentKey } = testing;
  const { threshold } = models.current;
  const scores = testing.scores.value;
  const blocked = models.connection.isBusy;
  return (
    <>
      <div class="controls">
        {models.all.value.length > 1 && <ModelMenu models={models} />}
        <FormSettings form={form} parameters={{ source }} />
      </div>
      {form.values.source === "own" && (
        <CorpusPicker
          input={testing.corpus}
          label="Documents to test on"
          empty="No files yet. Splits that are marked as dev and test are used as such."
        />
      )}
      <div class="controls">
        <Button class="primary" data-do="score" blocked={blocked} onClick={() => testing.score()}>
          Score
        </Button>
        {models.kindOf(models.current).takesThreshold && (
          <div class="action">
            <Button data-do="threshold" blocked={blocked} onClick={() => testing.setThreshold()}>
              Set the threshold
            </Button>
            <FormSettings form={form} parameters={{ recall }} />
          </div>
        )}
      </div>
      <RunStatus run={testing.run} />
      {scores && (
        <Figures part="scores" html={scores.html} isStale={scores.key !== currentKey + form.values.source}>
          These scores are of another model, label map or corpus: press Score.
        </Figures>
      )}
      {threshold && <h3>Its recall-first threshold</h3>}
      {threshold && (
        <Figures part="threshold" html={threshold.html} isStale={threshold.key !== currentKey}>
          These figures are from before the labels or settings changed: set it again.
        </Figures>
      )}
    </>
  );
}

/** `children` is what it says when it is stale. */
function Figures(props: { part: string; html: string; isStale: boolean; children: string }): VNode {
  return (
    <div data-result={props.isStale ? "stale" : ""}>
      {props.isStale && <p class="stale-note">{props.children}</p>}
      <div class="figures" data-part={props.part} {...trustedHtml(props.html)} />
    </div>
  );
}
