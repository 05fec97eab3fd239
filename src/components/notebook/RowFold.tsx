import type { ComponentChildren, VNode } from "preact";
import { useState } from "preact/hooks";

interface Props {
  /** One fold of a group is open at a time. */
  group: string;
  name: string;
  /** Set where it is of no use without JavaScript. */
  scripted?: boolean;
  /** Makes its content only once it has been opened. */
  lazy?: boolean;
  /** Set where print shows it, open or not. */
  printed?: boolean;
  children: ComponentChildren;
}

/** A fold in a `.fold-row`. Its content follows the `details`, so that it can lie under the whole row, and be printed. */
export function RowFold({ group, name, scripted, lazy, printed, children }: Props): VNode {
  const [wasOpened, setOpened] = useState(false);
  return (
    <>
      <details name={group} class={scripted ? "scripted" : undefined} onToggle={() => setOpened(true)}>
        <summary>{name}</summary>
      </details>
      <div class={printed ? "fold printed" : "fold"}>{(wasOpened || !lazy) && children}</div>
    </>
  );
}
