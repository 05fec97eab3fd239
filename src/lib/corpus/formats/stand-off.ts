import type { Place } from "../../core/errors.ts";
import { byPosition, type Extent } from "../../text/spans.ts";
import { baseName, stemOf } from "../paths.ts";
import { quoted, type Warnings } from "../warnings.ts";
import type { RawDocument, RawSpan, TextFile } from "./format.ts";

/** For an entity whose label was left empty. */
export const NO_LABEL = "(none)";

/** Tools add their own extension to a note's name, as in "ct-1.txt.xmi". */
export function documentId(path: string): string {
  return stemOf(path).replace(/(?<=.)\.txt$/i, "");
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
  const message = `The offsets of an entity ${quoted(name)} are missing or not whole numbers, and it was skipped. Correct them.`;
  warnings.add("bad-entity", message, place);
  return false;
}

export function warnOfNoLabel(place: Place, warnings: Warnings): string {
  const message = `Entities without a label were given the label ${NO_LABEL}, here first. Label them, or drop it with --map "${NO_LABEL}=".`;
  warnings.once("no-label", message, place);
  return NO_LABEL;
}

/** With no recorded text to go by, a cut word is the only sign that accents were taken apart after annotation. */
export function warnOfPartedAccents({ text, spans }: RawDocument, file: string, warnings: Warnings): void {
  const accent = text.search(/[\u0300-\u036F]/);
  const cutsWord = (at: number): boolean => at >= accent && /^[\p{L}\p{M}\d]{2}$/u.test(text.slice(at - 1, at + 1));
  const span = accent > 0 && spans.find(({ fragments }) => fragments.some(({ end }) => cutsWord(end)));
  if (!span) return;
  const message = `An entity ${quoted(span.label)} ends inside a word, after an accent that is a character of its own. The offsets were kept; if the text was changed after annotation, export it again.`;
  warnings.once("offset-unit", message, { file, line: span.line });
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

/** How many more blanks than letters a rebuilt text may hold, so that a wild offset cannot fill the memory. */
const SPARE_BLANKS = 1000;

/** Rebuilds a text from pieces and their offsets, where a format leaves out what lay between them. */
export class Patchwork {
  text = "";
  private blanks = SPARE_BLANKS;
  private endsInWord = false;

  /** Puts the piece at its offset if it can, and else next. Returns where it starts. */
  place(piece: string, offset: number, separator: string): number {
    const gap = offset - this.text.length;
    const fits = gap > 0 && gap <= this.blanks;
    const padding = fits ? separator.padEnd(gap) : this.endsInWord && gap !== 0 ? separator : "";
    this.blanks += piece.length - padding.length;
    this.text += padding + piece;
    this.endsInWord = /\S/.test(piece.slice(-1));
    return this.text.length - piece.length;
  }
}
