import { distinct, groupBy } from "../../core/collections.ts";
import { capitalised, decimal, thousands } from "../../core/wording.ts";
import { ADDED_WORDS, type Recipe } from "../../studies/portability/models.ts";
import { PUBLISHED_RECIPES } from "../../studies/portability/published.ts";
import type { RecipeFindings } from "../../studies/portability/recipes.ts";
import { heading, type Table, type View } from "../view.ts";
import { byKind, type Context, dataName, labelName, pairCell, siteNames, sitePhrases } from "./names.ts";
import { microTable, type Score, STRATEGY_NAMES, scoresOf } from "./transfer.ts";

const RECIPE_NAMES: Record<Recipe, string> = {
  general: "General",
  clinical: "Clinical",
  frequent: "Frequent words",
  terms: "Terms",
};

/** The paper's nine columns: each encoder direct and refined, and the last one also local. */
function nineColumns(title: string, scores: Score[], published?: boolean): Table {
  const columns = [...groupBy(scores, ({ model, strategy }) => `${model} ${strategy}`).values()];
  const models = groupBy(columns, ([{ model }]) => capitalised(model.replace("Transformer, ", "")));
  return {
    kind: "table",
    title,
    published,
    head: [
      [{ text: "" }, ...[...models].map(([text, own]) => ({ text, span: own.length, published }))],
      [heading("Label"), ...columns.map(([{ strategy }]) => ({ text: STRATEGY_NAMES[strategy], published }))],
    ],
    sections: byKind(distinct(scores.map(({ label }) => label)), (label) => [
      heading(labelName(label)),
      ...columns.flatMap((cells) =>
        cells
          .filter((cell) => cell.label === label)
          .map(({ f1, starred, best, drill }) => pairCell(f1, { stars: starred, bold: best, published, drill })),
      ),
    ]),
  };
}

function stageTable(stages: RecipeFindings["stages"], context: Context): Table {
  const names = siteNames(context);
  const counts = ["Added", `In ${sitePhrases(context).source}`, `In ${sitePhrases(context).target}`];
  return {
    kind: "table",
    title: "Before fine-tuning",
    head: [
      [{ text: "" }, { text: "Words", span: 3 }, { text: "Masked-LM loss, held out", span: 2 }],
      [heading("Encoder"), ...[...counts, "Before", "After"].map((text) => ({ text }))],
    ],
    sections: [
      stages.map((row) => [
        heading(`${RECIPE_NAMES[row.recipe]}, ${row.recipe === "clinical" ? "radiology" : names[row.site]}`),
        ...[row.added_words, row.found_at_source, row.found_at_target].map((count) => ({ text: thousands(count) })),
        ...[row.loss_before, row.loss_after].map((loss) => ({ text: decimal(loss, 2) })),
      ]),
    ],
  };
}

function splitTables(splits: RecipeFindings["splits"]): Table[] {
  return [...groupBy(splits, ({ recipe }) => recipe)].map(([recipe, own]) => ({
    kind: "table",
    title: `${RECIPE_NAMES[recipe]}: the first that were added`,
    head: [[heading("Pieces before"), { text: "One piece after", prose: true }]],
    sections: [own.map(({ word, before }) => [heading(before), { text: word, prose: true }])],
  }));
}

export function recipesView({ rows, stages, splits }: RecipeFindings, context: Context): View {
  const { source, target } = sitePhrases(context);
  const published = [[nineColumns("Strict (lenient) F1 at Mayo, published", PUBLISHED_RECIPES, true)]];
  const ours = (): View["lines"] => [
    [microTable(rows), ...(stages.length ? [stageTable(stages, context)] : [])],
    [nineColumns(`Strict (lenient) F1 at ${target}, ${dataName(context)}`, scoresOf(rows))],
  ];
  return {
    lines: [
      ...(rows.length ? ours() : []),
      ...(context.synthetic ? published : []),
      ...(splits.length ? [splitTables(splits)] : []),
    ],
    folded: context.synthetic ? undefined : { title: "The paper's table", lines: published },
    remarks: [
      "General is the pretrained encoder as it is, in the place of the paper's BERT-large. Clinical, in BlueBERT's place, is that encoder " +
        "after masked-LM training on synthetic radiology reports, unless you brought one. The last two repeat CancerBERT's recipe on the " +
        `clinical encoder: they add up to ${ADDED_WORDS.frequent} frequent words of ${source}, or up to ${ADDED_WORDS.terms} terms of a list, ` +
        `and go on with masked-LM training there. The local model does so at ${target}. Bold and stars are as in Table 2.`,
      "A loss compares only with the other on its line, since the text and the vocabulary differ between lines.",
    ],
  };
}
