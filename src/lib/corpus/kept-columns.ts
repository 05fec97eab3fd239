import { distinct } from "../core/collections.ts";
import { InputError } from "../core/errors.ts";
import { wordsFor } from "../core/remedies.ts";
import { quoted, someOf } from "../core/wording.ts";
import type { Corpus } from "./corpus.ts";
import { fold, MOST_COLUMNS_NAMED } from "./formats/names.ts";

/** A column or field of the notes' files that is copied into a table of ours. */
export interface KeptColumn {
  name: string;
  /** By document id. */
  values: Map<string, string | undefined>;
}

/** Each name finds the column that is spelt just so, or else one that differs in case or punctuation. */
export function keptColumns({ origins = new Map() }: Corpus, asked: readonly string[]): KeptColumn[] {
  const records = Array.from(asked.length ? origins : [], ([id, { fields = {} }]) => ({ id, fields }));
  const present = distinct(records.flatMap(({ fields }) => Object.keys(fields)));
  const among = (names: string[], name: string): string | undefined =>
    names.includes(name) ? name : names.find((each) => fold(each) === fold(name));
  const names = asked.map((name) => {
    const found = among(present, name);
    if (found !== undefined) return found;
    const remedy = present.length
      ? `Choose from ${someOf(present.map(quoted), MOST_COLUMNS_NAMED)}.`
      : "These notes came with no columns. Give them as a table, or keep no column.";
    throw new InputError(
      `There is no column or field ${quoted(name)} for ${wordsFor("keepColumn")}, or it is empty.`,
      remedy,
    );
  });
  // Several files may spell one column in several ways.
  return distinct(names).map((name) => {
    const valueIn = (fields: Record<string, string>): string | undefined =>
      fields[among(Object.keys(fields), name) ?? ""];
    return { name, values: new Map(records.map(({ id, fields }) => [id, valueIn(fields)])) };
  });
}
