import { getOrCreate, range } from "../../src/lib/core/collections.ts";
import { exp, log, sum } from "../../src/lib/core/math.ts";
import { mix, Random } from "../../src/lib/core/random.ts";
import { weightedIndex } from "../grammar.ts";

export type Site = "A" | "B";

/** A template with its weight at A and its weight at B. */
export type WeightedTemplate = readonly [template: string, atA: number, atB: number];

/** How fast a site's liking for the alternatives of a choice falls from its first to its last. */
const STEEPNESS = 2.4;
/** The same for a long choice, which is a matter of vocabulary more than of habit. */
const LONG = { alternatives: 6, steepness: 0.7 };
/** Keeps the least liked alternatives in use. */
const FLOOR = 0.03;
/** How often an author takes their own usual alternative rather than drawing from the site's. */
const LOYALTY = 0.35;

/** The writing habits of a site that lies `shift` of the way from A (0) to the default B (1), or beyond it. */
export class Habits {
  private readonly choices = new Map<string, { key: number; weights: number[] }>();
  private readonly likings = new Map<string, number>();

  constructor(readonly shift: number) {}

  /** A positive quantity. It moves geometrically, so that it stays positive beyond B. */
  rate(atA: number, atB: number): number {
    return atA * exp(this.shift * log(atB / atA));
  }

  form(random: Random, forms: readonly WeightedTemplate[]): string {
    const weights = this.blend(
      forms.map(([, atA]) => atA),
      forms.map(([, , atB]) => atB),
    );
    return forms[weightedIndex(weights, random.next())][0];
  }

  /** One of a choice's alternatives. Each site ranks them in a fixed order of its own, whatever the seed. */
  choose(random: Random, count: number, choice: string, author?: number): number {
    const habit = getOrCreate(this.choices, choice, () => {
      const steepness = count < LONG.alternatives ? STEEPNESS : LONG.steepness;
      const [atA, atB] = ["A", "B"].map((site) =>
        new Random(site, choice).shuffled(range(count)).map((rank) => exp(-steepness * log(rank + 1)) + FLOOR),
      );
      return { key: new Random(choice).uint32(), weights: this.blend(atA, atB) };
    });
    const loyal = author !== undefined && random.chance(LOYALTY);
    return weightedIndex(habit.weights, loyal ? (mix(habit.key + author) >>> 0) / 2 ** 32 : random.next());
  }

  /** How readily the site includes an optional passage, from -1 to 1 for A and the default B. */
  liking(passage: string): number {
    return getOrCreate(this.likings, passage, () => {
      const [atA, atB] = ["A", "B"].map((site) => 2 * new Random(site, passage).next() - 1);
      return atA + this.shift * (atB - atA);
    });
  }

  /** Beyond B, whatever A prefers dies out. */
  private blend(atA: number[], atB: number[]): number[] {
    const [totalA, totalB] = [sum(atA), sum(atB)];
    return atA.map((a, i) => Math.max(0, ((1 - this.shift) * a) / totalA + (this.shift * atB[i]) / totalB));
  }
}
