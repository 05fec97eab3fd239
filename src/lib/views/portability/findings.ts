// Each exhibit's heading. One score is put above another only where their intervals do not meet.

import { distinct, groupBy } from "../../core/collections.ts";
import { counted, decimal, signed, thousands } from "../../core/wording.ts";
import { MARGIN } from "../../studies/paper-claims.ts";
import type { BudgetFindings } from "../../studies/portability/budget.ts";
import type { SiteFindings } from "../../studies/portability/corpus-table.ts";
import type { CoverageFindings } from "../../studies/portability/coverage.ts";
import type { DiscussionFindings } from "../../studies/portability/discussion.ts";
import type { DivergenceFindings } from "../../studies/portability/divergence.ts";
import { type ModelFamily, VARIANTS } from "../../studies/portability/models.ts";
import type { PipelineQuantity } from "../../studies/portability/pipeline.ts";
import type { RecipeFindings } from "../../studies/portability/recipes.ts";
import type { PermutationFindings } from "../../studies/portability/robustness.ts";
import type { TestSetFindings } from "../../studies/portability/test-sets.ts";
import type { TransferFindings } from "../../studies/portability/transfer.ts";
import type { QuantityFindings } from "../../studies/study.ts";
import { quantitiesIn } from "../flow.ts";
import { sideOf } from "../reading.ts";
import type { Context } from "../view.ts";
import { apart, clearBest, effect, fromTo, pairedBy, scoresIn } from "./comparisons.ts";
import { familyPhrase, isStrictMicro, twoDecimals } from "./names.ts";

const HELPS = { up: "helps", down: "hurts", none: "shows no clear effect" };

type Scored = { value: number; low: number | null; high: number | null; family?: ModelFamily };

/** A claim's paired test can settle what these intervals cannot, so short of a clear effect on all, only the sizes are given. */
function effectOnAll(cause: string, pairs: [to: Scored, from: Scored][]): string {
  const cases = pairs.map(([to, from]) => ({ family: to.family, side: apart(to, from) }));
  if (cases.every(({ side }) => side)) return effect(cause, HELPS, cases);
  const changes = pairs.map(([to, from]) => to.value - from.value);
  const ends = distinct([Math.min(...changes), Math.max(...changes)].map((change) => signed(change, 2)));
  return `${cause} changes F1 by ${ends.join(" to ")}`;
}

export function pipelineFinding(findings: QuantityFindings<PipelineQuantity>): string {
  if (!findings.rows.length) return "";
  const n = quantitiesIn(findings);
  return `Models learn from ${counted(n.source_train, "document")} at one site, and then face another`;
}

export function sitesFinding({ similarity: [overall] }: SiteFindings, { synthetic }: Context): string {
  if (!overall || overall.label_mean === null || overall.whole_text === null) return "";
  if (twoDecimals(overall.label_mean) === twoDecimals(overall.whole_text))
    return "The sites are as alike in their entities as in their whole text";
  return overall.label_mean > overall.whole_text
    ? `The sites are more alike in their entities than in their whole text${synthetic ? ", by design" : ""}`
    : "The sites differ more in their entities than in their whole text";
}

export function transferFinding({ rows }: TransferFindings | RecipeFindings): string {
  const pairs = pairedBy(scoresIn(rows), "model", "strategy", ["refined", "direct"]);
  const gains = pairs.map(([to, from]) => to.value - from.value);
  const size = pairs.length && pairs.every((pair) => apart(...pair) > 0) ? `, adding ${fromTo(gains)} to F1` : "";
  return effectOnAll("Further training at the new site", pairs) + size;
}

export function recipesFinding(findings: RecipeFindings): string {
  const [pair] = pairedBy(scoresIn(findings.rows), "model", "strategy", ["refined", "local"]);
  if (!pair) return transferFinding(findings);
  const [refined, local] = pair.map(({ f1 }) => twoDecimals(f1));
  const side = apart(...pair);
  if (side) return `A refined transformer ${side > 0 ? "beats" : "trails"} a local one, ${refined} to ${local} in F1`;
  // Beyond the claim's margin, its paired test may tell them apart.
  return Math.abs(pair[0].value - pair[1].value) <= MARGIN
    ? `A refined transformer (${refined}) and a local one (${local}) are too close to call`
    : `A refined transformer scores ${refined}, and a local one ${local}`;
}

