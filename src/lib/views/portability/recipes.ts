import { groupBy } from "../../core/collections.ts";
import { capitalised, decimal, thousands } from "../../core/wording.ts";
import { ADDED_WORDS, type Recipe, variantDetail } from "../../studies/portability/models.ts";
import { PUBLISHED_RECIPES } from "../../studies/portability/published.ts";
import type { RecipeFindings } from "../../studies/portability/recipes.ts";
import { type Context, heading, papersTable, spanning, type Table, table, type View, words } from "../view.ts";
import { CAUTION } from "./comparisons.ts";
import { dataMark, siteNames, sitePhrases } from "./names.ts";
import { strategiesOpening } from "./strategies.ts";
import { microTable, type Score, scoresOf, scoreTable } from "./transfer.ts";

const recipeName = (recipe: Recipe): string => capitalised(variantDetail(`bert-${recipe}`));

/** The paper's nine columns: each encoder direct and refined, and the last one also local. */
function nineColumns(title: string, scores: Score[], published?: boolean): Table {
  const placed = scores.map((score) => {
    const group = capitalised(score.model.replace("Transformer, ", ""));
    return { ...score, group, column: capitalised(score.strategy), published };
  });
  return { ...scoreTable(title, placed), published };
}

function stageTable(stages: RecipeFindings["stages"], context: Context): Table {
  const names = siteNames(context);
  const { source, target } = sitePhrases(context);
  const head = [
    ["", spanning("Words", 3), spanning("Masked-LM loss, held out", 2)],
    [heading("Encoder"), "Added", `In ${source}`, `In ${target}`, "Before", "After"],
  ];
  const body = stages.map((row) => [
    heading(`${recipeName(row.recipe)}, ${row.recipe === "clinical" ? "radiology" : names[row.site]}`),
    ...[row.added_words, row.found_at_source, row.found_at_target].map(thousands),
    ...[row.loss_before, row.loss_after].map((loss) => decimal(loss, 2)),
  ]);
  return table("Before fine-tuning", head, body);
}

function splitTables(splits: RecipeFindings["splits"]): Table[] {
  return [...groupBy(splits, ({ recipe }) => recipe)].map(([recipe, own]) => {
    const head = [heading("Pieces before"), words("One piece after")];
    const body = own.map(({ word, before }) => [heading(before), words(word)]);
    return table(`${recipeName(recipe)}: the first that were added`, [head], body);
  });
}

export function recipesView({ rows, stages, splits }: RecipeFindings, context: Context): View {
  const { source, target } = sitePhrases(context);
  const published = [[nineColumns("Strict (lenient) F1 at Mayo, published", PUBLISHED_RECIPES, true)]];
  const ours = (): View["lines"] => [
    [microTable(rows), ...(stages.length ? [stageTable(stages, context)] : [])],
    [nineColumns(`Strict (lenient) F1 at ${target}${dataMark(context)}`, scoresOf(rows))],
  ];
  const adapted = [
    "Clinical, in BlueBERT's place, is that encoder " +
      "after masked-LM training on synthetic radiology reports, unless you brought one. The last two repeat CancerBERT's recipe on the " +
      `clinical encoder: they add up to ${ADDED_WORDS.frequent} frequent words of ${source}, or up to ${ADDED_WORDS.terms} terms of a list, ` +
      `and go on with masked-LM training there. The local model does so at ${target}.`,
    "A loss compares only with the other on its line, since the text and the vocabulary differ between lines.",
  ];
  return {
    opening: strategiesOpening(rows, PUBLISHED_RECIPES, context),
    lines: [
      ...(rows.length ? ours() : []),
      ...(context.synthetic ? published : []),
      ...(splits.length ? [splitTables(splits)] : []),
    ],
    folded: papersTable(context.synthetic, published),
    remarks: [
      CAUTION,
      "General is the pretrained encoder as it is, in the place of the paper's BERT-large. Bold and stars are as in Table 2.",
      "CancerBERT's weights are not public, and the encoders of this site are far smaller. Its number is how many words it added to " +
        "BlueBERT's vocabulary, which would otherwise cut them into pieces. Masked-LM training is practice at filling in hidden words.",
      ...(stages.length ? adapted : []),
    ],
  };
}
