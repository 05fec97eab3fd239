import * as Plot from "@observablehq/plot";
import { distinct, groupBy } from "../../core/collections.ts";
import { decimal, thousands } from "../../core/wording.ts";
import type { DrillTarget } from "../../studies/drill/subject.ts";
import type { BudgetFindings } from "../../studies/portability/budget.ts";
import { STRATEGIES, VARIANTS } from "../../studies/portability/models.ts";
import { HALF, MARKS } from "../dots.ts";
import { endsOf } from "../dots-layout.ts";
import { signedCell } from "../estimates.ts";
import { CENTRED_LABEL, fitted, plotPanel, SERIES, spreadApart, textWidth, WIDE } from "../plot.ts";
import { ranked } from "../reading.ts";
import {
  type CellRow,
  type Context,
  figure,
  heading,
  type Panel,
  type Table,
  type TableCell,
  table,
  type View,
} from "../view.ts";
import { band, FRAME, NOT_IN_PAPER, titled, X_AXIS, Y_AXIS } from "./curves.ts";
import { ourModel, sitePhrases } from "./names.ts";

const [NAME_HEIGHT, KEY_WIDTH] = [14, 58];

function budgetTarget({ model, strategy, documents }: BudgetFindings["rows"][number]): DrillTarget {
  return { of: [model, strategy, documents] };
}

function budgetPanel(rows: BudgetFindings["rows"], yDomain: number[], target: string, width: number): Panel {
  const [direct, ...curves] = STRATEGIES.map((name) => rows.filter(({ strategy }) => strategy === name));
  const sizes = distinct(curves.flat().map(({ documents }) => documents));
  const largest = Math.max(...sizes);
  const domain = [Math.min(...sizes, largest / 2), largest];
  const doubling = (width - FRAME.marginLeft - KEY_WIDTH - 2 * X_AXIS.inset) / Math.log2(largest / domain[0]);
  const ticks = [largest];
  for (const size of sizes.toReversed()) {
    if (doubling * Math.log2(ticks[0] / size) > textWidth(thousands(ticks[0])) + 4) ticks.unshift(size);
  }
  const ends = ranked(
    [direct, ...curves].flatMap((curve) => curve.at(-1) ?? []),
    ({ f1 }) => f1,
  ).reverse();
  const step = ((yDomain[1] - yDomain[0]) * NAME_HEIGHT) / (FRAME.height - FRAME.marginTop - FRAME.marginBottom - 12);
  const heights = spreadApart(
    ends.map(({ value }) => value),
    step,
    yDomain[1],
  );
  const keys = ends.map(({ strategy }, i) => {
    const series = STRATEGIES.indexOf(strategy);
    const at = { y: heights[i], frameAnchor: "right" } as const;
    return [
      Plot.dot([0], { ...at, dx: 8, r: 3.2, symbol: MARKS[series].symbol, fill: SERIES[series] }),
      Plot.text([strategy], { ...at, dx: 15, textAnchor: "start" }),
    ];
  });
  const { name, detail } = ourModel(rows[0].model);
  const title = `Strict F1: ${name}, ${detail}`;
  const said = rows.map(({ strategy, documents, f1 }) => `${strategy} with ${documents}: ${decimal(f1, 2)}`);
  return plotPanel(`${title}, by documents labelled. ${said.join("; ")}`, {
    ...FRAME,
    width,
    marginRight: KEY_WIDTH,
    x: { ...X_AXIS, type: "log", domain, label: `Documents labelled at ${target}` },
    y: { ...Y_AXIS, domain: yDomain },
    marks: [
      titled(title),
      Plot.axisX(ticks, { text: thousands, tickSize: 3, ...CENTRED_LABEL }),
      Plot.ruleY(direct, { y: "f1", stroke: SERIES[0], strokeDasharray: "4 3" }),
      ...curves.flatMap((curve, i) => band(curve, "documents", "f1", i + 1, budgetTarget)),
      ...keys,
    ],
  });
}

function budgetTable(rows: BudgetFindings["rows"], leads: BudgetFindings["leads"]): Table {
  const { model } = rows[0];
  const line = (documents: number): CellRow => {
    const f1 = (...strategies: string[]): TableCell => {
      const row = rows.find((each) => each.documents === documents && strategies.includes(each.strategy));
      return { text: row ? decimal(row.f1) : "–", drill: row && budgetTarget(row) };
    };
    const lead = leads.find((each) => each.model === model && each.documents === documents);
    const target = { of: [model, "refined", documents], against: [model, "local", documents] };
    const name = heading(documents ? thousands(documents) : "0 (direct)");
    return [name, lead ? signedCell(lead, target) : "–", f1("refined", "direct"), f1("local")];
  };
  const head = [heading("Documents"), "Refined − local", "Refined", "Local"];
  return table(VARIANTS[model].name, [head], distinct(rows.map(({ documents }) => documents)).map(line));
}

export function budgetView(findings: BudgetFindings, context: Context): View {
  const { target } = sitePhrases(context);
  const curves = [...groupBy(findings.rows, ({ model }) => model)].filter(([, rows]) =>
    rows.some(({ documents }) => documents),
  );
  const ends = endsOf([{ dots: findings.rows.map((row) => ({ ...row, value: row.f1 })) }]);
  const top = Math.max(0.1, ...ends);
  const domain = [Math.min(top - 0.1, ...ends), top];
  const figures = curves.map(([, rows]) =>
    figure(
      "",
      fitted((width) => budgetPanel(rows, domain, target, width), curves.length > 1 ? HALF : WIDE),
    ),
  );
  return {
    opening: figures.length ? [figures] : undefined,
    lines: curves.map(([, rows], i) => [figures[i], budgetTable(rows, findings.leads)]),
    remarks: [
      "A budget includes its development (tuning) documents, about one in seven, so the largest is the whole training " +
        `set and a share more. The horizontal scale is logarithmic. Bands and brackets are 95% intervals. ${NOT_IN_PAPER}`,
    ],
  };
}
