import { distinct } from "../../../core/collections.ts";
import { sum } from "../../../core/math.ts";
import type { Extent } from "../../../text/spans.ts";
import { isPlainTag } from "../conll-columns.ts";
import type { ReadOptions } from "../format.ts";
import { isObject, type JsonRecord } from "../json.ts";
import { wholeNumberIn } from "../json-entities.ts";
import * as NAMES from "../names.ts";
import { type TagColumn, tagColumnOf } from "../tag-columns.ts";
import type { TableRow } from "./delimited.ts";
import { Sample } from "./sample.ts";

/** The position of each column that the table has. */
type Roles = Partial<
  Record<
    "id" | "text" | "start" | "end" | "length" | "label" | "surface" | "spans" | "word" | "tag" | "sentence" | "line",
    number
  >
>;

export interface Layout {
  kind: "spans" | "tokens" | "token lists" | "notes" | "details";
  names: string[];
  roles: Roles;
  /** The columns that hold the text. The first is `roles.text`. */
  texts: number[];
  patient?: number;
  /** Set when no name told which columns hold the text. */
  isGuess?: boolean;
  /** Columns of prose that are not among `texts`. */
  otherProse?: number[];
  /** Set where the texts could be mere remarks in a side table. */
  mayBeDetails?: boolean;
  /** Every column that holds tags. */
  tagColumns?: TagColumn[];
}

const DETAILS = [...NAMES.PATIENT, ...NAMES.TABLE_TYPE, ...NAMES.TABLE_SPLIT];
const KNOWN = new Set([...Object.values(NAMES).flatMap((names) => (Array.isArray(names) ? names : [])), "annotator"]);

