import { groupBy } from "../../core/collections.ts";
import { counted, decimal, signed } from "../../core/wording.ts";
import type { DrillTarget } from "../../studies/drill/subject.ts";
import type { DiscussionFindings, DropRow } from "../../studies/portability/discussion.ts";
import { ARCHITECTURES, MODEL_FAMILIES, type ModelFamily } from "../../studies/portability/models.ts";
import { PUBLISHED_DISCUSSION as PUBLISHED } from "../../studies/portability/published.ts";
import { dotPlot, HALF } from "../dots.ts";
import { signedCell } from "../estimates.ts";
import { scatterPlot } from "../scatter.ts";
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
import { PLAIN } from "./marks.ts";
import { labelName, PAPERS_OWN, siteNames, sitePhrases } from "./names.ts";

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

function scatter(family: ModelFamily, points: DropRow[], all: DropRow[]): Panel {
  const drops = all.map(({ drop }) => drop);
  const left = Math.min(0.9, ...all.map(({ similarity }) => similarity - 0.02));
  return scatterPlot({
    title: `${MODEL_FAMILIES[family]}: drop in strict F1`,
    axis: "Similarity of the label",
    points: points.map(({ label, similarity, drop }) => ({
      name: labelName(label),
      x: similarity,
      y: drop,
      drill: dropTarget(family, label),
    })),
    xDomain: [left, 1 + (1 - left) / 20],
    yDomain: [Math.min(0, ...drops), Math.max(0.01, ...drops)],
    mark: PLAIN,
  });
}

function foundPanel({ found }: DiscussionFindings, context: Context): Panel {
  const [{ per, gold }] = found;
  const rows = [...groupBy(found, ({ family }) => family)].map(([family, own]) => ({
    name: MODEL_FAMILIES[family],
    dots: own.map(({ strategy, correct }) => ({
      series: strategy,
      value: correct,
      drill: { of: [family, strategy, "target"] },
    })),
  }));
  const title = `Entities found per ${per} at ${sitePhrases(context).target}, of ${decimal(gold, 1)}`;
  return dotPlot({ title, rows, reference: gold ?? undefined, format: (value) => decimal(value, 1) }, HALF);
}

function correlationPanel({ correlations }: DiscussionFindings): Panel {
  const ours = correlations.map(({ family, ...r }) => ({
    name: MODEL_FAMILIES[family],
    dots: [{ ...r, drill: dropTarget(family) }],
  }));
  const theirs = Object.entries(PUBLISHED.correlations).map(([family, value]) => ({
    name: MODEL_FAMILIES[family as ModelFamily],
    group: PAPERS_OWN,
    published: true,
    dots: [{ value }],
  }));
  const scale = {
    marks: [PLAIN],
    reference: 0,
    isJoined: false,
    also: [-1, 1],
    format: (value: number) => signed(value, 2),
  };
  const isKnown = correlations.some(({ value }) => value !== null);
  const [{ labels }] = correlations;
  const absent = labels < 3 ? `only ${counted(labels, "label")}, so there is no trend to show` : "no trend to show";
  const title = "Correlation of a label's similarity with its drop in F1";
  return dotPlot(
    { title, rows: [...(isKnown ? ours : [{ name: "Here", dots: [] }]), ...theirs], ...scale, absent },
    HALF,
  );
}

export function discussionView(findings: DiscussionFindings, context: Context): View {
  const { drops } = findings;
  const families = [...groupBy(drops, ({ family }) => family)];
  const figures = families.map(([family, own]) => figure("", scatter(family, own, drops)));
  return {
    opening: findings.rows.length
      ? [[figure("", foundPanel(findings, context)), figure("", correlationPanel(findings))]]
      : undefined,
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
