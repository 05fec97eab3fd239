import type { Extent } from "../../../text/spans.ts";
import { isPlainTag } from "../conll-columns.ts";
import { isObject, type JsonRecord } from "../json.ts";
import { wholeNumberIn } from "../json-entities.ts";
import * as NAMES from "../names.ts";
import { Sample } from "./sample.ts";

export interface Row {
  cells: string[];
  line: number;
}

/** The position of each column that the table has. */
type Roles = Partial<
  Record<
    "id" | "text" | "start" | "end" | "length" | "label" | "surface" | "spans" | "word" | "tag" | "sentence",
    number
  >
>;

export interface Layout {
  kind: "spans" | "tokens" | "token lists" | "notes" | "details";
  names: string[];
  roles: Roles;
  /** Set when no name told which column holds the text. */
  isGuess?: boolean;
}

const DETAILS = [...NAMES.PATIENT, ...NAMES.TABLE_TYPE, ...NAMES.TABLE_SPLIT];
const KNOWN = new Set([...Object.values(NAMES).flatMap((names) => (Array.isArray(names) ? names : [])), "annotator"]);

export function knownNames(cells: readonly string[]): number {
  return cells.filter((cell) => cell.length < 40 && KNOWN.has(NAMES.fold(cell))).length;
}

function spanRoles(sample: Sample): Roles | undefined {
  const isOffsets = (column: number): boolean =>
    sample.filled(column).length === 0 || sample.share(column, (cell) => wholeNumberIn(cell) !== undefined) >= 0.3;
  const start = sample.find([...NAMES.START, "offset"], isOffsets);
  const end = sample.find(NAMES.END, isOffsets);
  const length = end === undefined ? sample.find(["length", "len"], isOffsets) : undefined;
  const label = sample.find(NAMES.LABEL);
  const last = end ?? length;
  if (start === undefined || last === undefined || label === undefined) return undefined;
  const extentIn = (cells: string[]): Extent => {
    const from = wholeNumberIn(cells[start]) ?? 0;
    return { start: from, end: (wholeNumberIn(cells[last]) ?? 0) + (end === undefined ? from : 0) };
  };
  const text = noteColumn(sample, label, extentIn);
  const surface = sample.find(NAMES.TABLE_SURFACE, (column) => column !== text && column !== label);
  return { id: sample.id(text), text, start, end, length, label, surface };
}

/** "text" is the note in one table of entities and the entity in another; "context" may be only an excerpt. */
function noteColumn(sample: Sample, label: number, extentIn: (cells: string[]) => Extent): number | undefined {
  const mostly = (column: number, test: (cell: string, extent: Extent, cells: string[]) => boolean): boolean =>
    sample.share(column, (_, cells) => test(cells[column], extentIn(cells), cells)) >= 0.5;
  const holdsEntities = (column: number): boolean =>
    mostly(column, ({ length }, { start, end }) => length >= end - 1 && length > end - start + 1);
  const surfaceBeside = (column: number): number | undefined =>
    sample.find(NAMES.TABLE_SURFACE, (other) => other !== column && other !== label);
  const isNamedNote = (column: number): boolean =>
    holdsEntities(column) ||
    (surfaceBeside(column) !== undefined &&
      !mostly(column, ({ length }, { start, end }) => Math.abs(length - (end - start)) <= 1));
  const isWholeNote = (column: number): boolean => {
    if (!holdsEntities(column) || !sample.isProse(column)) return false;
    const surface = surfaceBeside(column);
    if (surface === undefined) return sample.filled(column).length >= sample.rows.length / 2;
    return mostly(column, (cell, { start, end }, cells) =>
      cell.slice(Math.max(0, start - 9), end + 9).includes(cells[surface]),
    );
  };
  return sample.find(NAMES.TEXT, isNamedNote) ?? sample.find(NAMES.PERHAPS_TEXT, isWholeNote);
}

