// What a reader has decided about a note. It is held apart from what a model suggests, so a new model changes none of it.
import type { PredictedSpan } from "../../models/tagger.ts";
import { inTextOrder } from "../../text/entities.ts";
import { byPosition, type Extent, overlaps, type Span, trimExtent } from "../../text/spans.ts";

/** Never changed, only replaced. */
export interface NoteWork {
  /** In text order. Those of a reviewed note are its annotations. */
  accepted: Span[];
  /** Nothing is suggested within these. */
  rejected: Extent[];
  /** A long note is reviewed a part at a time, and this is where the finished parts end. */
  readTo: number;
  isReviewed: boolean;
}

export const NO_WORK: NoteWork = { accepted: [], rejected: [], readTo: 0, isReviewed: false };

export function isBegun({ accepted, rejected, readTo, isReviewed }: NoteWork): boolean {
  return isReviewed || accepted.length + rejected.length + readTo > 0;
}

/** A span on the screen. A near miss is one that the model considered and left out. */
export interface ReviewMark extends Span {
  status: "accepted" | "suggested" | "near miss";
  score?: number;
}

export const contains = (outer: Extent, inner: Extent): boolean => outer.start <= inner.start && inner.end <= outer.end;
export const isSameExtent = (a: Extent, b: Extent): boolean => a.start === b.start && a.end === b.end;

/** Gives those of `all` that overlap an extent. Both come in text order, so a long note takes one pass. */
export function sweep<T extends Extent>(all: readonly T[]): (extent: Extent) => T[] {
  let [open, next] = [[] as T[], 0];
  return (extent) => {
    while (all[next]?.start < extent.end) open.push(all[next++]);
    open = open.filter(({ end }) => end > extent.start);
    return open.filter((each) => overlaps(each, extent));
  };
}

/** What is left of a model's spans once the reader's decisions are taken out of them. */
export function undecided<T extends Span>(text: string, found: readonly T[], work: NoteWork): T[] {
  if (work.isReviewed) return [];
  const [acceptedAt, rejectedAt] = [sweep(work.accepted), sweep(work.rejected.toSorted(byPosition))];
  return found.flatMap((span) => {
    if (span.end <= work.readTo) return [];
    const rejected = rejectedAt(span);
    return outside(text, span, acceptedAt(span)).filter((piece) => !rejected.some((each) => contains(each, piece)));
  });
}

/** A find of "Orla Voss" still gives "Orla" where the reader has marked "Voss". */
function outside<T extends Span>(text: string, span: T, holes: readonly Span[]): T[] {
  if (!holes.length) return [span];
  let start = span.start;
  return [...holes, { start: span.end, end: span.end }].flatMap((hole) => {
    const piece = trimExtent(text, { start, end: Math.max(start, hole.start) });
    start = Math.max(start, hole.end);
    return /[\p{L}\p{N}]/u.test(text.slice(piece.start, piece.end)) ? { ...span, ...piece } : [];
  });
}

/** The marks that touch a stretch of the note, in text order. */
export function marksOf(text: string, found: readonly PredictedSpan[], work: NoteWork, within: Extent): ReviewMark[] {
  const near = <T extends Extent>(all: readonly T[]): T[] => all.filter((each) => overlaps(each, within));
  const accepted = near(work.accepted);
  const open = near(undecided(text, near(found), { ...work, accepted, rejected: near(work.rejected) }));
  return [
    ...accepted.map((span): ReviewMark => ({ ...span, status: "accepted" })),
    ...open.map(({ by, ...span }): ReviewMark => ({ ...span, status: by ? "near miss" : "suggested" })),
  ].sort(inTextOrder);
}

/** Takes marks away and puts spans in, without any score. */
export function edited(work: NoteWork, removed: readonly Span[], added: readonly Span[]): NoteWork {
  const place = ({ start, end }: Extent): string => `${start} ${end}`;
  const gone = new Set(removed.map((span) => `${place(span)} ${span.label}`));
  const taken = new Set(added.map(place));
  const accepted = [
    ...work.accepted.filter((span) => !gone.has(`${place(span)} ${span.label}`)),
    ...added.map(({ start, end, label, fragments }) => ({ start, end, label, ...(fragments && { fragments }) })),
  ];
  const rejected = [...work.rejected, ...removed.map(({ start, end }) => ({ start, end }))];
  return { ...work, accepted: accepted.sort(inTextOrder), rejected: rejected.filter((at) => !taken.has(place(at))) };
}

/** Accepts the suggestions of one part of a note. The note is reviewed once that is done for all its parts, in order. */
export function finished(text: string, work: NoteWork, part: Extent, marks: readonly ReviewMark[]): NoteWork {
  const suggested = marks.filter(({ status }) => status === "suggested");
  const readTo = part.start <= work.readTo ? Math.max(work.readTo, part.end) : work.readTo;
  return { ...edited(work, [], suggested), readTo, isReviewed: readTo >= text.length };
}
