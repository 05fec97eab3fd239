import { SaxesParser } from "saxes";
import { InputError, isInputError } from "../../../core/errors.ts";
import { decode } from "../../decode.ts";
import type { SourceFile } from "../../source.ts";
import type { TextFile } from "../format.ts";
import type { Row } from "./columns.ts";

const WORKBOOK = "xl/workbook.xml";
const MOST_COLUMNS = 1000;

const sheets = new WeakMap<TextFile, Row[]>();

/** The rows of a file that is a sheet of a workbook. Their lines are the sheet's row numbers. */
export function rowsOfSheet(file: TextFile): Row[] | undefined {
  return sheets.get(file);
}

export function isWorkbook(file: string, entries: readonly SourceFile[]): boolean {
  return entries.some(({ path }) => path === `${file}/${WORKBOOK}`);
}

interface Visitor {
  open?(name: string, attributes: Record<string, string>): void;
  /** `text` is that of the `t` and `v` elements since the last cell or shared string began. */
  close?(name: string, text: string): void;
}

function walk(xml: string, { open, close }: Visitor): void {
  const parser = new SaxesParser({ position: false, xmlns: false });
  const local = (name: string): string => name.slice(name.indexOf(":") + 1);
  let [text, isText, isPhonetic] = ["", false, false];
  const add = (more: string): void => {
    if (isText) text += more;
  };
  parser.on("opentag", (tag) => {
    const name = local(tag.name);
    if (name === "c" || name === "si") text = "";
    isPhonetic ||= name === "rPh";
    isText = (name === "t" || name === "v") && !isPhonetic;
    open?.(name, tag.attributes);
  });
  parser.on("text", add);
  parser.on("cdata", add);
  parser.on("closetag", (tag) => {
    const name = local(tag.name);
    isText = false;
    isPhonetic &&= name !== "rPh";
    close?.(name, text);
  });
  parser.write(xml).close();
}

function elements(xml: string, wanted: string): Record<string, string>[] {
  const found: Record<string, string>[] = [];
  walk(xml, { open: (name, attributes) => name === wanted && found.push(attributes) });
  return found;
}

/** Excel writes a carriage return as _x000D_. */
function unescaped(text: string): string {
  return text.replace(/_x([\dA-F]{4})_/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)));
}

function columnOf(reference: string): number {
  return [...reference.replace(/[^A-Z]/g, "")].reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

function readRows(xml: string, strings: readonly string[]): Row[] {
  const rows: Row[] = [];
  let row: Row = { cells: [], line: 0 };
  let cell = { column: -1, type: "" };
  walk(xml, {
    open(name, { r, t = "n" }) {
      if (name === "row") {
        row = { cells: [], line: Number(r) || row.line + 1 };
        cell = { column: -1, type: "" };
      } else if (name === "c") cell = { column: r ? columnOf(r) : cell.column + 1, type: t };
    },
    close(name, text) {
      if (name === "c" && text !== "" && cell.column >= 0 && cell.column < MOST_COLUMNS) {
        while (row.cells.length < cell.column) row.cells.push("");
        if (cell.type === "s") row.cells[cell.column] = strings[Number(text)] ?? "";
        else row.cells[cell.column] = cell.type === "n" && /[.E]/i.test(text) ? String(Number(text)) : unescaped(text);
      } else if (name === "row" && row.cells.length > 0) {
        // Empty rows are not stored, and one may end a sentence.
        if (row.line > (rows.at(-1)?.line ?? row.line) + 1) rows.push({ cells: [""], line: row.line - 1 });
        rows.push(row);
      }
    },
  });
  return rows;
}

/** The sheets that hold anything, each as a file, and how many characters their cells hold. */
export async function openWorkbook(
  file: string,
  entries: readonly SourceFile[],
): Promise<{ texts: TextFile[]; size: number }> {
  const byPath = new Map(entries.map((entry) => [entry.path.slice(file.length + 1), entry]));
  const part = async (name: string): Promise<string> => {
    const bytes = await byPath.get(name)?.bytes();
    return (bytes && decode(bytes)?.text) ?? "";
  };
  const found: { name: string; rows: Row[] }[] = [];
  try {
    const links = elements(await part("xl/_rels/workbook.xml.rels"), "Relationship");
    const linked = (link?: Record<string, string>): Promise<string> =>
      part(link?.Target.startsWith("/") ? link.Target.slice(1) : `xl/${link?.Target}`);
    const strings: string[] = [];
    const shared = await linked(links.find(({ Type }) => Type?.endsWith("/sharedStrings")));
    if (shared) walk(shared, { close: (name, text) => name === "si" && strings.push(unescaped(text)) });
    const unread = new Map(links.map((link) => [link.Id, link]));
    for (const sheet of elements(await part(WORKBOOK), "sheet")) {
      const id = Object.entries(sheet).find(([name]) => name.endsWith(":id"))?.[1] ?? "";
      const rows = readRows(await linked(unread.get(id)), strings);
      unread.delete(id);
      if (rows.length > 0) found.push({ name: sheet.name, rows });
    }
  } catch (error) {
    if (isInputError(error)) throw error;
    throw new InputError("This workbook is damaged.", "Open it and save it again, or save each sheet as CSV.", {
      file,
    });
  }
  if (found.length === 0) throw new InputError("The workbook is empty.", "Remove it, or save it again.", { file });
  let size = 0;
  const texts = found.map(({ name, rows }) => {
    for (const { cells } of rows) for (const cell of cells) size += cell.length + 1;
    // No reader of text may take a sheet for its own, so the text is only a stand-in.
    const sheet: TextFile = {
      path: found.length > 1 ? `${file}/${name}` : file,
      text: "sheet",
      hasBom: false,
      encoding: "utf-8",
    };
    sheets.set(sheet, rows);
    return sheet;
  });
  return { texts, size };
}
