// Which breast each place in a note speaks of.
import { bisectRight } from "d3-array";
import type { Extent } from "../text/spans.ts";
import { sideOf } from "./normalise.ts";
import type { FieldReading, TaggedNote } from "./note.ts";

const SIDE = /\b(?:left|right|[lr]t|sinistrae|dextrae)\b|\b[LR]\b(?=\.? +(?:breast|mast|lump))/gi;
const ANATOMY = "(?:breast|[a-z]*ectomy|axill|sentinel|side|mammary|nipple|excision|quadrant|[ul][io]q)";
const OF_BREAST = new RegExp(String.raw`^[\s"')-]*(?:(?!ovar|tube|lung)[a-z\d:']+[ ,]+){0,3}${ANATOMY}`, "i");
const AFTER_BREAST = /(?:[bry]e?ast|breas\w|mammae|axilla|laterality|side|site)\W{0,5}$/i;
const OF_CANCER = /^(?:-sided)? +(?:breast +)?(?:cancer|carcinoma|ca\b|i[dl]c\b)/i;

/** Every side that is named for a breast or its axilla. The least doubtful are named for a cancer, or in a list. */
export function readSides(note: TaggedNote): FieldReading[] {
  return note.marked("side", SIDE).flatMap(({ start, end, groups: [word] }) => {
    const [before, after] = [note.text.slice(Math.max(0, start - 40), start), note.after(end)];
    const isOfCancer =
      OF_CANCER.test(after) || /(?:laterality\W{0,4}|(?:cancer|carcinoma|\bca)(?: of| in)?(?: the)? )$/i.test(before);
    if (!isOfCancer && !OF_BREAST.test(after) && !AFTER_BREAST.test(before)) return [];
    return { field: "laterality", value: sideOf(word) as string, start, end, doubt: isOfCancer ? 0 : 1 };
  });
}

export interface Attribution {
  side: FieldReading;
  /** Whether it is in the same sentence, or else the heading of the specimen. */
  isInSentence: boolean;
}

/** The side that the sentence names, or else in a report the last that its section named. */
export function sideFinder(
  note: TaggedNote,
  sides: readonly FieldReading[],
): (extent: Extent) => Attribution | undefined {
  const starts = sides.map(({ start }) => start);
  return (extent) => {
    const sentence = note.sentenceOf(extent);
    const i = bisectRight(starts, extent.start);
    const [last, next] = [sides[i - 1], sides[i]];
    const isOwn =
      next?.end <= sentence.end &&
      /^[^,;]{0,25}\b(?:of|in)(?: the| her)? +$/i.test(note.text.slice(extent.end, next.start));
    if (last?.start >= sentence.start && !isOwn) return { side: last, isInSentence: true };
    if (next?.end <= sentence.end) return { side: next, isInSentence: true };
    const isInScope = note.kind !== "clinic" && last?.start >= note.sectionAt(extent.start).start;
    return isInScope ? { side: last, isInSentence: false } : undefined;
  };
}
