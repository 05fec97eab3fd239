import { groupBy } from "../../core/collections.ts";
import type { DrillTarget } from "../../studies/drill/subject.ts";
import { MODEL_FAMILIES, type ModelFamily } from "../../studies/portability/models.ts";
import type { Move } from "../../studies/transfer/matrix.ts";
import type { Context } from "../view.ts";

/** What a site is called in pictures and sentences. Rows and drill targets keep its own name. */
export type SiteName = (site: string) => string;

export const PROTEINS = "three protein corpora";
export const SUBJECTS = new Map([
  ["EPI", "Epigenetics"],
  ["GE", "Blood cells"],
  ["ID", "Infections"],
]);

/** A reader's own sites may have the same letters, and keep them. */
export function siteNamesIn({ publicCorpus }: Context): SiteName {
  return (site) => (publicCorpus === PROTEINS && SUBJECTS.get(site)) || site;
}

/** A move opens beside another source's model on the same sentences. */
export function moveTarget({ model, source, target }: Move, rival?: string): DrillTarget {
  return { of: [model, source, target], ...(rival && rival !== source && { against: [model, rival, target] }) };
}

export function byModel<T extends { model: ModelFamily }>(rows: readonly T[]): [name: string, rows: T[]][] {
  return [...groupBy(rows, ({ model }) => MODEL_FAMILIES[model])];
}
