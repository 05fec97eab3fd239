import type { ButtonHTMLAttributes, VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";

/** A button that goes once it has done its job. It leaves the keyboard's place with its widget or question. */
export function PassingButton(props: ButtonHTMLAttributes): VNode {
  const ref = useRef<HTMLButtonElement>(null);
  useLayoutEffect(() => {
    const button = ref.current as HTMLButtonElement;
    const home = button.closest<HTMLElement>("[tabindex]");
    return () => document.activeElement === button && home?.focus({ preventScroll: true });
  }, []);
  return <button type="button" ref={ref} {...props} />;
}
