// What each exhibit shows on the corpora at hand, in a few sentences. Every number and comparison is computed.
import { distinct, groupBy } from "../../core/collections.ts";
import { counted, decimal, listed, signed } from "../../core/wording.ts";
import type { BudgetFindings } from "../../studies/portability/budget.ts";
import type { SiteFindings } from "../../studies/portability/corpus-table.ts";
import type { CoverageFindings } from "../../studies/portability/coverage.ts";
import type { DiscussionFindings } from "../../studies/portability/discussion.ts";
import type { DivergenceFindings } from "../../studies/portability/divergence.ts";
import { MODEL_FAMILIES, type ModelFamily, VARIANTS, type VariantId } from "../../studies/portability/models.ts";
import type { RecipeFindings } from "../../studies/portability/recipes.ts";
import type { PermutationFindings } from "../../studies/portability/robustness.ts";
import type { TestSetFindings } from "../../studies/portability/test-sets.ts";
import type { TransferFindings } from "../../studies/portability/transfer.ts";
import { MICRO } from "../../studies/rows.ts";
import { paragraph, ranked, sideOf } from "../reading.ts";
import { type Context, labelName, sitePhrases } from "./names.ts";

const inSentence = (name: string): string => name.replace("Transformer", "transformer");
const familyName = (family: ModelFamily): string => `the ${inSentence(MODEL_FAMILIES[family])}`;
const modelName = (id: VariantId): string => `the ${inSentence(VARIANTS[id].name).replace(/, (.*)/, " ($1)")}`;
const isStrictMicro = (row: { label: string; match: string }): boolean => row.label === MICRO && row.match === "strict";

export function sitesReading({ entities, similarity: [overall] }: SiteFindings): string {
  const labels = ranked(entities, (row) => row.similarity);
  const [most, least] = [labels[0], labels.at(-1)];
  if (!overall || !least) return "";
  return paragraph(
    `The whole texts have a similarity of ${decimal(overall.whole_text, 2)}, and the entities of ${decimal(overall.label_mean, 2)}${most === least ? "" : " on average"}.`,
    most !== least &&
      `The sites agree most on ${labelName(most.label)} (${decimal(most.value, 2)}) and least on ${labelName(least.label)} (${decimal(least.value, 2)}).`,
  );
}

/** Tables 2 and 3. */
export function transferReading({ rows }: TransferFindings | RecipeFindings, context: Context): string {
  const micro = ranked(rows.filter(isStrictMicro), (row) => row.f1);
  const [direct, refined, local] = ["direct", "refined", "local"].map((name) =>
    micro.filter(({ strategy }) => strategy === name),
  );
  if (!direct.length || !refined.length) return "";
  if (direct.length === 1) {
    const alone = local.length ? `, and ${decimal(local[0].value)} without the other site's notes` : "";
    return `At ${sitePhrases(context).target}, ${modelName(direct[0].model)} has a strict micro F1 of ${decimal(direct[0].value)} as it is, ${decimal(refined[0].value)} once refined${alone}.`;
  }
  const helped = refined.filter(({ model, value }) => value > (direct.find((row) => row.model === model)?.value ?? 1));
  return paragraph(
    `Moved to ${sitePhrases(context).target} as they are, these models reach a strict micro F1 of ${decimal(direct.at(-1)?.value)} to ${decimal(direct[0].value)}; the highest is ${modelName(direct[0].model)}.`,
    `Refinement helps ${helped.length} of the ${refined.length}, and the best refined model scores ${decimal(refined[0].value)}.`,
    local.length > 0 &&
      `The best without the other site's notes is ${modelName(local[0].model)}, with ${decimal(local[0].value)}.`,
  );
}

export function permutationReading({ rows }: PermutationFindings): string {
  const changes = ranked(rows.filter(isStrictMicro), (row) => row.change);
  const said = changes.map(({ family, value }) => `${signed(value, 2)} for ${familyName(family)}`);
  return said.length ? `With unseen strings in place of the entities, strict micro F1 changes by ${listed(said)}.` : "";
}

export function testSetsReading({ rows }: TestSetFindings, context: Context): string {
  const { source, target } = sitePhrases(context);
  const moves = [...groupBy(rows.filter(isStrictMicro), ({ family }) => family)].map(([family, own]) => {
    const [home, away] = ["source", "target"].map((set) =>
      decimal(own.find(({ test_set }) => test_set === set)?.f1, 2),
    );
    return `${familyName(family)} from ${home} to ${away}`;
  });
  return moves.length ? `Going from ${source} to ${target} takes the strict micro F1 of ${listed(moves)}.` : "";
}

export function coverageReading({ rows }: CoverageFindings): string {
  const groups = distinct(rows.filter(({ entities }) => entities).map(({ group }) => group));
  if (groups.length < 2) return "";
  const recalls = (group?: string): string =>
    listed(
      rows
        .filter((row) => row.group === group)
        .map(({ family, recall }) => `${decimal(recall, 2)} for ${familyName(family)}`),
    );
  return `Among the least familiar entities, recall is ${recalls(groups[0])}. Among the most familiar it is ${recalls(groups.at(-1))}.`;
}

export function discussionReading({ correlations }: DiscussionFindings): string {
  if (correlations.length && correlations.every(({ low }) => low === null))
    return `With ${counted(correlations[0].labels, "label")}, this cannot show whether similarity foretells the drop.`;
  const [falls, unclear, rises] = [-1, 0, 1].map((side) =>
    listed(
      correlations.filter((row) => row.low !== null && sideOf(row) === side).map(({ family }) => familyName(family)),
    ),
  );
  return paragraph(
    falls && `For ${falls}, labels that are worded more alike do lose less in the move.`,
    rises && `For ${rises}, labels that are worded more alike lose more in the move.`,
    unclear &&
      `For ${unclear}, ${counted(correlations[0].labels, "label")} do not show whether similarity foretells the drop: the correlation's interval holds zero.`,
  );
}

export function budgetReading({ leads }: BudgetFindings): string {
  const sentences = [...groupBy(leads, ({ model }) => model)].map(([model, own]) => {
    const caught = own.findIndex((lead) => sideOf(lead) !== 1);
    const start = `With ${counted(own[0].documents, "document")}, starting from the borrowed model changes the F1 of ${modelName(model)} by ${signed(own[0].value, 2)}`;
    if (caught < 0) return `${start}, and it is still ahead with all ${own.at(-1)?.documents}.`;
    return caught
      ? `${start}; at ${own[caught].documents} its lead is no longer clear.`
      : `${start}, which is no clear lead.`;
  });
  return paragraph(...sentences);
}

export function divergenceReading({ rows }: DivergenceFindings): string {
  const [first, last] = [rows[0], rows.at(-1)];
  if (!last || first === last) return "";
  return `The drop in F1 is ${decimal(first.drop, 2)} at a divergence of ${first.divergence}, and ${decimal(last.drop, 2)} at ${last.divergence}.`;
}
