import { spanKey } from "../text/entities.ts";
import { overlaps, type Span } from "../text/spans.ts";

export const LENIENT_RULES = ["overlap", "i2b2", "any-overlap"] as const;
export type LenientRule = (typeof LENIENT_RULES)[number];
/** `strict-fragments` is `strict`, and asks that discontinuous spans have the same fragments too. */
export type Rule = "strict" | "strict-fragments" | LenientRule;

export const UNMATCHED = -1;
/** A further prediction on a gold span that is already matched, under `any-overlap`. */
const IGNORED = -2;

/** For each span of one side, the position of its partner on the other. */
interface Matching {
  gold: Int32Array;
  predicted: Int32Array;
}

const sameExtent = (a: Span, b: Span): boolean => a.start === b.start && a.end === b.end;

const AGREE: Record<Rule, (a: Span, b: Span) => boolean> = {
  strict: sameExtent,
  "strict-fragments": (a, b) => sameExtent(a, b) && spanKey(a) === spanKey(b),
  i2b2: (a, b) => a.start === b.start && Math.abs(a.end - b.end) <= 2,
  overlap: overlaps,
  "any-overlap": overlaps,
};

interface Item {
  span: Span;
  position: number;
  isGold: boolean;
}

/**
 * A maximum one-to-one matching of spans with the same label. Spans are swept by their end, and each takes the
 * agreeing partner that ends first; on intervals that greedy choice is optimal.
 */
export function matchSpans(gold: readonly Span[], predicted: readonly Span[], rule: Rule): Matching {
  const matching = {
    gold: new Int32Array(gold.length).fill(UNMATCHED),
    predicted: new Int32Array(predicted.length).fill(UNMATCHED),
  };
  const items = [
    ...gold.map((span, position) => ({ span, position, isGold: true })),
    ...predicted.map((span, position) => ({ span, position, isGold: false })),
  ];
  const sideOf = (item: Item): Int32Array => (item.isGold ? matching.gold : matching.predicted);
  const agree = (a: Item, b: Item): boolean =>
    a.isGold !== b.isGold && a.span.label === b.span.label && AGREE[rule](a.span, b.span);

  sweep(items, (item, open) => {
    if (sideOf(item)[item.position] !== UNMATCHED) return;
    let partner: Item | undefined;
    for (const other of open) {
      if (sideOf(other)[other.position] !== UNMATCHED || !agree(item, other)) continue;
      if (!partner || other.span.end < partner.span.end) partner = other;
    }
    if (!partner) return;
    sideOf(item)[item.position] = partner.position;
    sideOf(partner)[partner.position] = item.position;
  });
  if (rule === "any-overlap") {
    // The matching is maximal, so any gold span that an unmatched prediction agrees with is matched.
    sweep(items, (item, open) => {
      for (const other of open) {
        const { position } = item.isGold ? other : item;
        if (agree(item, other) && matching.predicted[position] === UNMATCHED) matching.predicted[position] = IGNORED;
      }
    });
  }
  return matching;
}

/** Visits items in the order of their ends, each with those that have started and are not yet visited. */
function sweep(items: Item[], visit: (item: Item, open: Item[]) => void): void {
  const byStart = items.toSorted((a, b) => a.span.start - b.span.start);
  const open: Item[] = [];
  let next = 0;
  for (const item of items.toSorted((a, b) => a.span.end - b.span.end)) {
    while (next < byStart.length && byStart[next].span.start <= item.span.end) open.push(byStart[next++]);
    open.splice(open.indexOf(item), 1);
    visit(item, open);
  }
}
