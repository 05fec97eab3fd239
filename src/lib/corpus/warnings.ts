import type { Place, Warning } from "../core/errors.ts";

const MOST_OF_A_KIND = 50;

/** Gathers warnings, and keeps a fault that repeats on every line from burying the others. */
export class Warnings {
  private readonly kept: Warning[] = [];
  private readonly counts = new Map<string, number>();
  private readonly said = new Set<string>();

  add(code: string, message: string, { file, line }: Place = {}): void {
    const count = (this.counts.get(code) ?? 0) + 1;
    this.counts.set(code, count);
    if (count > MOST_OF_A_KIND) return;
    this.kept.push({ code, message, ...(file !== undefined && { file }), ...(line !== undefined && { line }) });
  }

  /** Warns only of the first case in each file. */
  once(code: string, message: string, place: Place = {}): void {
    const key = `${code} ${place.file}`;
    if (!this.said.has(key)) this.add(code, message, place);
    this.said.add(key);
  }

  list(): Warning[] {
    const rest = [...this.counts].filter(([, count]) => count > MOST_OF_A_KIND);
    return this.kept.concat(
      rest.map(([code, count]) => ({
        code,
        message: `There are ${count - MOST_OF_A_KIND} more warnings of the kind "${code}". Mend those shown to see them.`,
      })),
    );
  }
}
