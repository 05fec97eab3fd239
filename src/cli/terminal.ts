import { once } from "node:events";
import { plain } from "../platform/node/log.ts";

export async function print(text: string): Promise<void> {
  if (!process.stdout.write(text)) await once(process.stdout, "drain");
}

export function printJson(value: unknown): Promise<void> {
  return print(`${JSON.stringify(value, null, 2)}\n`);
}

/** Columns padded to line up: the first to the left and the rest to the right. */
export function printTable(rows: string[][]): Promise<void> {
  const widths = rows[0].map((_, i) => Math.max(...rows.map((row) => row[i].length)));
  const lines = rows.map((row) =>
    row.map((text, i) => plain(i ? text.padStart(widths[i]) : text.padEnd(widths[i]))).join("  "),
  );
  return print(`${lines.join("\n")}\n`);
}
