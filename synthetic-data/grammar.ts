import { bisectRight, cumsum } from "d3-array";
import { getOrCreate, range } from "../src/lib/core/collections.ts";
import { exp, log, sum } from "../src/lib/core/math.ts";
import type { Random } from "../src/lib/core/random.ts";

const zipfTables = new Map<string, Float64Array>();

/** A rank in [0, count), drawn with probability proportional to 1 / (rank + 1)^exponent. */
export function zipfRank(random: Random, count: number, exponent = 1): number {
  const cumulative = getOrCreate(zipfTables, `${count} ${exponent}`, () =>
    cumsum(range(count), (rank) => exp(-exponent * log(rank + 1))),
  );
  return bisectRight(cumulative, random.next() * cumulative[count - 1], 0, count - 1);
}

/** An item of a list that is ordered from common to rare. */
export function zipf<T>(random: Random, items: readonly T[], exponent = 1): T {
  return items[zipfRank(random, items.length, exponent)];
}

/** The position that lies `share` of the way through the weights. */
export function weightedIndex(weights: readonly number[], share: number): number {
  let rest = share * sum(weights);
  const index = weights.findIndex((weight) => {
    rest -= weight;
    return rest < 0;
  });
  return index < 0 ? weights.findLastIndex((weight) => weight > 0) : index;
}

export function weighted<T>(random: Random, choices: readonly (readonly [T, number])[]): T {
  const weights = choices.map(([, weight]) => weight);
  return choices[weightedIndex(weights, random.next())][0];
}

/** What a template is expanded against. */
export interface Voice {
  /** The text for `{name}`. It is used as it is. */
  slot(name: string): string;
  /** Which of `count` alternatives to take. `choice` is their source text, so an author can have a habit for it. */
  choose(count: number, choice: string): number;
}

type Part = string | { slot: string } | { source: string; alternatives: Part[][] };

const parsed = new Map<string, Part[]>();

/** Expands `[a|b|]` to one of its alternatives (they nest, and may be empty) and `{name}` to a slot's text. */
export function expand(template: string, voice: Voice): string {
  const parts = getOrCreate(parsed, template, () => parse(template));
  return render(parts, voice);
}

function render(parts: Part[], voice: Voice): string {
  let text = "";
  for (const part of parts) {
    if (typeof part === "string") text += part;
    else if ("slot" in part) text += voice.slot(part.slot);
    else text += render(part.alternatives[voice.choose(part.alternatives.length, part.source)], voice);
  }
  return text;
}

function parse(template: string): Part[] {
  const open = [{ start: 0, alternatives: [[]] as Part[][] }];
  const append = (part: Part): unknown => open[open.length - 1].alternatives.at(-1)?.push(part);
  for (const { 0: piece, index } of template.matchAll(/\{[^{}]+\}|[[\]|]|[^[\]|{]+/g)) {
    if (piece === "[") open.push({ start: index, alternatives: [[]] });
    else if (piece === "|") open[open.length - 1].alternatives.push([]);
    else if (piece === "]") {
      const group = open.pop();
      if (!group || !open.length) throw new Error(`Unopened bracket in template: ${template}`);
      append({ source: template.slice(group.start, index + 1), alternatives: group.alternatives });
    } else append(piece[0] === "{" ? { slot: piece.slice(1, -1) } : piece);
  }
  if (open.length > 1 || open[0].alternatives.length > 1) throw new Error(`Unbalanced template: ${template}`);
  return open[0].alternatives[0];
}
