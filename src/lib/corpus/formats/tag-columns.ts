import { distinct } from "../../core/collections.ts";
import { InputError } from "../../core/errors.ts";
import { wordsFor } from "../../core/remedies.ts";
import { listed, quoted } from "../../core/wording.ts";
import { excerpt, type Warnings } from "../warnings.ts";
import type { ReadOptions } from "./format.ts";
import { fold } from "./names.ts";

export interface TagColumn {
  column: number;
  hasEntities: boolean;
}

export interface TagLayout {
  /** The header, if there is one. */
  names: string[];
  tagColumns: TagColumn[];
  /** The column that is read unless something says otherwise. */
  tag: number;
}

export const GOLD_HEADING = /gold|true|truth|reference|actual/i;
export const PREDICTED_HEADING = /pred|system|guess/i;

/** None where the tags mark syntactic chunks. */
export function tagColumnOf(column: number, tags: readonly string[]): TagColumn[] {
  if (tags.some((tag) => /^[BI]-[NVP]P$/.test(tag))) return [];
  return [{ column, hasEntities: tags.some((tag) => tag !== "O") }];
}

/** Where one file holds both, as conlleval takes it, the gold tags come before the predicted ones. */
export function chooseTagColumn(layout: TagLayout, options: ReadOptions, file: string, warnings: Warnings): number {
  const { names, tagColumns, tag } = layout;
  const { tagColumn, predictions, sharesFiles } = options;
  const all = distinct([...tagColumns.map(({ column }) => column), tag]).sort((a, b) => a - b);
  const describe = (column: number): string => `${column + 1}${names[column] ? ` (${excerpt(names[column])})` : ""}`;
  const headed = (heading: RegExp): number | undefined => all.find((column) => heading.test(names[column] ?? ""));
  const asked = all.find(
    (column) => tagColumn && [String(column + 1), fold(names[column] ?? "")].includes(fold(tagColumn)),
  );
  if (tagColumn && asked === undefined && !(predictions && all.length === 1)) {
    const remedy = `Give ${wordsFor("tagColumn")} ${listed(all.map(describe), "or")}.`;
    throw new InputError(`There are no tags in a column ${quoted(tagColumn)}.`, remedy, { file });
  }
  if (sharesFiles && all.length > 1) {
    const predicted = headed(PREDICTED_HEADING);
    const gold =
      asked ?? headed(GOLD_HEADING) ?? all.filter((column) => column !== (predicted ?? all.at(-1))).at(-1) ?? tag;
    const others = all.filter((column) => column !== gold);
    return predictions ? (others.find((column) => column === predicted) ?? others[others.length - 1]) : gold;
  }
  if (asked !== undefined) return asked;
  const usual = headed(predictions ? PREDICTED_HEADING : GOLD_HEADING) ?? tag;
  if (tagColumns.some(({ column, hasEntities }) => hasEntities && column !== usual)) {
    const message = `Columns ${listed(all.map(describe))} hold tags, and ${usual + 1} was read. Choose with ${wordsFor("tagColumn")}.`;
    warnings.add("several-tag-columns", message, { file });
  }
  return usual;
}
