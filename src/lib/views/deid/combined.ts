import { distinct } from "../../core/collections.ts";
import { decimal, percent } from "../../core/wording.ts";
import { METRICS, type Metric } from "../../scoring/counts.ts";
import type { CombinedFindings } from "../../studies/deid/combined.ts";
import { PUBLISHED_COMBINED } from "../../studies/deid/published.ts";
import { MICRO } from "../../studies/rows.ts";
import { f1Cell, signedCell } from "../estimates.ts";
import { heading, type Table, type TableCell, type View } from "../view.ts";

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
  const cells = (type: string, label: string): TableCell[] =>
    sources.flatMap(({ scores, published }) =>
      MODELS.flatMap((model) => {
        const score = scores.find((each) => each.type === type && each.label === label && each.model === model);
        const drill = score && !published ? { of: [type, model], label } : undefined;
        return METRICS.map((metric) => ({
          text: score ? decimal(score[metric], published ? 2 : 3) : "–",
          published,
          drill,
        }));
      }),
    );
  const labels = distinct(first.map(({ label }) => label));
  return {
    kind: "table",
    title,
    head: [
      [
        { text: "" },
        { text: "" },
        ...sources.flatMap(({ name, published }) =>
          MODELS.map((model) => ({ text: `${model}, ${name}`, span: 3, published })),
        ),
      ],
      [
        heading("Type"),
        heading("Label"),
        ...sources.flatMap(({ published }) =>
          MODELS.flatMap(() => ["P", "R", "F1"].map((text) => ({ text, published }))),
        ),
      ],
    ],
    sections: distinct(first.map(({ type }) => type)).map((type) =>
      labels.map((label, i) => [heading(i ? "" : type), heading(label), ...cells(type, label)]),
    ),
  };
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
  return {
    kind: "table",
    title: "All labels together",
    head: [
      [
        { text: "" },
        { text: "Micro F1 [95% interval]", span: 3 },
        { text: "Token recall", span: 2 },
        { text: "Reports with a miss", span: 2 },
      ],
      [heading("Type"), ...[...MODELS, "M4 − M10", ...MODELS, ...MODELS].map((text) => ({ text }))],
    ],
    sections: [body],
  };
}

export function combinedView(findings: CombinedFindings, synthetic: boolean): View {
  const ours = {
    name: synthetic ? "synthetic" : "your data",
    scores: findings.rows.filter(({ label }) => label !== MICRO),
  };
  const theirs = { name: "published", scores: PUBLISHED_COMBINED, published: true };
  return {
    lines: findings.rows.length
      ? [[summaryTable(findings)], [labelTable("By label", synthetic ? [ours, theirs] : [ours])]]
      : [],
    folded: synthetic
      ? undefined
      : { title: "The paper's table", lines: [[{ ...labelTable("Published", [theirs]), published: true }]] },
    remarks: [
      "M4 has the paper's best four families (NG, PS, WE, WS) and M10 all ten; ALL is one model for every report. Token " +
        "recall is the share of identifying tokens that were found under any label, and a report has a miss if one was not.",
    ],
  };
}
