import type { VNode } from "preact";
import { distinct } from "../../lib/core/collections.ts";
import type { MarkedPassage, PassageRow } from "../../lib/demos/marks.ts";
import { MarkedText } from "./MarkedText.tsx";

function slice({ text, marks }: MarkedPassage, from: number, to: number): MarkedPassage {
  const within = marks.filter(({ start, end }) => start >= from && end <= to);
  return {
    text: text.slice(from, to),
    marks: within.map((mark) => ({ ...mark, start: mark.start - from, end: mark.end - from })),
  };
}

/** Each marked stretch lies over unseen copies of it from the other rows, so that the words of all line up. */
function Aligned({ row, rows }: { row: PassageRow; rows: PassageRow[] }): VNode {
  const marks = rows.flatMap((each) => each.marks);
  const cuts = distinct([0, row.text.length, ...marks.flatMap(({ start, end }) => [start, end])])
    .filter((at) => !marks.some(({ start, end }) => start < at && at < end))
    .sort((a, b) => a - b);
  const stretches = cuts.slice(1).map((to, i) => {
    if (!marks.some(({ start }) => start === cuts[i])) return row.text.slice(cuts[i], to);
    const copies = rows.map((each) => (
      <span class={each === row ? undefined : "unseen"}>
        <MarkedText {...slice(each, cuts[i], to)} />
      </span>
    ));
    return <span class="stacked">{copies}</span>;
  });
  return <>{stretches}</>;
}

export function PassageRows({ rows }: { rows: PassageRow[] }): VNode {
  return (
    <dl class="passage-rows">
      {rows.map((row) => (
        <div>
          <dt>
            <b>{row.title}</b> <span>{row.gloss}</span>
          </dt>
          <dd class="passage">
            <Aligned row={row} rows={rows.filter(({ text }) => text === row.text)} />
          </dd>
        </div>
      ))}
    </dl>
  );
}
