import type { ComponentChildren, VNode } from "preact";
import { distinct } from "../../../lib/core/collections.ts";
import { fragmentsOf } from "../../../lib/text/entities.ts";
import type { Extent } from "../../../lib/text/spans.ts";
import type { ReviewEditor } from "../../../lib/tools/review/editor.ts";
import { contains, type ReviewMark } from "../../../lib/tools/review/work.ts";
import { colourClass } from "../../../lib/views/spans.ts";

const CAPTIONS = { accepted: " ✓", suggested: "", "near miss": "?" };

/** The passage on the screen. Each word and gap is an element that knows its offset, and selecting changes none. */
export function NoteText({ editor: { cursor, queue } }: { editor: ReviewEditor }): VNode {
  const { text, passage, words, marks } = cursor;
  const { selection } = cursor.place;
  const starts = new Set(words.map(({ start }) => start));
  const piecesOf = (extent: Extent): VNode[] =>
    cutAt(extent, words).map((piece) => (
      <span
        key={piece.start}
        data-at={piece.start}
        data-word={starts.has(piece.start) || undefined}
        class={selection && contains(selection, piece) ? "selected" : undefined}
      >
        {text.slice(piece.start, piece.end)}
      </span>
    ));
  const drawn = marks.flatMap((mark) => fragmentsOf(mark).map((fragment) => ({ ...mark, ...fragment })));
  const classOf = ({ label, status }: ReviewMark): string =>
    `${colourClass(label, queue.labels)} ${status.replace(" ", "-")}`;
  const stretches = cutAt(passage, drawn).map((stretch): ComponentChildren => {
    // Of spans that lie over each other, the shortest gives the look. Each has its label written.
    const over = drawn.filter((mark) => contains(mark, stretch)).sort((a, b) => a.end - a.start - (b.end - b.start));
    if (!over.length) return piecesOf(stretch);
    return (
      <mark key={stretch.start} class={`span ${classOf(over[0])}`}>
        {piecesOf(stretch)}
        {over
          .filter(({ end }) => Math.min(end, passage.end) === stretch.end)
          .map((mark) => (
            <small class={`span-label ${classOf(mark)}`} data-at={stretch.end - 1}>
              {mark.label + CAPTIONS[mark.status]}
            </small>
          ))}
      </mark>
    );
  });
  return (
    <div class="spans" dir="auto">
      {stretches}
    </div>
  );
}

function cutAt({ start, end }: Extent, extents: readonly Extent[]): Extent[] {
  const inner = extents.flatMap((each) => [each.start, each.end]).filter((at) => at > start && at < end);
  const edges = distinct([start, ...inner, end]).sort((a, b) => a - b);
  return edges.slice(1).map((edge, i) => ({ start: edges[i], end: edge }));
}
