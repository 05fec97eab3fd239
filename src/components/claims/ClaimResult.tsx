import type { VNode } from "preact";
import type { ClaimFindings } from "../../lib/studies/claims.ts";
import { OUTCOMES, readClaim } from "../../lib/views/claim-sentences.ts";

export function ClaimResult({ findings, id }: { findings?: ClaimFindings; id: string }): VNode {
  const reading = findings && readClaim(findings, id);
  if (!reading) return <span class="not-run">Not run</span>;
  return (
    <>
      <strong>{OUTCOMES[reading.outcome]}.</strong> {reading.sentence}
      {reading.marks.map((mark) => (
        <small key={mark}> {mark}</small>
      ))}
    </>
  );
}
