import * as Plot from "@observablehq/plot";
import { counted, decimal, percent, signed } from "../../core/wording.ts";
import type { DropFindings, DropPredictor, MoveRow } from "../../studies/transfer/drop.ts";
import { signedCell } from "../estimates.ts";
import { CENTRED_LABEL, hooked, MUTED, plotPanel, SERIES, shortened, spreadApart, textWidth } from "../plot.ts";
import { paragraph, ranked } from "../reading.ts";
import { figure, heading, type Panel, spanning, type Table, table, type View } from "../view.ts";
import { byModel, moveTarget } from "./names.ts";

const [WIDTH, HEIGHT, NAME_HEIGHT] = [328, 280, 14];
const MOST_NAMED = 12;

const AXES: Record<DropPredictor, string> = {
  similarity: "Similarity of the sites",
  unseen: "Share of entities unseen",
};

const moveName = ({ source, target }: MoveRow): string => `${shortened(source, 12)} → ${shortened(target, 12)}`;

/** The names stand in a column at the right, in the order of their points, so that they cannot collide. */
function scatter(rows: MoveRow[], predictor: DropPredictor, [bottom, top]: number[]): Panel {
  const points = ranked(rows, ({ drop }) => drop)
    .flatMap((row) => (row[predictor] === null ? [] : { ...row, x: row[predictor], y: row.value }))
    .reverse();
  const step = ((top - bottom) * NAME_HEIGHT) / (HEIGHT - 84);
  const heights = spreadApart(
    points.map(({ y }) => y),
    step,
    top,
  );
  const named = points.length > MOST_NAMED ? [] : points.map((each, i) => ({ ...each, at: heights[i] }));
  const xs = points.map(({ x }) => x);
  const [left, right] = [Math.max(0, Math.min(1, ...xs) - 0.05), Math.max(0, ...xs) + 0.05];
  const said = points.map((point) => `${moveName(point)} ${decimal(point.x, 2)}, ${decimal(point.y, 2)}`);
  const hooks = hooked(points, (point) => moveTarget(point, point.target));
  return plotPanel(`${AXES[predictor]} and drop in F1: ${said.join("; ")}`, {
    width: WIDTH,
    height: HEIGHT,
    marginTop: 28,
    marginBottom: 40,
    marginLeft: 44,
    marginRight: Math.max(10, ...named.map((point) => textWidth(moveName(point)) + 6)),
    x: { domain: [left, right], ticks: 3, tickSize: 3, label: AXES[predictor], ...CENTRED_LABEL },
    y: { domain: [bottom, top], inset: 8, ticks: 5, grid: true, tickSize: 0, label: null },
    marks: [
      Plot.text(["Drop in strict F1"], { frameAnchor: "top-left", dx: -40, dy: -24, fontWeight: 600 }),
      Plot.link(named, { x1: "x", y1: "y", x2: right, y2: "at", stroke: MUTED, strokeDasharray: "1 3" }),
      Plot.ruleX(points, { x: "x", y1: "drop_low", y2: "drop_high", stroke: SERIES[0], strokeOpacity: 0.5 }),
      Plot.dot(points, { x: "x", y: "y", r: 4, fill: SERIES[0], ...hooks }),
      Plot.text(named, { x: right, y: "at", text: moveName, textAnchor: "start", dx: 3 }),
    ],
  });
}

function movesTable(name: string, rows: MoveRow[]): Table {
  const body = rows.map((row) => [
    heading(row.source),
    heading(row.target),
    signedCell({ value: row.drop, low: row.drop_low, high: row.drop_high }, moveTarget(row, row.target)),
    ...[decimal(row.similarity), percent(row.unseen, 0), decimal(row.recall_seen), decimal(row.recall_unseen)],
  ]);
  const head = [
    [spanning("", 5), spanning("Recall", 2)],
    [heading("From"), heading("To"), "Drop [95% interval]", "Similarity", "Unseen", "Seen", "Unseen"],
  ];
  return table(name, head, body);
}

export function dropView({ rows }: DropFindings): View {
  if (!rows.length) return { lines: [], remarks: [] };
  const ends = rows.flatMap(({ drop, drop_low, drop_high }) => [drop ?? 0, drop_low ?? 0, drop_high ?? 0]);
  const domain = [Math.min(0, ...ends), Math.max(0.01, ...ends)];
  const models = byModel(rows);
  const drawn = models.map(([name, own]) => [
    figure(models.length > 1 ? name : "", scatter(own, "similarity", domain), scatter(own, "unseen", domain)),
  ]);
  return {
    opening: drawn,
    lines: [...drawn, ...models.map((each) => [movesTable(...each)])],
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
