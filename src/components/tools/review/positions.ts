// From places on the screen to offsets in the note that `NoteText` has drawn.
import type { Extent } from "../../../lib/text/spans.ts";

export function offsetOf(target: EventTarget | null): number | undefined {
  const at = (target as HTMLElement).closest<HTMLElement>("[data-at]")?.dataset.at;
  return at === undefined ? undefined : Number(at);
}

/** From one word to another, if they are two. */
export function between(from?: number, to?: number): Extent | undefined {
  if (from === undefined || to === undefined || Math.abs(from - to) < 2) return undefined;
  return { start: Math.min(from, to), end: Math.max(from, to) + 1 };
}

/** What the browser has selected of the note, if the selection began in it. */
export function selectedExtent(box: HTMLElement): Extent | undefined {
  const selection = getSelection();
  if (!selection || selection.isCollapsed || !box.contains(selection.anchorNode)) return undefined;
  const range = selection.getRangeAt(0);
  const extents = [...box.querySelectorAll<HTMLElement>("span[data-at]")].flatMap((piece) => {
    const text = piece.firstChild as Text;
    if (range.comparePoint(text, text.length) < 0 || range.comparePoint(text, 0) > 0) return [];
    const start = range.startContainer === text ? range.startOffset : 0;
    const end = range.endContainer === text ? range.endOffset : text.length;
    const at = Number(piece.dataset.at);
    return start < end ? { start: at + start, end: at + end } : [];
  });
  return extents.length ? { start: extents[0].start, end: extents[extents.length - 1].end } : undefined;
}

/** The nearest word in the line below or above the selection. Without one, the first word in view. */
export function offsetInLine(box: HTMLElement, step: 1 | -1): number | undefined {
  const words = [...box.querySelectorAll("[data-word]")].map((word) => ({ word, at: word.getClientRects()[0] }));
  const from = box.querySelector(".selected")?.getClientRects()[0];
  const beyond = words.filter(({ at }) =>
    from ? step * (at.top - from.top) > from.height / 2 : at.top >= box.getBoundingClientRect().top,
  );
  const line = (step > 0 || !from ? beyond[0] : beyond.at(-1))?.at;
  if (!line) return undefined;
  const distance = ({ at }: (typeof words)[number]): number => Math.abs(at.left - (from?.left ?? 0));
  const inLine = beyond.filter(({ at }) => Math.abs(at.top - line.top) < line.height / 2);
  return offsetOf(inLine.sort((a, b) => distance(a) - distance(b))[0].word);
}
