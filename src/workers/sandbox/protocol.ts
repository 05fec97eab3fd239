import type { Findings, Row } from "../../lib/studies/study.ts";
import type { Context, View } from "../../lib/views/view.ts";

/** What edited code is told of one exhibit. */
export interface Given {
  findings: Findings;
  context: Context;
  /** Where its numbers come from, in words. */
  source: string;
  caveats: string[];
}

export interface CellProgram {
  code: string;
  /** The file that relative imports start from, under src/lib. */
  path: string;
}

export interface Request extends CellProgram {
  title: string;
  exhibits: Record<string, Given>;
  /** The exhibit that `rows`, `findings` and `context` belong to. A reader's own cell has none. */
  own?: string;
}

/** From the page to the host frame. With a job it starts run `id`, which answers on the port; without, it ends it. */
export interface SandboxRequest {
  id: number;
  /** `bundle` is the worker's whole script. Nothing can be fetched where it runs. */
  job?: { bundle: string; request: Request };
}

export interface Result {
  view?: View;
  /** The view as one file, with its title and source. */
  svg?: string;
  /** A value that is neither a drawing nor a table. */
  text?: string;
  /** For the CSV. */
  rows: Row[];
  /** What was left out, in words. */
  cuts: string[];
  /** The exhibits that the code read. */
  used: string[];
}

export interface Failure {
  message: string;
  line?: number;
}

/** It travels as JSON text, whose size can be checked before anything reads it. */
export type Reply = { result: Result } | { failure: Failure };

export const MOST = {
  replyCharacters: 16_000_000,
  drawingCharacters: 3_000_000,
  csvCharacters: 4_000_000,
  textCharacters: 10_000,
  pixels: 10_000,
  panels: 500,
  blocks: 300,
  tableCells: 30_000,
  shownRows: 200,
  columns: 100,
  csvRows: 50_000,
};

export const TOO_LARGE: Failure = { message: "The result is too large to show. Filter or summarise the rows first." };

export function givenBy({ exhibits }: Request, used: readonly string[]): Given[] {
  return Object.entries(exhibits).flatMap(([id, given]) => (used.includes(id) ? given : []));
}

/** What qualifies the rows. An exhibit's notes make sense only under that exhibit. */
export function caveatsOf({ exhibits, own }: Request, given: readonly Given[]): string[] {
  return [...new Set([...(own ? exhibits[own].findings.notes : []), ...given.flatMap(({ caveats }) => caveats)])];
}

/** The source label of an edited result, which its downloads carry too. */
export function editedSource(given: readonly Given[]): string {
  const sources = [...new Set(given.map(({ source }) => source))];
  return sources.length ? `Edited code. Rows: ${sources.join("; ")}` : "Edited code, on no exhibit's rows";
}
