import type { Place } from "../../core/errors.ts";
import { inTextOrder, LINE_BREAK, spanKey, surfaceOf } from "../../text/entities.ts";
import type { Sentence } from "../../text/sentences.ts";
import { byPosition, type Extent, type Span, trimExtent } from "../../text/spans.ts";
import type { Links } from "../corpus.ts";
import type { RawDocument, RawSpan, Unit } from "../formats/format.ts";
import { excerpt, type Warnings } from "../warnings.ts";
import { ASTRAL, type Counting, countingsFor, describeCounting, type Locator, locator } from "./counting.ts";
import { cuts, warnOfPartedAccents } from "./word-edges.ts";

/** Converts a document's offsets to indices of its text, checks them, and warns of all that it mends or skips. */
export function resolveOffsets(
  raw: RawDocument,
  unit: Unit,
  file: string,
  warnings: Warnings,
): { text: string; spans: Span[]; sentences?: Sentence[]; links?: Links } {
  const counting = chooseCounting(raw, unit, { file, line: raw.line }, warnings);
  if (raw.spans.every(({ surface }) => surface === undefined)) warnOfPartedAccents(raw, file, warnings);
  const text = counting.skipsBom ? raw.text.slice(1) : raw.text;
  const locate = locator(text, { ...counting, skipsBom: false });
  const seen = new Set<string>();
  const links = raw.links?.length ? { lines: raw.links, entities: new Map<string, Span>() } : undefined;
  const spans = raw.spans.flatMap((each) => {
    const place = { file: each.file ?? file, line: each.line };
    const span = resolveSpan(each, text, locate, place, warnings);
    if (!span) return [];
    const key = spanKey(span);
    if (seen.has(key)) {
      const message = `${nameOf(each)} is annotated twice, and is scored once. Remove one if it is a slip.`;
      warnings.add("duplicate-entity", message, place);
    }
    seen.add(key);
    if (each.id) links?.entities.set(each.id, span);
    return [span];
  });
  const sentences = raw.sentences && resolveSentences(raw.sentences, locate);
  if (raw.sentences && !sentences) {
    const message = 'The given tokens overlap or lie outside the text, and were ignored. Mend or remove "sentences".';
    warnings.add("bad-tokens", message, { file, line: raw.line });
  }
  return { text, spans: spans.sort(inTextOrder), ...(sentences && { sentences }), links };
}

function locateAll(fragments: readonly Extent[], locate: Locator): Extent[] | undefined {
  const found = fragments.map(({ start, end }) => ({ start: locate(start), end: locate(end) }));
  return found.every(({ start, end }) => start >= 0 && end >= start) ? found : undefined;
}

/** Tools differ in how they write the white space of a surface, and editors in how they write accents. */
function matches(text: string, fragments: readonly Extent[], surface: string | undefined): boolean {
  if (surface === undefined) return true;
  const bare = (value: string): string => value.replace(/[\s\x85]+/g, "").normalize("NFC");
  const covered = surfaceOf(text, fragments);
  return covered === surface || bare(covered) === bare(surface);
}

function misfits({ text, spans }: RawDocument, counting: Counting): number {
  const locate = locator(text, counting);
  return spans.filter(({ fragments, surface }) => {
    const found = locateAll(fragments, locate);
    return !found || !matches(text, found, surface);
  }).length;
}

