import { InputError } from "../../core/errors.ts";
import { documentId } from "../paths.ts";
import { excerpt, type Warnings } from "../warnings.ts";
import { isEntityType, layerOf } from "./cas.ts";
import { type Format, headOf, linesOf, type Mark, type RawDocument } from "./format.ts";
import { Patchwork } from "./patchwork.ts";

interface SpanLayer {
  type: string;
  /** The feature in each of the layer's columns; none for slots, or where the layer has no features. */
  columns: { index: number; feature?: string }[];
}

interface TableRow {
  start: number;
  end: number;
  token: string;
  /** A row such as "1-2.1", for a part of the token before it. */
  isPart: boolean;
  cells: string[];
  line: number;
}

interface Sheet {
  layers: SpanLayer[];
  width: number;
  sentences: { lines: string[]; rows: TableRow[] }[];
}

const ROW = /^\d+-\d+(\.\d+)?\t(\d+)-(\d+)(?:\t|$)/;
const ESCAPED = new Map(Object.entries({ t: "\t", n: "\n", r: "\r", f: "\f" }));

function unescaped(text: string): string {
  return text.replace(/\\(->|[\\[\]|_;*tnrf])/g, (_, char: string) => ESCAPED.get(char) ?? char);
}

function addLayer(sheet: Sheet, kind: string, declaration: string): void {
  const [type, ...features] = declaration.trim().split("|");
  const columns = (features.length > 0 ? features : [""]).map((name, i) => {
    // A slot has a column of roles and then one of targets.
    const isSlot = name.startsWith("ROLE_") || features[i - 1]?.startsWith("ROLE_");
    return { index: sheet.width + i, feature: isSlot ? undefined : name || undefined };
  });
  sheet.width += columns.length;
  if (kind === "SP" && isEntityType(type)) sheet.layers.push({ type, columns });
}

/** A spreadsheet pads every line with tabs, and quotes a cell that holds a quotation mark. */
function asExported(text: string): string[] {
  const isQuoted = /^"(?:#|\d+-\d+")/m.test(text);
  const unquoted = (cell: string): string => (/^".*"$/s.test(cell) ? cell.slice(1, -1).replaceAll('""', '"') : cell);
  return linesOf(text).map((line) => {
    const cells = isQuoted ? line.split("\t").map(unquoted) : line.split("\t");
    while (cells.at(-1) === "") cells.pop();
    return cells.join("\t").trimStart();
  });
}

/** A sheet for each document: files may have been joined end to end. */
function sheetsOf(text: string, file: string, warnings: Warnings): Sheet[] {
  const sheets: Sheet[] = [];
  let hasEnded = true;
  for (const [index, content] of asExported(text).entries()) {
    const line = index + 1;
    if (content.startsWith("#FORMAT=")) sheets.push({ layers: [], width: 0, sentences: [] });
    const sheet = sheets.at(-1);
    if (!sheet) continue;
    const [, kind, declaration] = /^#T_(SP|CH|RL)=(.*)/.exec(content) ?? [];
    const [isRow, part, start, end] = ROW.exec(content) ?? [];
    const isText = content.startsWith("#Text=");
    if (isText || isRow) {
      const last = sheet.sentences.at(-1);
      if (!last || (last.rows.length > 0 && (isText || hasEnded))) sheet.sentences.push({ lines: [], rows: [] });
    }
    const { lines, rows } = sheet.sentences.at(-1) ?? { lines: [], rows: [] };
    hasEnded = content === "" && lines.length === 0;
    if (kind) addLayer(sheet, kind, declaration);
    else if (isText) lines.push(content.slice("#Text=".length));
    else if (isRow) {
      const [, , token = "", ...cells] = content.split("\t");
      rows.push({ start: Number(start), end: Number(end), token, isPart: Boolean(part), cells, line });
      if (cells.length < sheet.width || cells[sheet.width]?.trim()) {
        const message = `${excerpt(content)} does not have the columns that the header declares. Export the file again.`;
        warnings.add("bad-line", message, { file, line });
      }
    } else if (content !== "" && !content.startsWith("#")) {
      const message = `${excerpt(content)} was skipped. A row is "1-1", "0-4", the token and its labels, with tabs between.`;
      warnings.add("bad-line", message, { file, line });
    }
  }
  return sheets;
}

/** How far past its expected place a token is looked for, when its offsets are wrong. */
const REACH = 200;

