import type { VNode } from "preact";
import { thousands } from "../../lib/core/wording.ts";
import { Button, Field } from "./controls.tsx";

interface Props {
  noun: string;
  /** Counted from 0 here, and from 1 on the page. */
  position: number;
  count: number;
  onTurn(position: number): void;
}

export function Pager({ noun, position, count, onTurn }: Props): VNode | null {
  if (count < 2) return null;
  const turnTo = (typed: string): void => onTurn(Math.max(1, Math.min(Math.round(Number(typed)), count)) - 1);
  const thing = noun.toLowerCase();
  return (
    <div class="pager" role="group" aria-label={`${noun}s`}>
      <label>
        {noun} <Field type="number" min={1} max={count} value={String(position + 1)} onChange={turnTo} />
      </label>
      <span>of {thousands(count)}</span>
      <span class="action">
        <Button aria-label={`Previous ${thing}`} blocked={position <= 0} onClick={() => onTurn(position - 1)}>
          Previous
        </Button>
        <Button aria-label={`Next ${thing}`} blocked={position >= count - 1} onClick={() => onTurn(position + 1)}>
          Next
        </Button>
      </span>
    </div>
  );
}
