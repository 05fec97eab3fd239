import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useId } from "preact/hooks";
import type { TokenWeights, WeightsRequest } from "../../../lib/cells/drill.ts";
import { trustedHtml } from "../../shared/controls.tsx";
import { type DrillConnection, useDrillRun } from "./gate.tsx";

/** The tokens of a sentence to choose among, and the weights behind the chosen one's tag. */
export function Weights({ line, request }: { line: DrillConnection; request: WeightsRequest }): VNode {
  const [name, chosen] = [line.id + useId(), useSignal<number>()];
  const { value, gate, load } = useDrillRun<TokenWeights>(line, async () => ({
    ...(await line.call((drill) => drill.weightsCost(line.id, request))),
    what: "Weights are not kept. Training this one CRF again",
    compute: (listener) => line.call((drill) => drill.weights(line.id, request, chosen.value, listener)),
  }));
  const choose = (token: number): void => {
    chosen.value = token;
    load();
  };
  return (
    <div>
      {gate}
      <fieldset class="drill-tokens" hidden={!value}>
        <legend class="hint">Choose a token. Under each: its predicted tag, and the true one if it differs.</legend>
        {value?.tokens.map(({ text, predicted, gold }, i) => (
          <label class={predicted === gold ? "" : "wrong"}>
            <input type="radio" name={name} checked={i === (chosen.value ?? value.token)} onChange={() => choose(i)} />
            <span>{text}</span> <small>{predicted === gold ? predicted : `${predicted} ≠ ${gold}`}</small>
          </label>
        ))}
      </fieldset>
      <div class="drill-weights" {...trustedHtml(value?.html ?? "")} />
    </div>
  );
}
