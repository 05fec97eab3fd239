import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { PassageRow } from "../../lib/demos/marks.ts";
import { PassageRows } from "./PassageRows.tsx";

export interface StepperProps {
  steps: PassageRow[][];
  /** The button's words. */
  next: string;
}

/** All the steps lie in one place, so that the button never moves. */
export function Stepper({ steps, next }: StepperProps): VNode {
  const at = useSignal(0);
  return (
    <>
      <div class="stacked steps" aria-live="polite">
        {steps.map((rows, i) => (
          <div class={i === at.value ? undefined : "unseen"}>
            <PassageRows rows={rows} />
          </div>
        ))}
      </div>
      <p class="stepper scripted">
        <button
          type="button"
          onClick={() => {
            at.value = (at.value + 1) % steps.length;
          }}
        >
          {next}
        </button>
        <span>{`${at.value + 1} of ${steps.length}`}</span>
      </p>
    </>
  );
}
