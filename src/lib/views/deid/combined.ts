import { distinct } from "../../core/collections.ts";
import { decimal, percent } from "../../core/wording.ts";
import { METRICS, type Metric } from "../../scoring/counts.ts";
import type { CombinedFindings } from "../../studies/deid/combined.ts";
import { PUBLISHED_COMBINED } from "../../studies/deid/published.ts";
import { MICRO } from "../../studies/rows.ts";
import { f1Cell, signedCell } from "../estimates.ts";
import {
  type Figure,
  figure,
  heading,
  papersTable,
  spanning,
  type Table,
  type TableCell,
  table,
  type View,
} from "../view.ts";
import { barChart } from "./bars.ts";
import { combinedFigures, MODEL_NAMES, PUBLISHED_MEANS } from "./combined-dots.ts";
import { MEAN_OF_PUBLISHED, THE_FOUR, typeName } from "./names.ts";

const MODELS = ["M10", "M4"];

type Score = { type: string; model: string; label: string } & Record<Metric, number | null>;

interface Source {
  name: string;
  scores: Score[];
  published?: boolean;
}

/** Precision, recall and F1 of both models from each source, with a row for each type and label of the first. */
function labelTable(title: string, sources: Source[]): Table {
  const first = sources[0].scores;
  const columns = sources.flatMap((source) => MODELS.map((model) => ({ ...source, model })));
  const cells = (type: string, label: string): TableCell[] =>
    columns.flatMap(({ scores, published, model }) => {
      const score = scores.find((each) => each.type === type && each.label === label && each.model === model);
      const drill = score && !published ? { of: [type, model], label } : undefined;
      const digits = published ? 2 : 3;
      return METRICS.map((metric) => ({ text: score ? decimal(score[metric], digits) : "–", published, drill }));
    });
  const labels = distinct(first.map(({ label }) => label));
  const metrics = columns.flatMap(({ published }) => ["P", "R", "F1"].map((text) => ({ text, published })));
  const head = [
    ["", "", ...columns.map(({ name, published, model }) => spanning(`${model}, ${name}`, 3, published))],
    [heading("Type"), heading("Label"), ...metrics],
  ];
  const sections = distinct(first.map(({ type }) => type)).map((type) =>
    labels.map((label, i) => [heading(i ? "" : type), heading(label), ...cells(type, label)]),
  );
  return table(title, head, ...sections);
}

function summaryTable({ rows, differences, leaks }: CombinedFindings): Table {
  const body = differences.map(({ type, ...difference }) => {
    const micro = rows.filter((row) => row.type === type && row.label === MICRO);
    const leaking = leaks.filter((row) => row.type === type);
    return [
      heading(type),
      ...micro.map((row) => f1Cell(row, { of: [type, row.model] })),
      signedCell(difference, { of: [type, "M4"], against: [type, "M10"] }),
      ...leaking.map((row) => ({ text: percent(row.token_recall), drill: { of: [type, row.model], leaks: true } })),
      ...leaking.map((row) => ({ text: percent(row.leaking_share), drill: { of: [type, row.model], leaks: true } })),
    ];
  });
  const head = [
    ["", spanning("Micro F1 [95% interval]", 3), spanning("Token recall", 2), spanning("Reports with a miss", 2)],
    [heading("Type"), ...MODELS, "M4 − M10", ...MODELS, ...MODELS],
  ];
  return table("All labels together", head, body);
}

function leakFigures({ leaks }: CombinedFindings): Figure[][] {
  const type = leaks.at(-1)?.type;
  if (type === undefined) return [];
  const bars = leaks
    .filter((row) => row.type === type)
    .map(({ model, leaking_share }) => ({
      name: MODEL_NAMES[model],
      text: percent(leaking_share),
      value: leaking_share ?? 0,
      isMarked: model === "M4",
      drill: { of: [type, model], leaks: true },
    }));
  return [[figure("", barChart({ title: `${typeName(type)}: the share with something missed`, bars, most: 1 }))]];
}

export function combinedView(findings: CombinedFindings, synthetic: boolean): View {
  const scores = findings.rows.filter(({ label }) => label !== MICRO);
  const ours = { name: synthetic ? "synthetic" : "here", scores };
  const theirs = { name: "published", scores: PUBLISHED_COMBINED, published: true };
  return {
    opening: findings.rows.length ? [combinedFigures(findings, synthetic), ...leakFigures(findings)] : undefined,
    lines: findings.rows.length
      ? [[summaryTable(findings)], [labelTable("By label", synthetic ? [ours, theirs] : [ours])]]
      : [],
    folded: papersTable(synthetic, [[{ ...labelTable("Published", [theirs]), published: true }]]),
    totals: PUBLISHED_MEANS.map((row) => ({ ...row, source: MEAN_OF_PUBLISHED })),
    remarks: [
      THE_FOUR,
      "M10 has all ten families, and ALL is one model for every report. Token " +
        "recall is the share of identifying tokens that were found under any label, and a report has a miss if one was not.",
    ],
  };
}
