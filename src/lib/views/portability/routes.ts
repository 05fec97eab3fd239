// The picture of Figure 1: which documents each strategy trains on and is tested on.
import * as Plot from "@observablehq/plot";
import { capitalised, thousands } from "../../core/wording.ts";
import { STRATEGIES } from "../../studies/portability/models.ts";
import type { PipelineQuantity } from "../../studies/portability/pipeline.ts";
import { MARKS } from "../dots.ts";
import { fitted, MUTED, NARROW, plotPanel, RULE, SERIES } from "../plot.ts";
import type { Context, Panel } from "../view.ts";
import { siteNames } from "./names.ts";

const [NAMES, HEAD, ROW, BOX] = [68, 56, 36, 26];

/** For each strategy, its words under each of the three sets that it uses. */
const STEPS = [
  ["train", "", "test"],
  ["train", "train more", "test"],
  ["", "train", "test"],
];

export function routesPanel(n: Record<PipelineQuantity, number>, context: Context): Panel {
  const { source, target } = siteNames(context);
  const sets = [
    [source, "training set", n.source_train],
    [target, "training set", n.target_train],
    [target, "test set", n.target_test],
  ] as const;
  const said = STEPS.map((steps, i) => {
    const parts = steps.flatMap((text, j) => (text ? `${text} on ${thousands(sets[j][2])} (${sets[j][0]})` : []));
    return `${STRATEGIES[i]}: ${parts.join(", ")}`;
  });
  return fitted((width) => {
    const gap = width > NARROW ? 56 : 18;
    const size = (width - NAMES - 1 - 2 * gap) / sets.length;
    const left = (column: number): number => NAMES + column * (size + gap);
    const rows = STEPS.map((steps, i) => {
      const y = HEAD + ROW * (i + 0.5);
      const boxes = steps.flatMap((text, j) =>
        text ? { text, x1: left(j), x2: left(j) + size, x: left(j) + size / 2 } : [],
      );
      const arrows = boxes.slice(1).map(({ x1 }, j) => ({ x1: boxes[j].x2 + 3, x2: x1 - 3 }));
      const frame = { x1: "x1", x2: "x2", y1: y - BOX / 2, y2: y + BOX / 2, r: 3, fill: SERIES[i], stroke: SERIES[i] };
      return [
        Plot.dot([[5, y]], { r: 4, symbol: MARKS[i].symbol, fill: SERIES[i] }),
        Plot.text([[14, y]], { text: [capitalised(STRATEGIES[i])], textAnchor: "start", fontWeight: 600 }),
        Plot.rect(boxes, { ...frame, fillOpacity: (box) => (box === boxes.at(-1) ? 0 : 0.2) }),
        Plot.text(boxes, { x: "x", y, text: "text" }),
        Plot.arrow(arrows, { x1: "x1", x2: "x2", y1: y, y2: y, stroke: MUTED, strokeWidth: 1.2, headLength: 9 }),
      ];
    });
    const middle = (_: unknown, j: number): number => left(j) + size / 2;
    const unit = width > NARROW ? " documents" : "";
    return plotPanel(`The documents that each model uses. ${said.join("; ")}`, {
      width,
      height: HEAD + ROW * STEPS.length,
      margin: 0,
      x: { type: "identity", axis: null },
      y: { type: "identity", axis: null },
      opacity: { type: "identity" },
      marks: [
        Plot.text([source, target], { x: [left(0) + size / 2, left(2) - gap / 2], y: 8, fontWeight: 600 }),
        Plot.ruleY([0, 1], { x1: left, x2: [left(0) + size, left(2) + size], y: 19, stroke: RULE }),
        Plot.text(sets, {
          x: middle,
          y: 36,
          text: ([, part, count]) => `${part}\n${thousands(count)}${unit}`,
          lineHeight: 1.2,
          fill: MUTED,
        }),
        ...rows,
      ],
    });
  });
}
