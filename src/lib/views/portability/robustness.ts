import { distinct } from "../../core/collections.ts";
import { signed, thousands } from "../../core/wording.ts";
import { MODEL_FAMILIES } from "../../studies/portability/models.ts";
import { type Pair, PUBLISHED_PERMUTATION } from "../../studies/portability/published.ts";
import type { PermutationFindings, PermutationRow } from "../../studies/portability/robustness.ts";
import { permutationChanges } from "../../studies/printed.ts";
import { heading, type Table, type TableCell, type View } from "../view.ts";
import { byKind, type Context, dataName, labelName, pairCell, sitePhrases } from "./names.ts";

/** The strict and the lenient row of one label and family. */
type Rows = Pair<PermutationRow>;

const permuted = ({ family, label }: PermutationRow): NonNullable<TableCell["drill"]> => ({
  of: [family, "direct", "permuted"],
  label,
});

const scoreCell = ([a, b]: Rows): TableCell => pairCell([a.f1, b.f1], { drill: permuted(a) });

const changeCell = ([a, b]: Rows): TableCell =>
  pairCell([a.change, b.change], {
    format: signed,
    stars: [a.starred, b.starred],
    bold: a.smallest,
    drill: { ...permuted(a), against: [a.family, "direct", "source"] },
  });

const refinedCell = ([a, b]: Rows): TableCell =>
  pairCell([a.change_from_refined, b.change_from_refined], {
    format: signed,
    stars: [a.starred_from_refined, b.starred_from_refined],
    bold: a.smallest_from_refined,
    drill: { ...permuted(a), against: [a.family, "refined", "target"] },
  });

/** `columns` are repeated for each family. */
function ourTable(
  title: string,
  { rows, pools }: PermutationFindings,
  columns: Record<string, (rows: Rows) => TableCell>,
): Table {
  const families = distinct(rows.map(({ family }) => family));
  const names = Object.keys(columns);
  const cells = (label: string): TableCell[] =>
    families.flatMap((family) => {
      const [a, b] = rows.filter((row) => row.label === label && row.family === family);
      return Object.values(columns).map((cellOf) => (a ? cellOf([a, b]) : { text: "–" }));
    });
  const sizes = new Map(pools.map(({ label, strings }) => [label, strings ? thousands(strings) : "empty"]));
  return {
    kind: "table",
    title,
    head: [
      [{ text: "" }, { text: "" }, ...families.map((family) => ({ text: MODEL_FAMILIES[family], span: names.length }))],
      [heading("Label"), { text: "Pool" }, ...families.flatMap(() => names.map((text) => ({ text })))],
    ],
    sections: byKind(distinct([...sizes.keys(), ...rows.map(({ label }) => label)]), (label) => [
      heading(labelName(label)),
      { text: sizes.get(label) ?? "" },
      ...cells(label),
    ]),
  };
}

function publishedTable(): Table {
  const published = true;
  const models = distinct(PUBLISHED_PERMUTATION.map(({ model }) => model));
  return {
    kind: "table",
    title: "Published",
    published,
    head: [
      [{ text: "" }, ...models.map((text) => ({ text, span: 2, published }))],
      [heading("Label"), ...models.flatMap(() => ["F1", "Change"].map((text) => ({ text, published })))],
    ],
    sections: byKind(distinct(PUBLISHED_PERMUTATION.map(({ label }) => label)), (label) => [
      heading(labelName(label)),
      ...PUBLISHED_PERMUTATION.filter((row) => row.label === label).flatMap(({ f1, change, starred }) => [
        pairCell(f1, { published }),
        pairCell(change, { published, format: signed, stars: starred }),
      ]),
    ]),
  };
}

export function permutationView(findings: PermutationFindings, context: Context): View {
  const { source, target } = sitePhrases(context);
  const printed = permutationChanges();
  const agreeing = printed.filter(({ agrees }) => agrees).length;
  const ours = findings.rows.length
    ? [
        [
          ourTable(`Strict (lenient) F1 on the permuted test set, ${dataName(context)}`, findings, {
            F1: scoreCell,
            "From own test set": changeCell,
          }),
        ],
        [
          ourTable(`The change from the refined model at ${target}, ${dataName(context)}`, findings, {
            Change: refinedCell,
          }),
        ],
      ]
    : [];
  return {
    lines: context.synthetic ? [...ours, [publishedTable()]] : ours,
    folded: context.synthetic ? undefined : { title: "The paper's table", lines: [[publishedTable()]] },
    remarks: [
      `Each entity in the test set of ${source} is replaced by a draw from its label's pool: the strings of ${target} that ` +
        `are no entity anywhere at ${source}. Bold is the smallest strict change, and stars are as in Table 2.`,
      `The paper's text measures the change from the model's own test set, but ${agreeing} of its ${printed.length} printed changes equal the ` +
        "permuted F1 less the refined model's F1 at Mayo. Both are shown for our models.",
    ],
  };
}