export function permutationFinding({ rows }: PermutationFindings): string {
  const cases = rows
    .filter((row) => isStrictMicro(row) && row.change !== null)
    .map(({ family, change_low: low, change_high: high }) => ({ family, low, high, side: sideOf({ low, high }) }));
  const best = cases.every(({ side }) => side < 0) && clearBest(cases);
  return effect("Swapping in unseen entities", HELPS, cases) + (best ? `, but ${familyPhrase(best.family)} least` : "");
}

export function testSetsFinding({ rows }: TestSetFindings): string {
  const pairs = pairedBy(scoresIn(rows), "family", "test_set", ["target", "source"]);
  const cases = pairs.map(([to, from]) => ({ ...to, side: apart(to, from) }));
  const best = cases.every(({ side }) => side < 0) && clearBest(cases);
  return effectOnAll("Moving to the new site", pairs) + (best ? `; ${familyPhrase(best.family)} does best there` : "");
}

export function coverageFinding({ rows }: CoverageFindings): string {
  const recalls = rows.flatMap((row) => (row.entities ? { ...row, low: row.recall_low, high: row.recall_high } : []));
  const groups = distinct(recalls.map(({ group }) => group));
  if (groups.length === 1) return "All test entities fall in one group, so familiarity cannot be compared";
  const pairs = pairedBy(recalls, "family", "group", [groups[0], groups[groups.length - 1]]);
  const ways = { up: "easier to find for", down: "harder to find for", none: "not clearly harder to find" };
  const cases = pairs.map(([rare, common]) => ({ family: rare.family, side: apart(rare, common) }));
  return effect("Less familiar entities are", ways, cases);
}

export function discussionFinding({ correlations, found }: DiscussionFindings): string {
  const cases = correlations.flatMap((row) => (row.low === null ? [] : { ...row, side: sideOf(row) }));
  const ways = {
    up: "foretells a larger drop for",
    down: "foretells a smaller drop for",
    none: "does not clearly foretell the drop",
  };
  if (cases.length) return effect("Similar wording", ways, cases);
  const refined = found.filter(({ strategy, correct }) => strategy === "refined" && correct !== null);
  if (!refined.length) return "";
  const [{ gold, per }] = refined;
  const correct = refined.map((row) => Number(row.correct));
  return `A refined model finds ${fromTo(correct, 1)} of the ${decimal(gold, 1)} entities per ${per}`;
}

export function budgetFinding({ leads }: BudgetFindings): string {
  const scored = leads.filter(({ value }) => value !== null);
  const curves = [...groupBy(scored, ({ model }) => model).values()];
  const cases = curves.map(([first]) => ({ family: VARIANTS[first.model].family, side: sideOf(first) }));
  if (!curves.length) return "";
  if (cases.some(({ side }) => side < 1))
    return effect(`With ${counted(scored[0].documents, "document")}, borrowing a model`, HELPS, cases);
  const lastAhead = (curve: typeof leads): number =>
    (curve.find((_, i) => i + 1 < curve.length && sideOf(curve[i + 1]) < 1) ?? curve[curve.length - 1]).documents;
  const reach = Math.min(...curves.map(lastAhead));
  const gain = (size: number): string =>
    fromTo(scored.flatMap(({ documents, value }) => (documents === size ? Number(value) : [])));
  const [{ documents: fewest }] = scored;
  const start = `Borrowing a model adds ${gain(fewest)} to F1 with ${counted(fewest, "labelled document")}`;
  return reach > fewest ? `${start}, and ${gain(reach)} with ${thousands(reach)}` : start;
}

export function divergenceFinding({ rows }: DivergenceFindings, { synthetic }: Context): string {
  if (!synthetic) return "Does the drop grow as two sites write more differently?";
  const scored = rows.filter(({ drop }) => drop !== null);
  if (scored.length < 2) return "";
  const side = apart(scored[scored.length - 1], scored[0]);
  if (!side) return "How differently a site writes shows no clear effect on the drop";
  const isSteady = scored.every(({ drop }, i) => !i || side * (Number(drop) - Number(scored[i - 1].drop)) > 0);
  const way = side > 0 ? "more" : "less";
  return isSteady
    ? `The more differently a site writes, the ${way} a moved model loses`
    : `A moved model loses ${way} at the most unlike site than at the least`;
}
