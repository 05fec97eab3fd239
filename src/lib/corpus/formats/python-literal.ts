import { parseLeniently } from "./json.ts";

const PART = /'[^'\\]*(?:\\.[^'\\]*)*'?|"[^"\\]*(?:\\.[^"\\]*)*"?|(?:np|numpy)\.\w+\(([\d.e+-]*)\)|[()]|[A-Za-z]+/gs;
const WORDS = new Map(Object.entries({ "(": "[", ")": "]", True: "true", False: "false", None: "null", nan: "null" }));
const ESCAPES = new Map(Object.entries({ n: "\n", r: "\r", t: "\t" }));

/** A list or object in a cell, as JSON or as pandas prints Python's. Undefined when it is neither. */
export function parseCell(cell: string): unknown {
  return /^\s*[[{]/.test(cell) ? (parseLeniently(cell) ?? parseLeniently(asJson(cell))) : undefined;
}

function asJson(literal: string): string {
  let stringEnd = -1;
  return literal.replace(PART, (part: string, number: string | undefined, at: number) => {
    if (!/^["']/.test(part)) return number ?? WORDS.get(part) ?? part;
    // NumPy prints an array without commas.
    const comma = stringEnd >= 0 && literal.slice(stringEnd, at).trim() === "" ? "," : "";
    stringEnd = at + part.length;
    return comma + JSON.stringify(unescaped(part.slice(1, -1)));
  });
}

function unescaped(text: string): string {
  return text.replace(/\\(x[\da-f]{2}|u[\da-f]{4}|U000[\da-f]{5}|.)/gs, (_, code: string) =>
    code.length > 1 ? String.fromCodePoint(Number.parseInt(code.slice(1), 16)) : (ESCAPES.get(code) ?? code),
  );
}
