// Text with its spans, as HTML in which every string is escaped. Its look is in components/styles/spans.css.

import { groupBy } from "../core/collections.ts";
import { listed } from "../core/wording.ts";
import { classifyErrors, type Judgement, type Outcome } from "../scoring/errors.ts";
import { fragmentsOf } from "../text/entities.ts";
import type { Extent, Span } from "../text/spans.ts";
import { escapeXml } from "./escape.ts";

interface TextOptions {
  /** Shows this stretch alone. Spans that run past it are cut, and keep their label. */
  within?: Extent;
  /** Stretches to point out, such as the hits of a search. */
  found?: readonly Extent[];
  /** What is written for a label, if not the label itself. */
  labelName?(label: string): string;
}

interface SpanOptions extends TextOptions {
  /** Colours go by position in this list, which keeps eight labels apart. Others go by their letters. */
  labels?: readonly string[];
}

export interface ComparisonOptions extends TextOptions {
  /** Names for two sets of equal standing, such as annotators. Without them the first is gold. */
  names?: [first: string, second: string];
}

const COLOURS = 8;
/** Where no list is given, these have the same colours on every page. */
const IDENTIFIERS = ["NAME", "LOCATION", "FACILITY", "DATE", "ID", "PHONE", "AGE", "EMAIL"];
/** Underlines stack this deep. A span that finds no lane still has its label written. */
const LANES = 4;

/** One unbroken stretch to draw, and what to write after it. */
interface Piece extends Extent {
  classes: string;
  caption: string;
  /** Shown on pointing at it. */
  title?: string;
}

export function colourClass(label: string, labels: readonly string[] = IDENTIFIERS): string {
  let position = labels.indexOf(label);
  if (position < 0) position = [...label].reduce((hash, letter) => (31 * hash + letter.charCodeAt(0)) % 65_521, 0);
  return `colour-${position % COLOURS}`;
}

export function spansHtml(text: string, spans: readonly Span[], options: SpanOptions = {}): string {
  const pieces = inView(spans, options).flatMap((span) =>
    piecesOf(span, colourClass(span.label, options.labels), options.labelName?.(span.label) ?? span.label).map(
      (piece) => ({
        ...piece,
        title: span.foundBy && `Found by ${listed(span.foundBy)}`,
      }),
    ),
  );
  return textHtml(text, pieces, options);
}

/** Two sets of spans over one text. Each outcome has its own line, sign and words as well as a colour. */
export function comparisonHtml(
  text: string,
  gold: readonly Span[],
  predicted: readonly Span[],
  options: ComparisonOptions = {},
): string {
  return judgementsHtml(text, classifyErrors(gold, predicted), options);
}

/** The same from spans that are already classified, for showing many stretches of one text. */
export function judgementsHtml(
  text: string,
  judgements: readonly Judgement[],
  options: ComparisonOptions = {},
): string {
  const pieces = inView(judgements, options).flatMap((judgement) => judgedPieces(judgement, options));
  return textHtml(text, pieces, options);
}

export function outcomeNames(names?: ComparisonOptions["names"]): Record<Outcome, string> {
  if (!names) {
    const wrong = { boundary: "wrong boundary", label: "wrong label", both: "wrong label and boundary" };
    return { correct: "correct", ...wrong, missed: "missed", spurious: "spurious" };
  }
  const differing = { boundary: "boundaries differ", label: "labels differ", both: "labels and boundaries differ" };
  return { correct: "the same", ...differing, missed: `only ${names[0]}`, spurious: `only ${names[1]}` };
}

function judgedPieces(
  { outcome, gold, predicted }: Judgement,
  { names, labelName = String }: ComparisonOptions,
): Piece[] {
  const draw = (span: Span, caption: string, side = ""): Piece[] => piecesOf(span, `is-${outcome}${side}`, caption);
  const words = outcomeNames(names);
  if (!predicted) return gold ? draw(gold, `− ${words.missed}: ${labelName(gold.label)}`) : [];
  if (!gold) return draw(predicted, `+ ${words.spurious}: ${labelName(predicted.label)}`);
  if (outcome === "correct") return draw(gold, `✓ ${labelName(gold.label)}`);
  const [first, second] = names ?? ["right answer", "model"];
  const captions = [`${first}: ${labelName(gold.label)}`, `${second}: ${labelName(predicted.label)}`];
  if (outcome === "label") return draw(gold, `≠ ${captions.join(", ")}`);
  // Where only the boundaries differ, the label is written once.
  const [sign, other] = outcome === "both" ? ["≠↔", captions[1]] : ["↔", second];
  return [...draw(gold, `${sign} ${captions[0]}`, " first"), ...draw(predicted, `${sign} ${other}`, " second")];
}

function piecesOf(span: Span, classes: string, caption: string): Piece[] {
  return fragmentsOf(span).map(({ start, end }, i, all) => ({
    start,
    end,
    classes,
    caption: all.length > 1 ? `${caption} ${i + 1}/${all.length}` : caption,
  }));
}

function inView<T extends Extent>(extents: readonly T[], { within }: TextOptions): readonly T[] {
  return within ? extents.filter(({ start, end }) => start < within.end && end > within.start) : extents;
}

/** The text is cut at every edge, and each cut is wrapped once for each span over it, so any overlap can be drawn. */
function textHtml(text: string, spans: Piece[], { within, found = [] }: TextOptions): string {
  const [from, to] = [Math.max(within?.start ?? 0, 0), Math.min(within?.end ?? Infinity, text.length)];
  const clipped = <T extends Extent>(extents: readonly T[]): T[] =>
    extents
      .map((each) => ({ ...each, start: Math.max(each.start, from), end: Math.min(each.end, to) }))
      .filter(({ start, end }) => start < end)
      // The shorter of two gets the lane that is nearer to the text.
      .sort((a, b) => a.start - b.start || a.end - b.end);
  const [pieces, hits] = [clipped(spans), clipped(found)];
  const [starting, ending] = [groupBy(pieces, ({ start }) => start), groupBy(pieces, ({ end }) => end)];
  const edges = [...new Set([from, to, ...[...pieces, ...hits].flatMap(({ start, end }) => [start, end])])];
  edges.sort((a, b) => a - b);
  const lanes: (Piece | undefined)[] = Array(LANES).fill(undefined);
  const wrap = (html: string): string =>
    lanes.reduce((inner, piece, lane) => (piece ? markHtml(piece, lane, inner) : inner), html);
  let [html, hit] = ["", 0];
  for (const [i, at] of edges.entries()) {
    for (const piece of ending.get(at)?.toReversed() ?? []) {
      if (lanes.includes(piece)) lanes[lanes.indexOf(piece)] = undefined;
      html += wrap(`<small class="span-label ${piece.classes}">${escapeXml(piece.caption)}</small>`);
    }
    for (const piece of starting.get(at) ?? []) if (lanes.includes(undefined)) lanes[lanes.indexOf(undefined)] = piece;
    if (at >= to) break;
    while (hits[hit]?.end <= at) hit++;
    const cut = escapeXml(text.slice(at, edges[i + 1]));
    html += wrap(hits[hit]?.start <= at ? `<b class="found">${cut}</b>` : cut);
  }
  return `<div class="spans" dir="auto">${html}</div>`;
}

function markHtml({ classes, title }: Piece, lane: number, inner: string): string {
  return `<mark class="span lane-${lane} ${classes}"${title ? ` title="${escapeXml(title)}"` : ""}>${inner}</mark>`;
}