/** Rebuilds the text, and moves each row's offsets to where its token now is. */
function layOut({ sentences }: Sheet, file: string, warnings: Warnings): string {
  const whole = new Patchwork();
  for (const { lines, rows } of sentences) {
    const tokens = rows.filter(({ isPart }) => !isPart);
    const text = lines.length > 0 ? unescaped(lines.join("\n")) : spelt(tokens);
    const origin = (tokens[0]?.start ?? 0) - (text.length - text.trimStart().length);
    const base = whole.place(text, origin, "\n");
    let [shift, reached] = [-origin, 0];
    for (const row of rows) {
      if (!row.isPart) {
        const spellings = [unescaped(row.token), row.token];
        const fitting = spellings.find((token) => text.startsWith(token, row.start + shift));
        const token = fitting ?? spellings[0];
        if (fitting === undefined) {
          const found = text.slice(reached, reached + token.length + REACH).indexOf(token);
          const outcome = found < 0 ? "Its offsets were kept" : "It was found by its letters";
          const message = `The token ${excerpt(token)} is not at ${row.start}-${row.end} of the text. ${outcome}; export the file again.`;
          warnings.once("offset-mismatch", message, { file, line: row.line });
          if (found >= 0) [shift, row.end] = [reached + found - row.start, row.start + token.length];
        }
        reached = Math.max(reached, row.end + shift);
      }
      row.start += base + shift;
      row.end += base + shift;
    }
  }
  return whole.text;
}

function spelt(tokens: readonly TableRow[]): string {
  const sentence = new Patchwork();
  for (const { token, start } of tokens) sentence.place(unescaped(token), start - tokens[0].start, " ");
  return sentence.text;
}

/** The annotations of one layer on one row, by their number, or by their place in the cell if they have none. */
function stackOf({ cells }: TableRow, { columns }: SpanLayer): Map<string, Map<string, string>> {
  const stack = new Map<string, Map<string, string>>();
  // Slots are numbered after their targets too, so they count only in a layer that has nothing else.
  const named = columns.filter(({ feature }) => feature);
  for (const { index, feature } of named.length > 0 ? named : columns.slice(0, 1)) {
    for (const [place, item] of (cells[index]?.trim().match(/(?:\\.|[^|\\])+/g) ?? []).entries()) {
      if (item === "_") continue;
      const [suffix = "", number = `at ${place}`] = /(?<!(?<!\\)\\)\[(\d+)\]$/.exec(item) ?? [];
      const value = item.slice(0, item.length - suffix.length);
      const features = stack.get(number) ?? new Map<string, string>();
      stack.set(number, feature ? features.set(feature, value === "*" ? "" : unescaped(value)) : features);
    }
  }
  return stack;
}

function marksOf(rows: readonly TableRow[], layer: SpanLayer): Mark[] {
  const marks: Mark[] = [];
  const open = new Map<string, { mark: Mark; token: number }>();
  let token = 0;
  for (const row of rows) {
    if (!row.isPart) token++;
    for (const [number, features] of stackOf(row, layer)) {
      const earlier = open.get(number);
      // An annotation has no gaps, so a number that comes back later is another's.
      if (earlier && earlier.token >= token - 1) {
        earlier.mark.start = Math.min(earlier.mark.start, row.start);
        earlier.mark.end = Math.max(earlier.mark.end, row.end);
        earlier.token = token;
        continue;
      }
      const mark = { start: row.start, end: row.end, ...layerOf(layer.type, features), line: row.line };
      marks.push(mark);
      if (!number.startsWith("at")) open.set(number, { mark, token });
    }
  }
  return marks;
}

/** WebAnno TSV 3.x, which INCEpTION also writes. */
export const webannoTsv: Format = {
  name: "webanno-tsv3",
  filePerDocument: true,

  recognises: (file) => /^[ \t"]*#FORMAT=WebAnno TSV 3/m.test(headOf(file).slice(0, 1000)),

  read(file, warnings) {
    if (!/^[ \t"]*\d+-\d+"?\t"?\d+-\d/m.test(file.text) && /^[^#\r\n].*\d-\d/m.test(file.text)) {
      const fault = "No row of this WebAnno TSV starts with a token's number, a tab and its offsets.";
      throw new InputError(fault, "Export it again, and do not save it from a spreadsheet.", { file: file.path });
    }
    const sheets = sheetsOf(file.text, file.path, warnings);
    const documents = sheets.map((sheet): RawDocument => {
      const text = layOut(sheet, file.path, warnings);
      const rows = sheet.sentences.flatMap((sentence) => sentence.rows);
      const marks = sheet.layers.flatMap((layer) => marksOf(rows, layer));
      return { id: sheets.length === 1 ? documentId(file.path) : undefined, text, spans: [], marks };
    });
    return { unit: "UTF-16 units", documents };
  },
};
