import { counted, decimal, percent, signed } from "../../core/wording.ts";
import type { DropFindings, DropPredictor, MoveRow } from "../../studies/transfer/drop.ts";
import { HALF } from "../dots.ts";
import { signedCell } from "../estimates.ts";
import { clipped, fitted } from "../plot.ts";
import { paragraph, ranked } from "../reading.ts";
import { scatterPlot } from "../scatter.ts";
import { type Context, figure, heading, type Panel, spanning, type Table, table, type View } from "../view.ts";
import { byModel, moveTarget, type SiteName, siteNamesIn } from "./names.ts";

const AXES: Record<DropPredictor, string> = {
  similarity: "Likeness of words",
  unseen: "Share of new entities",
};

function scatter(rows: MoveRow[], predictor: DropPredictor, yDomain: number[], siteName: SiteName): Panel {
  const moveName = ({ source, target }: MoveRow): string =>
    [source, target].map((site) => clipped(siteName(site), 68)).join(" → ");
  const points = rows.flatMap((row) => {
    const [x, y] = [row[predictor], row.drop];
    if (x === null || y === null) return [];
    return { name: moveName(row), x, y, low: row.drop_low, high: row.drop_high, drill: moveTarget(row, row.target) };
  });
  const xs = points.map(({ x }) => x);
  const xDomain = [Math.max(0, Math.min(1, ...xs) - 0.05), Math.max(0, ...xs) + 0.05];
  const axis = AXES[predictor];
  const title = `Drop in F1, by ${axis.toLowerCase()}`;
  return fitted((width) => scatterPlot({ title, axis, points, xDomain, yDomain, width }), HALF);
}

function movesTable(name: string, rows: MoveRow[], siteName: SiteName): Table {
  const body = rows.map((row) => [
    heading(siteName(row.source)),
    heading(siteName(row.target)),
    signedCell({ value: row.drop, low: row.drop_low, high: row.drop_high }, moveTarget(row, row.target)),
    ...[decimal(row.similarity), percent(row.unseen, 0), decimal(row.recall_seen), decimal(row.recall_unseen)],
  ]);
  const head = [
    [spanning("", 5), spanning("Recall", 2)],
    [heading("From"), heading("To"), "Drop [95% interval]", "Similarity", "Unseen", "Seen", "Unseen"],
  ];
  return table(name, head, body);
}

export function dropView({ rows }: DropFindings, context: Context): View {
  const siteName = siteNamesIn(context);
  if (!rows.length) return { lines: [], remarks: [] };
  const ends = rows.flatMap(({ drop, drop_low, drop_high }) => [drop ?? 0, drop_low ?? 0, drop_high ?? 0]);
  const domain = [Math.min(0, ...ends), Math.max(0.01, ...ends)];
  const models = byModel(rows);
  const drawn = models.map(([name, own]) => [
    figure(
      models.length > 1 ? name : "",
      scatter(own, "similarity", domain, siteName),
      scatter(own, "unseen", domain, siteName),
    ),
  ]);
  return {
    opening: drawn,
    lines: [...drawn, ...models.map((each) => [movesTable(...each, siteName)])],
    remarks: [
      "Each point is a move from one site to another. Its drop is the F1 of the target's own model less that of the " +
        "source's, on the same test set, with a paired 95% interval. Similarity is the cosine of the two sites' mean TF-IDF " +
        "vectors. An entity is unseen if its string is no entity of the source's training set.",
      "Moves that share a site are not independent, so the correlations have no interval, and with few sites they are a hint at most.",
    ],
  };
}

export function dropReading({ rows, correlations }: DropFindings): string {
  const sentences = byModel(rows).map(([name, own]) => {
    const drops = ranked(own, ({ drop }) => drop);
    const { similarity = null, unseen = null } = correlations.find(({ model }) => model === own[0].model) ?? {};
    return paragraph(
      drops.length &&
        `When a site borrows another's ${name} in place of its own, the drop in F1 is between ${decimal(drops.at(-1)?.value, 2)} and ${decimal(drops[0].value, 2)}.`,
      similarity !== null &&
        unseen !== null &&
        `Over ${counted(own.length, "move")}, the drop's correlation is ${signed(similarity, 2)} with similarity, and ${signed(unseen, 2)} with the share of unseen entities.`,
    );
  });
  return paragraph(...sentences);
}
