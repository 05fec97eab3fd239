import type { Document } from "../corpus/corpus.ts";
import { fragmentsOf } from "../text/entities.ts";
import { byPosition, trimExtent } from "../text/spans.ts";
import { type Kind, kindOf } from "./kinds.ts";
import { withOtherMentions } from "./mentions.ts";
import type { FoundSpan, MentionOptions } from "./options.ts";

/** One stretch of text to replace. */
export interface Target extends FoundSpan {
  kind: Kind;
  surface: string;
}

/** In text order. Spans that overlap become one, with the label of the longest, and no kind unless they agree on it. */
export function targetsOf({ text, spans }: Document, options: MentionOptions): Target[] {
  const pieces = withOtherMentions(text, spans, options)
    .flatMap((span) =>
      fragmentsOf(span).map((fragment) => ({ ...trimExtent(text, fragment), label: span.label, by: span.by })),
    )
    .filter(({ start, end }) => start < end)
    .sort(byPosition);
  const merged: Omit<Target, "surface">[] = [];
  let longest = 0;
  for (const piece of pieces) {
    const last = merged.at(-1);
    const kind = kindOf(piece.label, options.kinds);
    const length = piece.end - piece.start;
    if (!last || last.end <= piece.start) {
      merged.push({ ...piece, kind });
      longest = length;
      continue;
    }
    if (length > longest) last.label = piece.label;
    if (kind !== last.kind) last.kind = "other";
    if (!piece.by) last.by = undefined;
    last.end = Math.max(last.end, piece.end);
    longest = Math.max(longest, length);
  }
  return merged.map((target) => ({ ...target, surface: text.slice(target.start, target.end) }));
}
