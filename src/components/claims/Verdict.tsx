import type { VNode } from "preact";
import type { ClaimFindings } from "../../lib/studies/claims.ts";
import { type ClaimOutcome, OUTCOMES, readClaim, signOf } from "../../lib/views/claim-sentences.ts";

export function Verdict({ findings, id }: { findings?: ClaimFindings; id: string }): VNode {
  return <OutcomeMark outcome={findings && readClaim(findings, id)?.outcome} />;
}

export function OutcomeMark({ outcome }: { outcome?: ClaimOutcome }): VNode {
  return (
    <span class="verdict" data-outcome={outcome} data-sign={signOf(outcome)}>
      {outcome ? OUTCOMES[outcome] : "Not run"}
    </span>
  );
}
