import { group } from "d3-array";
import { sum } from "../../../core/math.ts";
import type { Random } from "../../../core/random.ts";
import { joined } from "../../tensor/arrays.ts";
import type { EncoderConfig } from "../encoder.ts";
import { WINDOW_DEFAULTS, type Window, type WindowSettings } from "../windows.ts";
import type { Batch } from "./network.ts";
import type { StageSettings } from "./settings.ts";

export type Pieces = Pick<Window, "ids">;

export function piecesIn(windows: readonly Pieces[]): number {
  return sum(windows.map(({ ids }) => ids.length));
}

export function windowSettings({ positions }: EncoderConfig, length = WINDOW_DEFAULTS.length): WindowSettings {
  return { ...WINDOW_DEFAULTS, length: Math.min(length, positions) };
}

/** Runs of windows with at most `size` pieces each. A longer window goes alone. */
export function packed<T extends Pieces>(windows: readonly T[], size: number): T[][] {
  const groups: T[][] = [];
  let room = 0;
  for (const window of windows) {
    if (window.ids.length > room) {
      groups.push([]);
      room = size;
    }
    groups[groups.length - 1].push(window);
    room -= window.ids.length;
  }
  return groups;
}

/** At most `parts` runs of windows, with about as many pieces each. */
export function inParts<T extends Pieces>(windows: readonly T[], parts: number): T[][] {
  const share = piecesIn(windows) / parts;
  let end = 0;
  const partOf = ({ ids }: T): number => {
    end += ids.length;
    return Math.floor((end - ids.length / 2) / share);
  };
  return [...group(windows, partOf).values()];
}

export function batchOf(windows: readonly Pick<Window, "ids" | "firstPieces">[]): Batch {
  let end = 0;
  const picked = windows.map(({ ids, firstPieces }) => {
    end += ids.length;
    return firstPieces.map((piece) => end - ids.length + piece);
  });
  return {
    ids: joined(windows.map(({ ids }) => ids)),
    lengths: windows.map(({ ids }) => ids.length),
    picked: joined(picked),
  };
}

interface Schedule<T> {
  /** The windows of each step. */
  steps: T[][];
  /** Whether the token budget ended it early. */
  budgetReached: boolean;
}

/** Every step of a stage. `drawPass` gives the windows of one pass, and never none. */
export function scheduleOf<T extends Pieces>(
  drawPass: () => readonly T[],
  { batchPieces, epochs, minimumSteps, tokenBudget }: StageSettings,
  random: Random,
): Schedule<T> {
  const steps: T[][] = [];
  let spent = 0;
  for (let pass = 0; pass < epochs || steps.length < minimumSteps; pass++) {
    for (const step of packed(random.shuffled(drawPass()), Math.min(batchPieces, tokenBudget ?? Infinity))) {
      spent += piecesIn(step);
      if (spent > (tokenBudget ?? Infinity) && steps.length > 0) return { steps, budgetReached: true };
      steps.push(step);
    }
  }
  return { steps, budgetReached: false };
}

/** A random sample that fits the budget, or is one item. Items that come later in the draw are never measured. */
export function withinBudget<T>(
  items: readonly T[],
  budget: number | null,
  sizeOf: (item: T) => number,
  random: Random,
): readonly T[] {
  if (budget === null) return items;
  const drawn = random.shuffled(items);
  let spent = 0;
  const tooMany = drawn.findIndex((item) => {
    spent += sizeOf(item);
    return spent > budget;
  });
  return tooMany < 0 ? items : drawn.slice(0, Math.max(1, tooMany));
}
