import type { VNode } from "preact";
import { type ClaimOutcome, OUTCOMES, signOf } from "../../lib/views/claim-outcomes.ts";

export function Verdict({ outcome }: { outcome?: ClaimOutcome }): VNode {
  return (
    <span class="verdict" data-outcome={outcome} data-sign={signOf(outcome)}>
      {outcome ? OUTCOMES[outcome] : "Not run"}
    </span>
  );
}