/** How far the cells look like a header. A name that the options give counts double. */
export function knownNames(cells: readonly string[], options: ReadOptions = {}): number {
  const chosen = Object.values(NAMES.chosenColumns(options)).flat().map(NAMES.fold);
  const names = cells.filter((cell) => cell.length < 200).map(NAMES.fold);
  return sum(names.map((name) => (chosen.includes(name) ? 2 : Number(KNOWN.has(name)))));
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
  const text = sample.chosen.texts[0] ?? noteColumn(sample, label, extentIn);
  const surface = sample.find(NAMES.TABLE_SURFACE, (column) => column !== text && column !== label);
  return { id: sample.id(text === undefined ? [] : [text], true), text, start, end, length, label, surface };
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

function tokenRoles(sample: Sample, tagColumns: readonly TagColumn[]): Roles | undefined {
  const word = sample.find(NAMES.WORD) ?? sample.find(["text"], (column) => !sample.isProse(column));
  const tag =
    sample.find(NAMES.TAG, (column) => sample.share(column, isPlainTag) >= 0.3) ??
    (sample.find(NAMES.WORD) === undefined
      ? undefined
      : (sample.find(NAMES.TAG, (column) => sample.share(column, (cell) => /^\d+$/.test(cell)) === 1) ??
        tagColumns.at(-1)?.column));
  if (word === undefined || tag === undefined || sample.isProse(word)) return undefined;
  const sentence = sample.find(NAMES.SENTENCE);
  const id = sample.id([], true);
  // A bare "id" may count the tokens.
  const countsTokens = id !== undefined && id !== sample.chosen.id && sample.values(id) > 1 && sample.isCount(id);
  return { word, tag, sentence, id: countsTokens ? undefined : id };
}

/** The columns that hold the notes. A column that is named for a whole note is the only one. */
function noteTexts(
  sample: Sample,
  spans: number | undefined,
  mayGuess: boolean,
): Pick<Layout, "texts" | "isGuess" | "otherProse"> {
  if (sample.chosen.texts.length > 0) return { texts: sample.chosen.texts };
  const isFree = (column: number): boolean =>
    ![spans, sample.chosen.id, sample.chosen.patient].includes(column) &&
    !sample.isNamed(column, [...NAMES.TABLE_ID, ...DETAILS, ...NAMES.LABEL]) &&
    !sample.isLists(column);
  const isNotes = (column: number): boolean =>
    isFree(column) && sample.isProse(column) && sample.filled(column).length >= 0.7 * sample.rows.length;
  const isSection = (column: number): boolean => sample.isNamed(column, NAMES.SECTION) && sample.hasWords(column, 1);
  const prose = sample.columns((column) => isFree(column) && (isSection(column) || sample.hasWords(column, 4)));
  const named = sample.find(NAMES.TEXT) ?? sample.find(NAMES.PERHAPS_TEXT, isNotes);
  if (named !== undefined) return { texts: [named], otherProse: prose.filter((column) => column !== named) };
  const hasSection = prose.some((column) => isSection(column) && sample.isProse(column));
  if (!hasSection && (!mayGuess || hasOffsets(sample))) return { texts: [] };
  // Offsets count in one column.
  const single = sample.longest((column) => isNotes(column) && sample.hasWords(column, 3)) ?? prose[0];
  const texts = spans === undefined && prose.length > 0 ? prose : single === undefined ? [] : [single];
  return { texts, isGuess: texts.length > 1 || !texts.every(isSection) };
}

function hasOffsets(sample: Sample): boolean {
  return [NAMES.START, NAMES.END].every(
    (names) => sample.find(names, (column) => sample.isNumbers(column)) !== undefined,
  );
}

/** What kind of table a header opens, going by its names and by the cells beneath them. */
export function layoutOf(
  names: string[],
  rows: readonly TableRow[],
  mayGuess: boolean,
  options: ReadOptions,
): Layout | undefined {
  const sample = new Sample(names, rows, options);
  const frame = { names, texts: [], patient: sample.patient() };
  const spanColumns = spanRoles(sample);
  const tagColumns = sample
    .columns((column) => sample.share(column, isPlainTag) >= 0.8)
    .flatMap((column) => tagColumnOf(column, sample.cells(column)));
  const tokens = tokenRoles(sample, tagColumns);
  const isTokens = tokens?.tag !== undefined && (!spanColumns || sample.share(tokens.tag, (cell) => cell === "O") > 0);
  if (isTokens) return { ...frame, kind: "tokens", roles: tokens, tagColumns };
  if (spanColumns) {
    const found = spanColumns.text === undefined ? [] : [spanColumns.text];
    return { ...frame, kind: "spans", roles: spanColumns, texts: distinct([...found, ...sample.chosen.texts]) };
  }
  const isList = (column: number): boolean => sample.share(column, (cell) => cell.startsWith("[")) > 0.5;
  const spans =
    sample.find(NAMES.SPANS, (column) => sample.isLists(column)) ??
    sample.longest((column) => sample.share(column, (cell) => /^\[\s*\{.*["']start/s.test(cell)) > 0);
  if (spans === undefined && [NAMES.WORD, NAMES.TAG].every((each) => sample.find(each, isList) !== undefined)) {
    return { ...frame, kind: "token lists", roles: {} };
  }
  const notes = noteTexts(sample, spans, mayGuess);
  const { texts } = notes;
  const id = sample.id(texts, false);
  const isDetails = id !== undefined && (frame.patient ?? sample.find(DETAILS)) !== undefined;
  if (texts.length > 0 || spans !== undefined) {
    const label = sample.find(NAMES.LABEL.slice(0, NAMES.LABEL.indexOf("type")));
    const line =
      id !== undefined && spans === undefined
        ? sample.find(NAMES.LINE, (column) => sample.isNumbers(column))
        : undefined;
    const mayBeDetails = isDetails && spans === undefined && notes.isGuess !== undefined;
    return { ...frame, ...notes, kind: "notes", roles: { id, text: texts[0], spans, label, line }, mayBeDetails };
  }
  const isEntities = [NAMES.START, NAMES.END, NAMES.LABEL].every((each) => sample.find(each) !== undefined);
  return isDetails && !isEntities ? { ...frame, kind: "details", roles: { id } } : undefined;
}

/** Flat JSON records as a table of spans, if they are one. */
export function tableOfRecords(records: readonly JsonRecord[]): { layout: Layout; rows: TableRow[] } | undefined {
  const objects = records.map(({ value }) => (isObject(value) ? value : {}));
  const names = [...new Set(objects.slice(0, 100).flatMap((object) => Object.keys(object)))];
  const cellOf = (value: unknown): string => (value === undefined || typeof value === "object" ? "" : String(value));
  const rows = records.map(({ line }, i) => ({ cells: names.map((name) => cellOf(objects[i][name])), line }));
  const layout = layoutOf(names, rows.slice(0, 100), false, {});
  return layout?.kind === "spans" ? { layout, rows } : undefined;
}
