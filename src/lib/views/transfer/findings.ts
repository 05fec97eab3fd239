// Each exhibit's heading. It says no more than the intervals allow, and is empty while there is nothing to say.

import { groupBy } from "../../core/collections.ts";
import { capitalised } from "../../core/wording.ts";
import type { ModelFamily } from "../../studies/portability/models.ts";
import type { DropFindings } from "../../studies/transfer/drop.ts";
import type { MatrixFindings } from "../../studies/transfer/matrix.ts";
import type { SourceFindings } from "../../studies/transfer/sources.ts";
import { isSiteName } from "../../studies/transfer/trials.ts";
import { spelled } from "../reading.ts";
import type { Context } from "../view.ts";
import { byModel, siteNamesIn } from "./names.ts";

/** A heading has room for one kind of model, which it names if there are others. */
function ofFirstModel<T extends { model: ModelFamily }>(rows: readonly T[], say: (own: T[]) => string): string {
  const [first, second] = byModel(rows);
  const said = first ? say(first[1]) : "";
  return said && second ? `With the ${first[0]}, ${said}` : capitalised(said);
}

const someOf = (some: number, all: number, noun: string): string =>
  some === all ? `every ${noun}` : `${spelled(some)} of ${spelled(all)} ${noun}s`;

export function matrixFinding({ rows }: MatrixFindings): string {
  return ofFirstModel(rows, (own) => {
    const isWorse = own.flatMap(({ source, target, high }) => {
      const home = own.find((row) => row.source === target && row.target === target);
      return home && source !== target && isSiteName(source) ? (high ?? 1) < (home.low ?? 0) : [];
    });
    const worse = isWorse.filter(Boolean).length;
    if (!isWorse.length) return "";
    return worse
      ? `a borrowed model is clearly worse than a site's own in ${someOf(worse, isWorse.length, "case")}`
      : "no borrowed model is clearly worse than a site's own";
  });
}

export function sourcesFinding({ rows }: SourceFindings, context: Context): string {
  const siteName = siteNamesIn(context);
  return ofFirstModel(rows, (own) => {
    const contests = [...groupBy(own, ({ target }) => target).values()].filter(({ length }) => length > 1);
    if (!contests.length) return "no site has two models to choose from";
    const winners = contests.flat().filter(({ best }) => best);
    if (!winners.length) return "no site is clearly the best one to borrow from";
    const [most, next] = [...groupBy(winners, ({ source }) => source).values()].sort((a, b) => b.length - a.length);
    const { source } = most[0];
    const borrowers = contests.filter(([{ target }]) => target !== source).length;
    return most.length > (next?.length ?? 0)
      ? `the best single site to borrow from is ${siteName(source)}, for ${someOf(most.length, borrowers, "other site")}`
      : "the best site to borrow from depends on who borrows";
  });
}

/** The correlations have no interval, so only a strong one is mentioned, and only of the moves at hand. */
const STRONG = 0.5;

export function dropFinding({ rows, correlations }: DropFindings): string {
  return ofFirstModel(rows, (own) => {
    const { similarity = null, unseen = null } = correlations.find(({ model }) => model === own[0].model) ?? {};
    if (similarity === null && unseen === null) return "these sites cannot show what foretells a drop";
    const [byEntities, byWords] = [unseen ?? 0, -(similarity ?? 0)];
    const cases = `in these ${spelled(own.length)} cases`;
    if (Math.max(byEntities, byWords) < STRONG) return `${cases}, neither measure points to the larger drops`;
    return `${cases}, F1 tends to drop more where ${byEntities >= byWords ? "more entities are new" : "the words differ more"}`;
  });
}
