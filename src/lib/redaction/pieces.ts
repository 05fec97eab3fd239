import { distinct } from "../core/collections.ts";
import { fragmentsOf } from "../text/entities.ts";
import { byPosition, trimExtent } from "../text/spans.ts";
import { readingsOf } from "./dates.ts";
import { type Kind, type KindMap, kindOf } from "./kinds.ts";
import type { FoundSpan } from "./options.ts";

/** One stretch of text to replace. */
export interface Target extends FoundSpan {
  kind: Kind;
  surface: string;
}

/** A space or a mark. */
const GAP = /^(?:[-‐‑–/.'’_]|[,)]?[ \u00a0]?\(?)$/;
const GAP_IN_DATE = /^[\s,./-]{0,3}$|^\s(?:of|del?)\s$/;
/** A full stop after any other word ends a sentence. */
const ABBREVIATION = /(?<!\p{L})(?:\p{L}|Dra?|Mrs?|Ms|Prof|Str?|Ave?|Avda)$/iu;

const isDate = (text: string): boolean => readingsOf(text).length > 0;

/** Whether two neighbours of one label are pieces of one identifier, and not two in a list. */
function arePieces(left: Target, gap: string, right: Target): boolean {
  if (gap === "") return true;
  if (left.kind === "date") {
    return isDate(left.surface + gap + right.surface) ? GAP_IN_DATE.test(gap) : GAP.test(gap) && !isDate(left.surface);
  }
  if (left.kind === "age" && /\d/.test(left.surface) && /\d/.test(right.surface)) return false;
  if (["id", "phone", "email", "url"].includes(left.kind) && gap.includes(",")) return false;
  return GAP.test(gap) || (gap === ". " && ABBREVIATION.test(left.surface));
}

/** Each fragment of each span, without the white space at its edges. */
export function piecesOf(text: string, spans: readonly FoundSpan[], kinds?: KindMap): Target[] {
  return spans.flatMap((span) =>
    fragmentsOf(span).flatMap((fragment) => {
      const { label, by, foundBy } = span;
      const { start, end } = trimExtent(text, fragment);
      const surface = text.slice(start, end);
      return start < end ? { start, end, label, by, foundBy, kind: kindOf(label, kinds), surface } : [];
    }),
  );
}

/** In text order. Pieces that overlap become one, with the label of the longest, and no kind unless they agree on it. */
export function merged(text: string, pieces: readonly Target[]): Target[] {
  return combined(text, pieces, (left, right) => right.start < left.end);
}

/** As `merged`, and the neighbouring pieces of one identifier become one too. */
export function joined(text: string, pieces: readonly Target[]): Target[] {
  return combined(text, merged(text, pieces), (left, right) => {
    const isAlike = left.kind === right.kind && (left.label === right.label || left.kind === "date");
    return isAlike && arePieces(left, text.slice(left.end, right.start), right);
  });
}

function combined(text: string, pieces: readonly Target[], areOne: (left: Target, right: Target) => boolean): Target[] {
  const targets: Target[] = [];
  let longest = 0;
  for (const piece of pieces.toSorted(byPosition)) {
    const last = targets.at(-1);
    if (!last || !areOne(last, piece)) {
      targets.push({ ...piece });
      longest = piece.surface.length;
      continue;
    }
    if (piece.surface.length > longest) last.label = piece.label;
    if (piece.kind !== last.kind) last.kind = "other";
    if (!piece.by) last.by = undefined;
    if (piece.foundBy) last.foundBy = distinct([...(last.foundBy ?? []), ...piece.foundBy]);
    last.end = Math.max(last.end, piece.end);
    last.surface = text.slice(last.start, last.end);
    longest = Math.max(longest, piece.surface.length);
  }
  return targets;
}