function tokenRoles(sample: Sample): Roles | undefined {
  const word = sample.find(NAMES.WORD) ?? sample.find(["text"], (column) => !sample.isProse(column));
  const isNumbers = (column: number): boolean => sample.share(column, (cell) => /^\d+$/.test(cell)) === 1;
  const tag =
    sample.find(NAMES.TAG, (column) => sample.share(column, isPlainTag) >= 0.3) ??
    (sample.find(NAMES.WORD) === undefined ? undefined : sample.find(NAMES.TAG, isNumbers));
  if (word === undefined || tag === undefined || sample.isProse(word)) return undefined;
  const sentence = sample.find(NAMES.SENTENCE);
  const id = sample.id();
  // A bare "id" may count the tokens.
  const countsTokens =
    id !== undefined && new Set(sample.filled(id).map(({ cells }) => cells[id])).size > 1 && isCount(id);
  function isCount(column: number): boolean {
    const steps = sample.rows.filter(
      ({ cells }, i) => Number(cells[column]) === Number(sample.rows[i - 1]?.cells[column]) + 1,
    );
    return steps.length >= sample.rows.length / 2;
  }
  return { word, tag, sentence, id: countsTokens ? undefined : id };
}

/** What kind of table a header opens, going by its names and by the cells beneath them. */
export function layoutOf(names: string[], rows: readonly Row[], mayGuess: boolean): Layout | undefined {
  const sample = new Sample(names, rows);
  const spanColumns = spanRoles(sample);
  const tokens = tokenRoles(sample);
  const isTokens = tokens?.tag !== undefined && (!spanColumns || sample.share(tokens.tag, (cell) => cell === "O") > 0);
  if (isTokens) return { kind: "tokens", names, roles: tokens };
  if (spanColumns) return { kind: "spans", names, roles: spanColumns };
  const isList = (column: number): boolean => sample.share(column, (cell) => cell.startsWith("[")) > 0.5;
  const spans =
    sample.find(NAMES.SPANS, (column) => sample.isLists(column)) ??
    sample.longest((column) => sample.share(column, (cell) => /^\[\s*\{.*["']start/s.test(cell)) > 0);
  if (spans === undefined && [NAMES.WORD, NAMES.TAG].every((each) => sample.find(each, isList) !== undefined)) {
    return { kind: "token lists", names, roles: {} };
  }
  const isNotes = (column: number): boolean =>
    column !== spans && sample.isProse(column) && sample.filled(column).length >= 0.7 * rows.length;
  const named = sample.find(NAMES.TEXT) ?? sample.find(NAMES.PERHAPS_TEXT, isNotes);
  const isLong = (column: number): boolean =>
    isNotes(column) && sample.share(column, (cell) => cell.split(" ").length >= (spans === undefined ? 12 : 3)) >= 0.5;
  const text = named ?? (mayGuess ? sample.longest(isLong) : undefined);
  const id = sample.id(text);
  if (text !== undefined || spans !== undefined) {
    const roles = { id, text, spans, label: sample.find(NAMES.LABEL.slice(0, NAMES.LABEL.indexOf("type"))) };
    return { kind: "notes", names, roles, isGuess: text !== named };
  }
  const hasOffsets = sample.find(NAMES.START) !== undefined && sample.find(NAMES.END) !== undefined;
  const isDetails = id !== undefined && sample.find(DETAILS) !== undefined;
  return isDetails && !(hasOffsets && sample.find(NAMES.LABEL) !== undefined)
    ? { kind: "details", names, roles: { id } }
    : undefined;
}

/** Flat JSON records as a table of spans, if they are one. */
export function tableOfRecords(records: readonly JsonRecord[]): { layout: Layout; rows: Row[] } | undefined {
  const objects = records.map(({ value }) => (isObject(value) ? value : {}));
  const names = [...new Set(objects.slice(0, 100).flatMap((object) => Object.keys(object)))];
  const cellOf = (value: unknown): string => (value === undefined || typeof value === "object" ? "" : String(value));
  const rows = objects.map((object, i) => ({
    cells: names.map((name) => cellOf(object[name])),
    line: records[i].line,
  }));
  const layout = layoutOf(names, rows.slice(0, 100), false);
  return layout?.kind === "spans" ? { layout, rows } : undefined;
}
