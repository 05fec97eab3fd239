import type { Place } from "../../core/errors.ts";
import { wordsFor } from "../../core/remedies.ts";
import { byPosition, type Extent } from "../../text/spans.ts";
import { BOM } from "../decode.ts";
import { baseName, stemOf } from "../paths.ts";
import { excerpt, type Warnings } from "../warnings.ts";
import type { RawSpan, TextFile } from "./format.ts";

/** For an entity whose label was left empty. */
const NO_LABEL = "(none)";

/** The note in a file of its own. Tools count its byte-order mark as a character. */
export function noteIn({ path, text, hasBom }: TextFile): { id: string; text: string } {
  return { id: stemOf(path), text: hasBom ? BOM + text : text };
}

/** A whole number, or NaN. */
export function offsetOf(value: unknown): number {
  if (typeof value === "number") return Number.isInteger(value) ? value : Number.NaN;
  return typeof value === "string" && /^\s*-?\d+\s*$/.test(value) ? Number(value) : Number.NaN;
}

export function extentOf(start: unknown, end: unknown): Extent {
  return { start: offsetOf(start), end: offsetOf(end) };
}

/** Whether an entity's offsets are numbers. Warns that it is skipped if not. */
export function hasOffsets(name: string, fragments: readonly Extent[], place: Place, warnings: Warnings): boolean {
  if (fragments.every(({ start, end }) => !Number.isNaN(start + end))) return true;
  const message = `The offsets of an entity ${excerpt(name)} are missing or not whole numbers, and it was skipped. Correct them.`;
  warnings.add("bad-entity", message, place);
  return false;
}

export function warnOfNoLabel(place: Place, warnings: Warnings): string {
  const message = `Entities without a label were given the label ${NO_LABEL}, here first. Label them, or drop it with ${wordsFor("dropLabel").replace("LABEL", NO_LABEL)}.`;
  warnings.once("no-label", message, place);
  return NO_LABEL;
}

/** Tools list the parts of a discontinuous entity in any order, and record its text with dots between them. */
export function partsOf(fragments: readonly Extent[], recorded?: string): Pick<RawSpan, "fragments" | "surface"> {
  const surface = fragments.length > 1 ? recorded?.replace(/\[\.\.\.\]|\.\.\.(?!\.)|…/g, " ") : recorded;
  return { fragments: fragments.toSorted(byPosition), surface: surface || undefined };
}

/** Of these files, the one whose folder is closest to that of `file`, unless two are as close. */
export function closest(file: TextFile, candidates: readonly TextFile[]): TextFile | undefined {
  const own = file.path.split("/").slice(0, -1);
  const ranked = candidates
    .filter((candidate) => candidate !== file)
    .map((candidate) => {
      const folders = candidate.path.slice(0, -baseName(candidate.path).length).split("/");
      const parting = own.findIndex((folder, depth) => folder !== folders[depth]);
      return { candidate, shared: parting < 0 ? own.length : parting };
    })
    .sort((a, b) => b.shared - a.shared);
  return ranked[0]?.shared === ranked[1]?.shared ? undefined : ranked[0].candidate;
}
