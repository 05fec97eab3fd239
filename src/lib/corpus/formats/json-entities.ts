import { groupBy } from "../../core/collections.ts";
import type { Place } from "../../core/errors.ts";
import type { Extent } from "../../text/spans.ts";
import { excerpt, type Warnings } from "../warnings.ts";
import type { RawSpan } from "./format.ts";
import { joinPieces } from "./hf-pipeline.ts";
import { isObject, type JsonObject } from "./json.ts";
import { END, LABEL, SPANS, START, SURFACE } from "./names.ts";
import { type Lookup, lookup } from "./records.ts";

const NOT_ENTITIES = /^(?:tokens|words|sentences|sents|sections|paragraphs|passages|relations)$/i;

/** Also as a spreadsheet or pandas writes a whole number: "12.0", "1,234", "1.2E+01". */
export function wholeNumberIn(value: unknown): number | undefined {
  if (typeof value !== "string") return typeof value === "number" && Number.isInteger(value) ? value : undefined;
  if (/^\d(?:\.\d+)?e\+?\d+$/i.test(value)) return wholeNumberIn(Number(value));
  const digits = /^(-?\d+|[1-9]\d{0,2}(?:[,\s']\d{3})+)(?:[.,]00?)?$/.exec(value.normalize("NFKC").trim())?.[1];
  return digits === undefined ? undefined : Number(digits.replace(/[^\d-]/g, ""));
}

function extentIn(value: unknown): Extent | undefined {
  const get = isObject(value) ? lookup(value) : undefined;
  const pair = get ? [get(START), get(END)] : value;
  if (!Array.isArray(pair)) return undefined;
  const [start, end] = [wholeNumberIn(pair[0]), wholeNumberIn(pair[1])];
  return start === undefined || end === undefined ? undefined : { start, end };
}

export function extentsIn(value: unknown): Extent[] | undefined {
  const extents = Array.isArray(value) ? value.map(extentIn) : [];
  return extents.length > 0 && extents.every((extent) => extent !== undefined) ? extents : undefined;
}

function entryOf(item: unknown): unknown {
  if (!Array.isArray(item)) return item;
  // Some releases of doccano put the entity's own number first.
  const [start, end, label] = typeof item[2] === "number" && typeof item[3] === "string" ? item.slice(1) : item;
  return { start, end, label };
}

/** One span for each label that the item gives; none when it cannot be read. */
function spansOf(item: unknown, line?: number): RawSpan[] {
  const entry = entryOf(item);
  if (!isObject(entry)) return [];
  const get = lookup(entry);
  const fragments = extentsIn(entry.fragments ?? [[get(START), get(END)]]);
  if (!fragments) return [];
  const text = get(SURFACE);
  const surface = typeof text === "string" ? text : undefined;
  const id = typeof entry.id === "string" ? entry.id : undefined;
  return [get(LABEL)]
    .flat()
    .filter((label) => typeof label === "string" || typeof label === "number")
    .map((label) => ({ id, label: String(label), fragments, surface, line }));
}

export function isEntity(item: unknown): boolean {
  return spansOf(item).length > 0;
}

export function hasPosition(item: unknown): boolean {
  return extentIn(item) !== undefined || isEntity(item) || (isObject(item) && "token_start" in item);
}

/** The record's entities. A list of strings under "label" classifies the whole text, and is not that. */
export function entityList(row: JsonObject, get: Lookup = lookup(row)): unknown[] | undefined {
  const groups = isObject(row.spans) ? Object.values(row.spans).filter(Array.isArray) : [];
  if (groups.length > 0) {
    // spaCy has named groups of spans, which may repeat what is under "ents".
    const all = [...(entityList({ ...row, spans: null }) ?? []), ...groups.flat()];
    const keyOf = (item: unknown): unknown =>
      spansOf(item).map((span) => JSON.stringify([span.label, span.fragments]))[0] ?? item;
    return Array.from(groupBy(all, keyOf).values(), ([first]) => first);
  }
  const lists = SPANS.map((name) => get([name]))
    .map((value) => (isObject(value) ? (value.entities ?? value.spans) : value))
    .filter(
      (list): list is unknown[] =>
        Array.isArray(list) && (list.length === 0 || list.some((item) => typeof item === "object")),
    );
  // An empty "spans" is an answer: predictions beside it must not stand in for it.
  if (lists.length > 0 && lists[0] === get(["spans"])) return lists[0];
  const filled = lists.filter((list) => list.length > 0);
  const found = filled.find((list) => list.some(hasPosition)) ?? filled[0] ?? lists[0];
  if (found) return found;
  for (const [name, list] of Object.entries(row)) {
    if (Array.isArray(list) && isObject(list[0]) && !NOT_ENTITIES.test(name) && isEntity(list[0])) return list;
  }
  return undefined;
}

/** Prodigy may give an entity by its first and last token alone. */
function withOffsets(item: unknown, tokens: unknown): unknown {
  if (!isObject(item) || "start" in item || !("token_start" in item) || !Array.isArray(tokens)) return item;
  const [first, last] = [item.token_start, item.token_end].map((index) => extentIn(tokens[wholeNumberIn(index) ?? -1]));
  return { ...item, start: first?.start, end: last?.end };
}

export function readEntities(list: readonly unknown[], place: Place, warnings: Warnings, tokens?: unknown): RawSpan[] {
  return joinPieces(list).flatMap((item) => {
    if (isObject(item) && item.answer === "reject") {
      warnings.add("rejected-record", 'An entity whose answer is "reject" was skipped.', place);
      return [];
    }
    const read = spansOf(withOffsets(item, tokens), place.line);
    if (read.length > 0) return read;
    const shown = JSON.stringify(item, (key, value) => (key && isDeep(value) ? "…" : value));
    const message = `The entity ${excerpt(shown)} was skipped. Give it a whole-number start and end, and a label.`;
    warnings.add("bad-entity", message, place);
    return [];
  });
}

function isDeep(value: unknown): boolean {
  return typeof value === "object" && value !== null && Object.values(value).some((inner) => inner instanceof Object);
}

/** The tool that writes entities of this shape, if it can be told. */
export function dialectOfEntity(item: unknown): string | undefined {
  if (!isObject(item)) return undefined;
  if ("entity_group" in item || ("entity" in item && "word" in item && "score" in item)) return "hf-pipeline";
  return "entity_type" in item && ("score" in item || "start_position" in item) ? "presidio-json" : undefined;
}