/** The format's own counting, unless another fits more of the entities and leaves few that do not. */
function chooseCounting(raw: RawDocument, unit: Unit, place: Place, warnings: Warnings): Counting {
  const usual = { unit };
  const missed = raw.spans.length > 0 ? misfits(raw, usual) : 0;
  const hasSurfaces = raw.spans.some(({ surface }) => surface !== undefined);
  let best: { counting: Counting; missed: number } = { counting: usual, missed };
  if (missed > 0) {
    const astralOnly: Counting[] = ASTRAL.test(raw.text) ? [{ unit: "UTF-16 units" }] : [];
    for (const counting of hasSurfaces ? countingsFor(raw.text, unit) : astralOnly) {
      const left = misfits(raw, counting);
      if (left < best.missed && left <= missed / 2) best = { counting, missed: left };
    }
  }
  if (best.counting !== usual) {
    const message = `The offsets fit the text only when counted ${describeCounting(best.counting, unit)}, so they were read that way. Export the corpus again to make that lasting.`;
    warnings.once("offsets-recounted", message, place);
  } else if (unit === "code points" && !hasSurfaces && followsAstral(raw)) {
    const message = `An entity follows a character, such as an emoji, that tools count differently, and its text is not recorded. Offsets were read as ${unit}. Check the entity, or record its text.`;
    warnings.once("offset-unit", message, place);
    if (cuts([raw], usual) > 0) warnings.lose("an entity after an emoji cuts a word");
  }
  return best.counting;
}

function followsAstral({ text, spans }: RawDocument): boolean {
  const first = text.search(ASTRAL);
  return first >= 0 && spans.some(({ fragments }) => fragments.some(({ end }) => end > first));
}

function nameOf({ label, fragments }: RawSpan): string {
  return `The entity ${excerpt(label)} at ${fragments.map(({ start, end }) => `${start}-${end}`).join(";")}`;
}

function resolveSpan(raw: RawSpan, text: string, locate: Locator, place: Place, warnings: Warnings): Span | undefined {
  const warn = (code: string, message: string): undefined => {
    warnings.add(code, `${nameOf(raw)} ${message}`, place);
  };
  const label = raw.label.trim().normalize("NFC");
  if (label === "") return warn("bad-entity", "has no label, and was skipped. Give it one.");
  const found = locateAll(raw.fragments, locate);
  if (!found) {
    const fault = raw.fragments.some(({ start, end }) => start < 0 || end < start)
      ? "runs backwards or starts before the text"
      : "runs past the end of the text or cuts a character in two";
    return warn("offset-out-of-range", `${fault}, and was skipped. Check that this is the text that was annotated.`);
  }
  const trimmed = found.map((fragment) => trimExtent(text, fragment));
  const fragments = joinFragments(text, trimmed);
  if (fragments.length === 0) return warn("empty-entity", "covers no text, and was skipped. Correct its offsets.");
  if (!matches(text, found, raw.surface)) {
    const texts = `covers ${excerpt(surfaceOf(text, found))} but is recorded as ${excerpt(raw.surface ?? "")}`;
    warn("offset-mismatch", `${texts}. The offsets were kept; correct them, or restore the text that was annotated.`);
  } else if (trimmed.some((extent, i) => byPosition(extent, found[i]) !== 0)) {
    warnings.once("edge-space", "White space at the edges of entities was left out of them, here first.", place);
  }
  const extent = { start: fragments[0].start, end: fragments[fragments.length - 1].end };
  return { ...extent, label, ...(fragments.length > 1 && { fragments }) };
}

/** Fragments that touch, or that only a line break parts (as brat writes a span over lines), are one. */
function joinFragments(text: string, fragments: Extent[]): Extent[] {
  const joined: Extent[] = [];
  for (const { start, end } of fragments.filter((each) => each.start < each.end).sort(byPosition)) {
    const last = joined.at(-1);
    const gap = last ? text.slice(last.end, start) : "";
    const continues = gap === "" || (!/[^\s\x85]/.test(gap) && LINE_BREAK.test(gap));
    if (last && continues) last.end = Math.max(last.end, end);
    else joined.push({ start, end });
  }
  return joined;
}

function resolveSentences(given: readonly Sentence[], locate: Locator): Sentence[] | undefined {
  const sentences: Sentence[] = [];
  let reached = 0;
  for (const sentence of given) {
    const tokens = locateAll(sentence, locate);
    if (!tokens) return undefined;
    for (const { start, end } of tokens) {
      if (start < reached || start === end) return undefined;
      reached = end;
    }
    sentences.push(tokens);
  }
  return sentences;
}
