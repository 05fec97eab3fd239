import type { RawDocument, RawSpan } from "../formats/format.ts";
import type { Warnings } from "../warnings.ts";
import { describeCounting, locator } from "./counting.ts";
import { isWholeWords, likelierCounting } from "./word-edges.ts";

interface Shift {
  start: number;
  end: number;
  wording: string;
}

const NONE: Shift = { start: 0, end: 0, wording: "" };
const SHIFTS: Shift[] = [
  { start: 0, end: 1, wording: "each end is the entity's last character" },
  { start: -1, end: 0, wording: "characters are counted from 1 and each end is the entity's last character" },
  { start: -1, end: -1, wording: "characters are counted from 1" },
];
const SAMPLE = 1000;
/** One entity that is off by one is a slip, not a convention. */
const FEWEST = { surfaces: 2, edges: 5 };

type Test = (text: string, start: number, end: number, span: RawSpan) => boolean;

const hasItsSurface: Test = (text, start, end, { surface }) =>
  [surface, surface?.trim()].includes(text.slice(start, end));

/**
 * Tables made in R, SQL or by hand often count from 1 or include the end. The offsets of a file are moved only when
 * its recorded texts prove that; where it only looks so, they are left and the reader is told.
 */
export function rebase<T extends RawDocument>(documents: T[], file: string, warnings: Warnings): T[] {
  const proven = shiftBy(documents, hasItsSurface, ({ surface }) => surface !== undefined, FEWEST.surfaces);
  if (proven) {
    const message = `The offsets fit the recorded texts only if ${proven.wording}, so they were read that way.`;
    warnings.add("offsets-recounted", message, { file });
    const move = (span: RawSpan): RawSpan => ({
      ...span,
      fragments: span.fragments.map(({ start, end }) => ({ start: start + proven.start, end: end + proven.end })),
    });
    return documents.map((document) => ({ ...document, spans: document.spans.map(move) }));
  }
  const likely = shiftBy(documents, isWholeWords, ({ surface }) => surface === undefined, FEWEST.edges);
  if (likely) {
    const message = `Most entities cut a word, and would not if ${likely.wording}. They were kept as given. Count from 0 and leave the end out, or record each entity's text.`;
    warnings.add("offsets-suspect", message, { file });
  }
  const counting = likely ? undefined : likelierCounting(documents, FEWEST.surfaces);
  if (counting) {
    const message = `Entities cut words, and would not if counted ${describeCounting(counting, "code points")}. Record each entity's text, which settles it, or restore the texts that were annotated.`;
    warnings.add("offsets-suspect", message, { file });
  }
  return documents;
}

/** The shift under which nearly all of the first entities pass, if most fail as they are. */
function shiftBy(
  documents: readonly RawDocument[],
  test: Test,
  counts: (span: RawSpan) => boolean,
  fewest: number,
): Shift | undefined {
  const checks: ((shift: Shift) => boolean)[] = [];
  for (const { text, spans } of documents) {
    const own = spans.filter((span) => span.fragments.length === 1 && counts(span)).slice(0, SAMPLE - checks.length);
    if (own.length === 0) continue;
    const locate = locator(text, { unit: "code points" });
    for (const span of own) {
      checks.push((shift) => {
        const [start, end] = [locate(span.fragments[0].start + shift.start), locate(span.fragments[0].end + shift.end)];
        return start >= 0 && end > start && test(text, start, end, span);
      });
    }
    if (checks.length === SAMPLE) break;
  }
  const passing = (shift: Shift): number => checks.filter((check) => check(shift)).length;
  if (checks.length < fewest || passing(NONE) >= checks.length / 3) return undefined;
  return SHIFTS.find((shift) => passing(shift) >= 0.8 * checks.length);
}
