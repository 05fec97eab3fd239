import type { Place, Warning } from "../core/errors.ts";
import { wordsFor } from "../core/remedies.ts";

const MOST_OF_A_KIND = 50;
const LONGEST_EXCERPT = 60;

/** The kinds of warning after which a document may lack an annotation that its files hold, and why. */
const LOSSES: Record<string, string | undefined> = {
  "bad-line": "a line of its annotations could not be read",
  "bad-entity": "an entity could not be read",
  "empty-entity": "an entity covers no text",
  "offset-out-of-range": "an entity lies outside the text",
  "offset-mismatch": "an entity's offsets do not fit its recorded text",
  "offsets-suspect": "its offsets seem to be counted in another way",
  "stray-tag": "a tag has no partner",
  "other-views": "it has annotations in another view",
  "other-entities": "it has a second list of entities",
  "partial-annotations": "its annotations are yes-or-no answers",
  "several-tag-columns": `it has another column of tags (choose with ${wordsFor("tagColumn")})`,
};

export const OTHER_ANNOTATOR = `another annotator's version was passed over (choose with ${wordsFor("annotator")})`;

/** Whatever a message repeats from a file goes through here, so that `withoutQuotations` can take it out. */
export function excerpt(text: string): string {
  const short = text.length > LONGEST_EXCERPT ? `${text.slice(0, LONGEST_EXCERPT)}…` : text;
  return `“${JSON.stringify(short)
    .slice(1, -1)
    .replace(/\\"|[“”]/g, '"')}”`;
}

/** A warning or an error of loading, with no piece of a note or of an id in it. Its file and line stay. */
export function withoutQuotations(message: string): string {
  return message.replace(/“[^“”]*”/g, "“…”");
}

/** Gathers warnings, and keeps a fault that repeats on every line from burying the others. */
export class Warnings {
  private readonly kept: Warning[] = [];
  private readonly counts = new Map<string, number>();
  private readonly said = new Set<string>();
  private loss: string | undefined;

  add(code: string, message: string, { file, line }: Place = {}): void {
    this.lose(LOSSES[code]);
    const count = (this.counts.get(code) ?? 0) + 1;
    this.counts.set(code, count);
    if (count > MOST_OF_A_KIND) return;
    this.kept.push({ code, message, ...(file !== undefined && { file }), ...(line !== undefined && { line }) });
  }

  /** Warns only of the first case in each file. */
  once(code: string, message: string, place: Place = {}): void {
    this.lose(LOSSES[code]);
    const key = `${code} ${place.file}`;
    if (!this.said.has(key)) this.add(code, message, place);
    this.said.add(key);
  }

  /** A record that is skipped together with its text leaves no other document short of an annotation. */
  skipRecord(message: string, place: Place): void {
    const { loss } = this;
    this.add("bad-line", message, place);
    this.loss = loss;
  }

  /** Notes why what is being read may lack an annotation. */
  lose(reason: string | undefined): void {
    this.loss ??= reason;
  }

  /** Reads a document or a file, and marks it `incomplete` for any loss that no inner call took for its own. */
  tracking<T extends object>(read: () => T): T & { incomplete?: string } {
    const outer = this.loss;
    this.loss = undefined;
    try {
      const result = read();
      return this.loss ? { ...result, incomplete: this.loss } : result;
    } finally {
      this.loss = outer;
    }
  }

  list(): Warning[] {
    const rest = [...this.counts].flatMap(([code, count]) => {
      const message = `There are ${count - MOST_OF_A_KIND} more warnings of the kind "${code}". Mend those shown to see them.`;
      return count > MOST_OF_A_KIND ? { code, message } : [];
    });
    return [...this.kept, ...rest];
  }
}
