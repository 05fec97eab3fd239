import type { ComponentChildren, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { Button } from "./controls.tsx";

interface Props {
  yes: string;
  no: string;
  onYes(): void;
  onNo(): void;
  children: ComponentChildren;
}

/** A question, which takes the focus while it is shown. A second press of a key does not answer it. */
export function Confirmation({ yes, no, onYes, onNo, children }: Props): VNode {
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const [asker, question] = [document.activeElement as HTMLElement, root.current as HTMLElement];
    question.focus();
    return () => question.contains(document.activeElement) && asker.focus({ preventScroll: true });
  }, []);
  return (
    <div class="confirmation" ref={root} tabIndex={-1}>
      <p role="alert">{children}</p>
      <div class="controls">
        <Button class="primary" onClick={onYes}>
          {yes}
        </Button>
        <Button onClick={onNo}>{no}</Button>
      </div>
    </div>
  );
}
