import type { Extent } from "../../text/spans.ts";
import { type Locator, locator } from "../offsets/counting.ts";
import { excerpt, type Warnings } from "../warnings.ts";
import type { RawDocument, RawSpan, Unit } from "./format.ts";
import type { JsonObject } from "./json.ts";
import { Patchwork } from "./patchwork.ts";
import { detailsOf } from "./records.ts";
import { hasOffsets, offsetOf, partsOf, warnOfNoLabel } from "./stand-off.ts";

/** A BioC document, passage, sentence or annotation, whether it was written as XML or as JSON. */
export interface BiocPart {
  infons: JsonObject;
  offset: number;
  text?: string;
  locations: Extent[];
  annotations: BiocPart[];
  parts: BiocPart[];
  line: number;
}

export function locationOf({ offset, length }: JsonObject): Extent {
  return { start: offsetOf(offset), end: offsetOf(offset) + offsetOf(length) };
}

/** A passage or sentence that has text. `start` is where that now lies in the document. */
interface Piece {
  offset: number;
  text: string;
  start: number;
  locators: Partial<Record<Unit, Locator>>;
}

/** An annotation, with the pieces of the part that it was listed in. */
interface Listed extends BiocPart {
  pieces: Piece[];
}

const LABEL_INFONS = ["type", "Type", "TYPE", "label", "entity_type", "category", "class"];

/** Tools count in any of these units, and some count from the start of the passage. */
const COUNTINGS = [false, true].flatMap((isLocal) =>
  (["code points", "UTF-8 bytes", "UTF-16 units"] as const).map((unit) => ({ unit, isLocal })),
);
type Counting = (typeof COUNTINGS)[number];

function gather(part: BiocPart, separator: string, whole: Patchwork, listed: Listed[]): Piece[] {
  const { offset, text } = part;
  const pieces = text
    ? [{ offset: offset || 0, text, start: whole.place(text, offset, separator), locators: {} }]
    : part.parts.flatMap((each, i) => gather(each, i === 0 || Number.isNaN(offset) ? "\n" : " ", whole, listed));
  const holders = text ? [part, ...part.parts] : [part];
  for (const { annotations } of holders) for (const each of annotations) listed.push({ ...each, pieces });
  return pieces;
}

function pieceAt(pieces: readonly Piece[], offset: number): Piece | undefined {
  let [low, high] = [0, pieces.length];
  while (high - low > 1) {
    const middle = (low + high) >> 1;
    if (pieces[middle].offset <= offset) low = middle;
    else high = middle;
  }
  return pieces[low];
}

/** Where an annotation lies in the rebuilt text, if it lies in it. */
function locate({ locations, pieces }: Listed, all: readonly Piece[], counting: Counting): Extent[] | undefined {
  const { unit, isLocal } = counting;
  const base = isLocal ? (pieces[0]?.offset ?? 0) : 0;
  const within = (among: readonly Piece[], offset: number, inside: number): number | undefined => {
    const piece = pieceAt(among, inside);
    if (!piece) return undefined;
    piece.locators[unit] ??= locator(piece.text, { unit });
    const index = piece.locators[unit](offset - piece.offset);
    return index < 0 ? undefined : piece.start + index;
  };
  const indexOf = (offset: number, inside: number): number =>
    within(pieces, offset, inside) ?? within(all, offset, inside) ?? within(all, offset, offset) ?? -1;
  const found = locations.map(({ start, end }) => ({
    start: indexOf(base + start, base + start),
    end: indexOf(base + end, base + Math.max(start, end - 1)),
  }));
  return found.every(({ start, end }) => start >= 0 && end >= 0) ? found : undefined;
}

function bestCounting(listed: readonly Listed[], pieces: readonly Piece[], text: string): Counting {
  let best = { counting: COUNTINGS[0], missed: Number.POSITIVE_INFINITY };
  for (const counting of COUNTINGS) {
    const missed = listed.filter((each) => {
      const [found] = locate(each, pieces, counting) ?? [];
      const isChecked = each.text && each.locations.length === 1;
      return !found || (isChecked && text.slice(found.start, found.end) !== each.text);
    }).length;
    if (missed < best.missed) best = { counting, missed };
    if (missed === 0) break;
  }
  return best.counting;
}

/** Joins the passages at their offsets. The spans are in UTF-16 units of the result. */
export function biocDocument(id: unknown, document: BiocPart, file: string, warnings: Warnings): RawDocument {
  const whole = new Patchwork();
  const all: Listed[] = [];
  const pieces = gather({ ...document, offset: Number.NaN }, "\n", whole, all);
  const listed = all.filter(
    ({ locations, text = "", line }) => locations.length > 0 && hasOffsets(text, locations, { file, line }, warnings),
  );
  const counting = bestCounting(listed, pieces, whole.text);
  if (counting.isLocal) {
    const message = "The offsets fit the text only when counted from the start of each passage, and were read so.";
    warnings.once("offsets-recounted", message, { file, line: document.line });
  }
  const spans = listed.flatMap((each): RawSpan[] => {
    const { infons, locations, text, line } = each;
    const named = LABEL_INFONS.map((name) => infons[name]).find((value) => value !== undefined && value !== null);
    const label = typeof named === "string" && named.trim() ? named : warnOfNoLabel({ file, line }, warnings);
    const fragments = locate(each, pieces, counting);
    if (fragments) return [{ label, ...partsOf(fragments, text), line }];
    const message = `The entity ${excerpt(label)} at ${locations[0].start}-${locations[0].end} lies outside the passages, and was skipped. Check its offset and theirs.`;
    warnings.add("offset-out-of-range", message, { file, line });
    return [];
  });
  return { ...detailsOf({ ...document.infons, id }, file, document.line, warnings), text: whole.text, spans };
}
