// What each exhibit adds to its heading, on the corpora at hand. Every number and comparison is computed.
import { distinct, groupBy } from "../../core/collections.ts";
import { counted, decimal, listed, signed } from "../../core/wording.ts";
import type { BudgetFindings } from "../../studies/portability/budget.ts";
import type { SiteFindings } from "../../studies/portability/corpus-table.ts";
import type { CoverageFindings } from "../../studies/portability/coverage.ts";
import type { DiscussionFindings } from "../../studies/portability/discussion.ts";
import type { DivergenceFindings } from "../../studies/portability/divergence.ts";
import { STRATEGIES, VARIANTS } from "../../studies/portability/models.ts";
import type { RecipeFindings } from "../../studies/portability/recipes.ts";
import type { PermutationFindings } from "../../studies/portability/robustness.ts";
import type { TestSetFindings } from "../../studies/portability/test-sets.ts";
import type { TransferFindings } from "../../studies/portability/transfer.ts";
import { ranked } from "../reading.ts";
import { pairedBy, scoresIn } from "./comparisons.ts";
import { familyPhrase, labelName, twoDecimals } from "./names.ts";

/** The parts of a list as a sentence, or nothing if there are none. */
const sentence = (start: string, parts: string[]): string => (parts.length ? `${start} ${listed(parts)}.` : "");

export function sitesReading({ entities }: SiteFindings): string {
  const labels = ranked(entities, (row) => row.similarity);
  if (labels.length < 2) return "";
  const [most, least] = [labels[0], labels[labels.length - 1]].map(
    ({ label, value }) => `${labelName(label)} (${twoDecimals(value)})`,
  );
  return `The sites agree most on ${most} and least on ${least}.`;
}

/** Tables 2 and 3. */
export function transferReading({ rows }: TransferFindings | RecipeFindings): string {
  const micro = scoresIn(rows);
  if (distinct(micro.map(({ model }) => model)).length < 2) return "";
  const tops = STRATEGIES.flatMap((name) => micro.find(({ strategy }) => strategy === name) ?? []);
  const said = tops.map(({ model, strategy, value }) => `${strategy}, ${decimal(value)} for ${VARIANTS[model].name}`);
  return `The highest strict micro F1s: ${said.join("; ")}.`;
}

export function permutationReading({ rows }: PermutationFindings): string {
  const scores = scoresIn(rows);
  const said = scores.map(({ family, value }) => `${twoDecimals(value)} for ${familyPhrase(family)}`);
  return sentence("After the swap, strict micro F1 is", said);
}

export function testSetsReading({ rows }: TestSetFindings): string {
  const micro = scoresIn(rows);
  const said = pairedBy(micro, "family", "test_set", ["target", "source"]).map(
    ([to, from]) => `${signed(to.value - from.value, 2)} for ${familyPhrase(to.family)}`,
  );
  return sentence("The move changes strict micro F1 by", said);
}

export function coverageReading({ rows }: CoverageFindings): string {
  const filled = rows.filter(({ entities }) => entities);
  const rarest = filled.filter(({ group }) => group === filled[0].group);
  const said = rarest.map(({ family, f1 }) => `${twoDecimals(f1)} for ${familyPhrase(family)}`);
  return sentence("Among the least familiar entities, F1 is", said);
}

export function discussionReading({ correlations }: DiscussionFindings): string {
  if (!correlations.length || correlations.some(({ low }) => low !== null)) return "";
  return `With ${counted(correlations[0].labels, "label")}, this cannot show whether similarity foretells the drop.`;
}

export function budgetReading({ leads }: BudgetFindings): string {
  const said = [...groupBy(leads, ({ model }) => model)].map(([model, own]) => {
    const ends = distinct([own[0], own[own.length - 1]]).map(
      ({ value, documents }) => `${signed(value)} with ${counted(documents, "document")}`,
    );
    return sentence(`${VARIANTS[model].name}: borrowing changes F1 by`, ends);
  });
  return said.join(" ");
}

export function divergenceReading({ rows }: DivergenceFindings): string {
  const [first, last] = [rows[0], rows.at(-1)];
  if (!last || first === last) return "";
  return `The drop in F1 is ${twoDecimals(first.drop)} at a divergence of ${first.divergence}, and ${twoDecimals(last.drop)} at ${last.divergence}.`;
}
