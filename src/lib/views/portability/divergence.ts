import * as Plot from "@observablehq/plot";
import { decimal } from "../../core/wording.ts";
import type { DrillTarget } from "../../studies/drill/subject.ts";
import type { DivergenceFindings } from "../../studies/portability/divergence.ts";
import { ROLES } from "../../studies/portability/models.ts";
import { signedCell } from "../estimates.ts";
import { fitted, MUTED, plotPanel } from "../plot.ts";
import { type Context, figure, heading, type Panel, table, type View } from "../view.ts";
import { band, FRAME, NOT_IN_PAPER, titled, X_AXIS, Y_AXIS } from "./curves.ts";
import { siteNames } from "./names.ts";

function dropTarget({ divergence }: DivergenceFindings["rows"][number]): DrillTarget {
  return { of: [divergence, "target"], against: [divergence, "source"] };
}

export function divergenceView({ rows }: DivergenceFindings, context: Context): View {
  const { source, target } = siteNames(context);
  const said = rows.map(({ divergence, drop }) => `${decimal(drop, 2)} at ${divergence}`);
  const panel = (width: number): Panel =>
    plotPanel(`The drop in strict micro F1 by divergence is ${said.join(", ")}`, {
      ...FRAME,
      width,
      x: { ...X_AXIS, domain: [0, 2], ticks: [0, 0.5, 1, 1.5, 2], label: "How differently site B writes (divergence)" },
      y: Y_AXIS,
      marks: [
        titled("Drop in strict F1 when a direct model moves"),
        Plot.ruleY([0], { stroke: MUTED }),
        ...band(rows, "divergence", "drop", 0, dropTarget),
      ],
    });
  const head = [heading("Divergence"), "Drop", source, target, "Similarity"];
  const body = rows.map((row) => [
    heading(String(row.divergence)),
    signedCell({ ...row, value: row.drop }, dropTarget(row)),
    ...ROLES.map((role) => ({ text: decimal(row[`${role}_f1`]), drill: { of: [row.divergence, role] } })),
    decimal(row.text_similarity),
  ]);
  const curve = rows.length ? figure("", fitted(panel)) : undefined;
  return {
    opening: curve && [[curve]],
    lines: curve ? [[curve, table("", [head], body)]] : [],
    remarks: context.synthetic
      ? [
          "The direct model's strict micro F1 at each site, and the similarity of their whole texts. At 0, site B has the " +
            "habits of site A and its own mix of documents; 1 is calibrated to the paper's Table 1; 2 is far beyond it. " +
            `Bands and brackets are 95% intervals. ${NOT_IN_PAPER}`,
        ]
      : [],
  };
}
