import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { trustedHtml } from "./controls.tsx";

/** A text with its spans, in a box that scrolls to the first match of a search, or else to the top. */
export function Sheet({ label, html }: { label: string; html: string }): VNode {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const sheet = box.current as HTMLDivElement;
    const hit = sheet.querySelector<HTMLElement>(".found")?.getBoundingClientRect();
    sheet.scrollTop = hit ? sheet.scrollTop + hit.top - sheet.getBoundingClientRect().top - sheet.clientHeight / 2 : 0;
  }, [html]);
  return <div class="sheet" ref={box} role="group" aria-label={label} tabIndex={0} {...trustedHtml(html)} />;
}
