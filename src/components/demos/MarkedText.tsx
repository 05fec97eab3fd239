import type { VNode } from "preact";
import type { MarkedPassage } from "../../lib/demos/marks.ts";

/** Text with a label beneath each mark. `--room` is how many characters a label has before the next one starts. */
export function MarkedText({ text, marks }: MarkedPassage): VNode {
  const parts = marks.flatMap(({ start, end, classes, caption }, i) => [
    text.slice(marks[i - 1]?.end ?? 0, start),
    <span class="labelled" style={{ "--room": (marks[i + 1]?.start ?? text.length + caption.length) - start }}>
      <mark class={`span ${classes}`}>{text.slice(start, end)}</mark>
      <small class={`span-label ${classes}`}>{caption}</small>
    </span>,
  ]);
  return (
    <>
      {parts}
      {text.slice(marks.at(-1)?.end ?? 0)}
    </>
  );
}
