import type { VNode } from "preact";
import type { Verification } from "../../../lib/cells/records/verdict.ts";

const TONES = { identical: "good", "within tolerance": "good", different: "bad", "not verifiable": "" };

export function Verdict({ verdict, headline, detail }: Verification): VNode {
  return (
    <>
      <strong class={TONES[verdict]}>{headline}.</strong> {detail}
    </>
  );
}
