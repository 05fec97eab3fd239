import { distinct } from "../../core/collections.ts";
import { signed, thousands } from "../../core/wording.ts";
import type { DrillTarget } from "../../studies/drill/subject.ts";
import { MODEL_FAMILIES } from "../../studies/portability/models.ts";
import { type Pair, PUBLISHED_PERMUTATION } from "../../studies/portability/published.ts";
import type { PermutationFindings, PermutationRow } from "../../studies/portability/robustness.ts";
import { permutationChanges } from "../../studies/printed.ts";
import { MICRO } from "../../studies/rows.ts";
import { dotPlot } from "../dots.ts";
import {
  type Context,
  type Figure,
  figure,
  heading,
  papersTable,
  spanning,
  type Table,
  type TableCell,
  type View,
} from "../view.ts";
import { CAUTION } from "./comparisons.ts";
import { SET_MARKS } from "./marks.ts";
import { dataMark, isStrictMicro, labelTable, PAPERS_OWN, pairCell, papersModel, sitePhrases } from "./names.ts";

/** The strict and the lenient row of one label and family. */
type Rows = Pair<PermutationRow>;

const permuted = ({ family, label }: PermutationRow): DrillTarget => ({ of: [family, "direct", "permuted"], label });

const fromOwn = (row: PermutationRow): DrillTarget => ({ ...permuted(row), against: [row.family, "direct", "source"] });

const scoreCell = ([a, b]: Rows): TableCell => pairCell([a.f1, b.f1], { drill: permuted(a) });

const changeCell = ([a, b]: Rows): TableCell =>
  pairCell([a.change, b.change], {
    format: signed,
    stars: [a.starred, b.starred],
    bold: a.smallest,
    drill: fromOwn(a),
  });

const refinedCell = ([a, b]: Rows): TableCell =>
  pairCell([a.change_from_refined, b.change_from_refined], {
    format: signed,
    stars: [a.starred_from_refined, b.starred_from_refined],
    bold: a.smallest_from_refined,
    drill: { ...permuted(a), against: [a.family, "refined", "target"] },
  });

/** By their headings. They are repeated for each family. */
type Columns = Record<string, (rows: Rows) => TableCell>;

function ourTable(title: string, { rows, pools }: PermutationFindings, columns: Columns): Table {
  const families = distinct(rows.map(({ family }) => family));
  const names = Object.keys(columns);
  const sizes = new Map(pools.map(({ label, strings }) => [label, strings ? thousands(strings) : "empty"]));
  const head = [
    ["", ...families.map((family) => spanning(MODEL_FAMILIES[family], names.length)), ""],
    [heading("Label"), ...families.flatMap(() => names), "Pool"],
  ];
  return labelTable(title, head, [...pools, ...rows], (label) => [
    ...families.flatMap((family) => {
      const [a, b] = rows.filter((row) => row.label === label && row.family === family);
      return Object.values(columns).map((cellOf) => (a ? cellOf([a, b]) : "–"));
    }),
    sizes.get(label) ?? "",
  ]);
}

function publishedTable(): Table {
  const published = true;
  const models = distinct(PUBLISHED_PERMUTATION.map(({ model }) => model));
  const head = [
    ["", ...models.map((model) => spanning(model, 2, published))],
    [heading("Label"), ...models.flatMap(() => ["F1", "Change"].map((text) => ({ text, published })))],
  ];
  const cells = (label: string): TableCell[] =>
    PUBLISHED_PERMUTATION.filter((row) => row.label === label).flatMap(({ f1, change, starred }) => [
      pairCell(f1, { published }),
      pairCell(change, { published, format: signed, stars: starred }),
    ]);
  return { ...labelTable("Published", head, PUBLISHED_PERMUTATION, cells), published };
}

function changesFigure(rows: PermutationRow[]): Figure {
  const ours = rows.filter(isStrictMicro).map((row) => ({
    name: MODEL_FAMILIES[row.family],
    dots: [{ value: row.change, low: row.change_low, high: row.change_high, drill: fromOwn(row) }],
  }));
  const theirs = PUBLISHED_PERMUTATION.filter(({ label }) => label === MICRO).map(({ model, change: [value] }) => ({
    name: papersModel(model).name,
    group: `${PAPERS_OWN}, counted from the refined model's F1`,
    published: true,
    dots: [{ value }],
  }));
  const title = "Change in strict F1 when the entities are swapped";
  return figure(
    "",
    dotPlot({
      title,
      rows: [...ours, ...theirs],
      marks: [SET_MARKS.permuted],
      reference: 0,
      format: (value) => signed(value, 2),
    }),
  );
}

export function permutationView(findings: PermutationFindings, context: Context): View {
  const { source, target } = sitePhrases(context);
  const printed = permutationChanges();
  const agreeing = printed.filter(({ agrees }) => agrees).length;
  const lines: [string, Columns][] = [
    ["Strict (lenient) F1 on the swapped test set", { F1: scoreCell, "From own test set": changeCell }],
    [`The change from the refined model at ${target}`, { Change: refinedCell }],
  ];
  const ours = (findings.rows.length ? lines : []).map(([title, columns]) => [
    ourTable(`${title}${dataMark(context)}`, findings, columns),
  ]);
  return {
    opening: findings.rows.length ? [[changesFigure(findings.rows)]] : undefined,
    lines: context.synthetic ? [...ours, [publishedTable()]] : ours,
    folded: papersTable(context.synthetic, [[publishedTable()]]),
    remarks: [
      CAUTION,
      `Each entity in the test set of ${source} is replaced by a draw from its label's pool: the strings of ${target} that ` +
        `are no entity anywhere at ${source}. The swap pays no heed to sense or grammar, which makes it a harsh test. ` +
        "Bold is the smallest strict change, and stars are as in Table 2.",
      `The paper's text measures the change from the model's own test set, but ${agreeing} of its ${printed.length} printed changes equal the ` +
        "swapped F1 less the refined model's F1 at Mayo. Both are shown for our models.",
    ],
  };
}
