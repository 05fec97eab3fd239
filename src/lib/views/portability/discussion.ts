import * as Plot from "@observablehq/plot";
import { groupBy } from "../../core/collections.ts";
import { decimal, signed } from "../../core/wording.ts";
import type { DrillTarget } from "../../studies/drill/subject.ts";
import type { DiscussionFindings, DropRow } from "../../studies/portability/discussion.ts";
import { ARCHITECTURES, MODEL_FAMILIES, type ModelFamily } from "../../studies/portability/models.ts";
import { PUBLISHED_DISCUSSION as PUBLISHED } from "../../studies/portability/published.ts";
import { signedCell } from "../estimates.ts";
import { CENTRED_LABEL, hooked, MUTED, plotPanel, SERIES, shortened, spreadApart, textWidth } from "../plot.ts";
import { type CellRow, figure, heading, type Panel, type Table, type TableCell, table, type View } from "../view.ts";
import { SYMBOLS } from "./dots.ts";
import { type Context, labelName, siteNames } from "./names.ts";

function line(name: string, ours: TableCell, published = "not available"): CellRow {
  return [heading(name), ours, { text: published, published: true }];
}

const section = (title: string, lines: CellRow[]): CellRow[] => [[heading(title, { bold: true }), "", ""], ...lines];

function dropTarget(family: ModelFamily, label?: string): DrillTarget {
  return { of: [family, "direct", "target"], against: [family, "direct", "source"], label };
}

function figuresTable({ rows, density, found, correlations }: DiscussionFindings, context: Context): Table {
  const densities = density.map(({ site, entities_per_100_tokens: ours }) =>
    line(
      siteNames(context)[site],
      { text: decimal(ours, 1), drill: { of: [site] } },
      decimal(PUBLISHED.density[site], 1),
    ),
  );
  const gains = rows.map(({ model, ...gain }) => {
    const ours = signedCell(gain, { of: [model, "refined"], against: [model, "direct"] });
    return line(ARCHITECTURES[model], ours, model in PUBLISHED.gains ? signed(PUBLISHED.gains[model]) : undefined);
  });
  const mentions = found.map(({ family, strategy, per, correct, gold }) => {
    const drill = { of: [family, strategy, "target"] };
    const ours = { text: decimal(correct, 1), aside: `of ${decimal(gold, 1)}`, drill };
    const published = per === "patient" ? PUBLISHED.found[`${family} ${strategy}`]?.toFixed(1) : undefined;
    return line(`${MODEL_FAMILIES[family]}, ${strategy}`, ours, published);
  });
  const pearsons = correlations.map(({ family, ...r }) =>
    line(MODEL_FAMILIES[family], signedCell(r, dropTarget(family)), signed(PUBLISHED.correlations[family])),
  );
  return table(
    "",
    [line("", { text: context.synthetic ? "Synthetic" : "Here" }, "Published")],
    section("Entities per 100 tokens", densities),
    section("Gain from refinement", gains),
    section(`Correct mentions per ${found[0].per}`, mentions),
    section("Correlation of similarity and drop", pearsons),
  );
}

const [WIDTH, HEIGHT, NAME_HEIGHT] = [328, 280, 14];
const MOST_NAMED = 14;

/** The names stand in a column at the right, in the order of their points, so that they cannot collide. */
function scatter(family: ModelFamily, points: DropRow[], series: number, all: DropRow[]): Panel {
  const name = MODEL_FAMILIES[family];
  const drops = all.map(({ drop }) => drop);
  const [bottom, top] = [Math.min(0, ...drops), Math.max(0.01, ...drops)];
  const sorted = (points.length > MOST_NAMED ? [] : points).toSorted((a, b) => a.drop - b.drop);
  const step = ((top - bottom) * NAME_HEIGHT) / (HEIGHT - 84);
  const heights = spreadApart(
    sorted.map(({ drop }) => drop),
    step,
    top,
  );
  const named = sorted.map((point, i) => ({ ...point, text: shortened(labelName(point.label), 18), at: heights[i] }));
  const left = Math.min(0.9, ...all.map(({ similarity }) => similarity - 0.02));
  const edge = 1 + (1 - left) / 20;
  const said = points.map(
    ({ label, similarity, drop }) => `${labelName(label)} ${decimal(similarity, 2)}, ${decimal(drop, 2)}`,
  );
  const [x, y] = ["similarity", "drop"];
  const hooks = hooked(points, ({ label }) => dropTarget(family, label));
  return plotPanel(`${name}, similarity and drop in F1 of each label: ${said.join("; ")}`, {
    width: WIDTH,
    height: HEIGHT,
    marginTop: 28,
    marginBottom: 40,
    marginLeft: 44,
    marginRight: Math.max(10, ...named.map(({ text }) => textWidth(text) + 6)),
    x: { domain: [left, edge], ticks: 4, tickSize: 3, label: "Similarity of the label", ...CENTRED_LABEL },
    y: { domain: [bottom, top], inset: 8, ticks: 5, grid: true, tickSize: 0, label: null },
    marks: [
      Plot.text([`${name}: drop in strict F1`], { frameAnchor: "top-left", dx: -40, dy: -24, fontWeight: 600 }),
      Plot.link(named, { x1: x, y1: y, x2: edge, y2: "at", stroke: MUTED, strokeOpacity: 0.8, strokeDasharray: "1 3" }),
      Plot.dot(points, { x, y, r: 4, symbol: SYMBOLS[series], fill: SERIES[series], ...hooks }),
      Plot.text(named, { x: edge, y: "at", text: "text", textAnchor: "start", dx: 3 }),
    ],
  });
}

export function discussionView(findings: DiscussionFindings, context: Context): View {
  const { drops } = findings;
  const families = [...groupBy(drops, ({ family }) => family)];
  const figures = families.map(([family, own], i) => figure("", scatter(family, own, i, drops)));
  return {
    lines: findings.rows.length
      ? [[figuresTable(findings, context)], ...(drops.length > families.length ? [figures] : [])]
      : [],
    remarks: [
      "The gain is in strict micro F1 at the target, as a mean over both sources of vectors or both added vocabularies, with its 95% interval. The drop " +
        "is a direct model's F1 at the source less its F1 at the target, and Pearson's r has its Fisher interval.",
      "The published densities are UMN's and Mayo's. The published correlations cannot be checked, as the paper does not " +
        "print its scores at UMN.",
    ],
  };
}
