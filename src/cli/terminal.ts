import { plain, status } from "../platform/node/log.ts";
import { cannotWrite } from "../platform/node/output.ts";

/** Says whether anyone still reads. A reader such as `head` may close the pipe early, and the work goes on. */
function write(text: string): Promise<boolean> {
  return new Promise((resolve, reject) => {
    if (process.stdout.isTTY) status("");
    if (process.stdout.destroyed) return resolve(false);
    process.stdout.write(text, (error?: NodeJS.ErrnoException | null) =>
      error && error.code !== "EPIPE" ? reject(cannotWrite("standard output", error)) : resolve(!error),
    );
  });
}

export async function print(text: string): Promise<void> {
  await write(text);
}

/** For output that is the whole point of the work, which therefore ends when nobody reads it. */
export async function printAll(pieces: Iterable<string> | AsyncIterable<string>): Promise<void> {
  for await (const piece of pieces) if (!(await write(piece))) return;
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
