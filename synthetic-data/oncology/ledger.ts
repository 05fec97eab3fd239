import { sum } from "../../src/lib/core/math.ts";
import type { Random } from "../../src/lib/core/random.ts";
import type { Span } from "../../src/lib/text/spans.ts";
import { tokenise } from "../../src/lib/text/tokens.ts";
import type { Encounter } from "./cohort.ts";
import type { Habits } from "./habits.ts";
import { type Label, ONCOLOGY_LABELS } from "./labels.ts";

export interface PassageDraft {
  text: string;
  spans: Span[];
}

/** Totals at A (200 documents) and B (161), from Table 1 of Zhou et al. */
const MENTIONS: Record<Label, [number, number]> = {
  hormone_receptor_type: [1673, 417],
  hormone_receptor_status: [436, 178],
  tumor_size: [540, 393],
  tumor_site: [329, 187],
  cancer_grade: [271, 234],
  cancer_laterality: [1192, 1846],
  cancer_stage: [173, 207],
  histological_type: [1070, 726],
};
const TOKENS: [number, number] = [266_079, 110_980];
/** Annotation noise drops about this share of mentions again. */
const LOST = 0.02;
/** About this share of tokens is in headings, which are not counted here. */
const HEADINGS = 0.025;
const RELATIVE_LENGTH: Record<Encounter["kind"], number> = {
  biopsy: 0.55,
  excision: 1.05,
  consult: 1.2,
  postop: 1.2,
  infusion: 1,
  radonc: 1.1,
  followup: 1,
  metastasis: 0.45,
  advanced: 1.1,
};

/**
 * Keeps a site's running totals near the published ones. Each document is allowed the site's average number of tokens
 * and mentions, scaled at random and by its kind; what it leaves unused or overdraws passes to the documents after it.
 */
export class Ledger {
  private readonly rates: number[];
  /** Per label, then for tokens. */
  private readonly balance: number[];
  private room: number[] = [];

  constructor(habits: Habits, leastMentions: number) {
    const rate = ([atA, atB]: [number, number]): number => habits.rate(atA / 200, atB / 161);
    const mentions = ONCOLOGY_LABELS.map((label) => Math.max(leastMentions, rate(MENTIONS[label]) / (1 - LOST)));
    this.rates = [...mentions, rate(TOKENS) * (1 - HEADINGS)];
    this.balance = this.rates.map(() => 0);
  }

  open(random: Random, kind: Encounter["kind"]): void {
    const scale = RELATIVE_LENGTH[kind] * (0.75 + 0.5 * random.next());
    // A balance is settled over several documents, so that none is starved by the one before it.
    this.room = this.rates.map((rate, i) => rate * scale + this.balance[i] / 3);
    this.rates.forEach((rate, i) => {
      this.balance[i] += rate;
    });
  }

  get hasRoomForText(): boolean {
    return this.room[ONCOLOGY_LABELS.length] > 10;
  }

  /** Whether the passage would bring the document's mentions nearer to their allowance. */
  wants({ spans }: PassageDraft): boolean {
    const counts = mentionCounts(spans);
    return sum(counts.map((count, i) => (count * (2 * this.room[i] - count)) / this.rates[i])) > 0;
  }

  spend({ text, spans }: PassageDraft): void {
    [...mentionCounts(spans), tokenise(text).length].forEach((count, i) => {
      this.room[i] -= count;
      this.balance[i] -= count;
    });
  }
}

function mentionCounts(spans: Span[]): number[] {
  return ONCOLOGY_LABELS.map((label) => spans.filter((span) => span.label === label).length);
}
