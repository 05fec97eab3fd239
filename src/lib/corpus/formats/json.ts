import { getOrCreate } from "../../core/collections.ts";
import { InputError } from "../../core/errors.ts";
import { LIMITS } from "../../core/limits.ts";
import { headOf, linesOf, type TextFile } from "./format.ts";

export type JsonObject = Record<string, unknown>;

export interface JsonRecord {
  /** Undefined where the line is not JSON. */
  value: unknown;
  line: number;
}

const parsed = new WeakMap<TextFile, JsonRecord[]>();

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function objectsIn(value: unknown): JsonObject[] {
  return Array.isArray(value) ? value.filter(isObject) : [];
}

/** Lines that people put around JSON: Markdown fences and comments. */
const WRAPPING = /(^|\n)[ \t]*(?:```|\/\/|#)[^\r\n]*/g;
/** A string, or a slip outside one: a trailing comma, or Python's NaN for a missing value. */
const SLIP = /("[^"\\]*(?:\\.[^"\\]*)*"?)|,(?=\s*[\]}])|(NaN|-?Infinity)/g;

/** Notes open with brackets too, as in "[**2101-3-4**]" or "[ ] consent". */
export function looksLikeJson(file: TextFile): boolean {
  const head = withoutWrapping(headOf(file));
  return /^\s*(?:(?:[[\],]\s*){0,999}\{\s*["'}]|\[\s*(?:\[\s*)?"|\[(?:\s*[[\],]){0,999}\s*\]\s*$)/.test(head);
}

/** The lines of JSON Lines, the items of an array, or a lone object. Parsed once, however many formats ask. */
export function jsonRecords(file: TextFile): JsonRecord[] {
  return getOrCreate(parsed, file, () => (looksLikeJson(file) ? parseRecords(file) : []));
}

export function withoutWrapping(text: string): string {
  return text.replace(WRAPPING, "$1");
}

function tryParse(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export function parseLeniently(text: string): unknown {
  return tryParse(text) ?? tryParse(text.replace(SLIP, (_, string, missing) => string ?? (missing ? "null" : "")));
}

function parseRecords(file: TextFile): JsonRecord[] {
  const text = withoutWrapping(file.text);
  const isLines = /^\s*[[{][^\r\n]*[\]}][ \t]*[\r\n]\s*[[{]/.test(text);
  const whole = isLines ? undefined : parseLeniently(text);
  if (whole !== undefined) {
    const lines = itemLines(text, file.path, 1);
    const isList = Array.isArray(whole) && typeof whole[0] !== "string";
    return isList ? whole.map((value, i) => ({ value, line: lines[i] })) : [{ value: whole, line: 1 }];
  }
  const records = linesOf(text).flatMap((content, index) => {
    if (content.trim() === "") return [];
    const value = parseLeniently(content.trim().replace(/,$/, ""));
    if (value !== undefined && content.length > 2 * LIMITS.nesting) itemLines(content, file.path, index + 1);
    return [{ value, line: index + 1 }];
  });
  // In an indented file that is cut short, the lines that parse are stray values rather than records.
  const sound = records.filter(({ value }) => typeof value === "object").length;
  if (sound > 0 && sound >= records.length / 3) return records;
  throw new InputError(
    "This starts like JSON but is not valid JSON or JSON Lines.",
    "Check that it is complete and uses double quotes, or export it again.",
    { file: file.path },
  );
}

/** The line on which each item of valid JSON starts. The same pass enforces the limit on nesting. */
function itemLines(text: string, file: string, line: number): number[] {
  const lines: number[] = [];
  let depth = 0;
  let awaitsItem = false;
  for (let i = 0; i < text.length; i++) {
    const char = text[i];
    if (char === "\n") line++;
    if (char <= " ") continue;
    if (awaitsItem) lines.push(line);
    if (char === '"') for (i++; text[i] !== '"'; i++) i += text[i] === "\\" ? 1 : 0;
    else if (char === "[" || char === "{") depth++;
    else if (char === "]" || char === "}") depth--;
    awaitsItem = depth === 1 && (char === "[" || char === ",");
    if (depth > LIMITS.nesting) {
      throw new InputError(`This JSON is nested more than ${LIMITS.nesting} deep.`, "Flatten it.", { file, line });
    }
  }
  return lines;
}
