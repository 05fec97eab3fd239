import * as Plot from "@observablehq/plot";
import { distinct, groupBy } from "../../core/collections.ts";
import { decimal, thousands } from "../../core/wording.ts";
import type { DrillTarget } from "../../studies/drill/subject.ts";
import type { BudgetFindings } from "../../studies/portability/budget.ts";
import type { DivergenceFindings } from "../../studies/portability/divergence.ts";
import { ROLES, VARIANTS } from "../../studies/portability/models.ts";
import { signedCell } from "../estimates.ts";
import { CENTRED_LABEL, hooked, MUTED, plotPanel, SERIES } from "../plot.ts";
import { type CellRow, figure, heading, type Panel, type Table, type TableCell, table, type View } from "../view.ts";
import { SYMBOLS } from "./dots.ts";
import { type Context, siteNames, sitePhrases } from "./names.ts";

const FRAME = { width: 328, height: 280, marginTop: 26, marginBottom: 42, marginLeft: 42, marginRight: 12 };
const X_AXIS = { tickSize: 3, ...CENTRED_LABEL, inset: 10 };
const Y_AXIS = { ticks: 5, grid: true, tickSize: 0, labelArrow: "none", nice: true } as const;
const NOT_IN_PAPER = "The paper has no such exhibit.";

function band<T extends { low: number | null }>(
  points: T[],
  x: string,
  y: string,
  series: number,
  targetOf: (point: T) => DrillTarget,
): Plot.Markish[] {
  const colour = SERIES[series];
  const bounded = points.filter(({ low }) => low !== null);
  return [
    Plot.areaY(bounded, { x, y1: "low", y2: "high", fill: colour, fillOpacity: 0.16 }),
    Plot.line(points, { x, y, stroke: colour }),
    Plot.dot(points, { x, y, r: 3.2, symbol: SYMBOLS[series], fill: colour, ...hooked(points, targetOf) }),
  ];
}

function budgetTarget({ model, strategy, documents }: BudgetFindings["rows"][number]): DrillTarget {
  return { of: [model, strategy, documents] };
}

function dropTarget({ divergence }: DivergenceFindings["rows"][number]): DrillTarget {
  return { of: [divergence, "target"], against: [divergence, "source"] };
}

function budgetPanel(rows: BudgetFindings["rows"], target: string): Panel {
  const direct = rows.filter(({ strategy }) => strategy === "direct");
  const curves = ["refined", "local"].map((name) => rows.filter(({ strategy }) => strategy === name));
  const sizes = distinct(curves.flat().map(({ documents }) => documents));
  const largest = Math.max(...sizes);
  const domain = [Math.min(...sizes, largest / 2), largest];
  const ticks = sizes.filter((size) => size === largest || size < (sizes.length > 7 ? 0.55 : 0.8) * largest);
  const said = rows.map(({ strategy, documents, f1 }) => `${strategy} with ${documents}: ${decimal(f1, 2)}`);
  const key = (text: string, line: number, fill: string): Plot.Markish =>
    Plot.text([text], { frameAnchor: "bottom-right", dx: -6, dy: -8 - 16 * line, fill, fontWeight: 600 });
  return plotPanel(`Strict micro F1 by documents annotated. ${said.join("; ")}`, {
    ...FRAME,
    x: { ...X_AXIS, type: "log", domain, label: `Documents annotated at ${target}` },
    y: { ...Y_AXIS, label: "Strict micro F1" },
    marks: [
      Plot.axisX(ticks, { text: thousands, ...CENTRED_LABEL }),
      Plot.ruleY(direct, { y: "f1", stroke: MUTED, strokeDasharray: "4 3" }),
      ...curves.flatMap((curve, i) => band(curve, "documents", "f1", i, budgetTarget)),
      key("● refined", 2, SERIES[0]),
      key("◆ local", 1, SERIES[1]),
      key("- - direct", 0, MUTED),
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
    return [name, f1("refined", "direct"), f1("local"), lead ? signedCell(lead, target) : "–"];
  };
  const head = [heading("Documents"), "Refined", "Local", "Refined − local"];
  return table("", [head], distinct(rows.map(({ documents }) => documents)).map(line));
}

export function budgetView(findings: BudgetFindings, context: Context): View {
  const { target } = sitePhrases(context);
  const curves = [...groupBy(findings.rows, ({ model }) => model)].filter(([, rows]) =>
    rows.some(({ documents }) => documents),
  );
  return {
    lines: curves.map(([model, rows]) => [
      figure(VARIANTS[model].name, budgetPanel(rows, target)),
      budgetTable(rows, findings.leads),
    ]),
    remarks: [
      "A budget includes its development documents, about one in seven, and the largest has the whole training " +
        `set. The horizontal scale is logarithmic. Bands and brackets are 95% intervals. ${NOT_IN_PAPER}`,
    ],
  };
}

export function divergenceView({ rows }: DivergenceFindings, context: Context): View {
  const { source, target } = siteNames(context);
  const said = rows.map(({ divergence, drop }) => `${decimal(drop, 2)} at ${divergence}`);
  const panel = (): Panel =>
    plotPanel(`The drop in strict micro F1 by divergence is ${said.join(", ")}`, {
      ...FRAME,
      x: { ...X_AXIS, domain: [0, 2], ticks: [0, 0.5, 1, 1.5, 2], label: "Divergence of site B" },
      y: { ...Y_AXIS, label: "Drop in strict micro F1" },
      marks: [Plot.ruleY([0], { stroke: MUTED }), ...band(rows, "divergence", "drop", 0, dropTarget)],
    });
  const head = [heading("Divergence"), "Similarity", source, target, "Drop"];
  const body = rows.map((row) => [
    heading(String(row.divergence)),
    decimal(row.text_similarity),
    ...ROLES.map((role) => ({ text: decimal(row[`${role}_f1`]), drill: { of: [row.divergence, role] } })),
    signedCell({ ...row, value: row.drop }, dropTarget(row)),
  ]);
  return {
    lines: rows.length ? [[figure("", panel()), table("", [head], body)]] : [],
    remarks: context.synthetic
      ? [
          "The direct model's strict micro F1 at each site, and the similarity of their whole texts. At 0, site B has the " +
            "habits of site A and its own mix of documents; 1 is calibrated to the paper's Table 1; 2 is far beyond it. " +
            `Bands and brackets are 95% intervals. ${NOT_IN_PAPER}`,
        ]
      : [],
  };
}
