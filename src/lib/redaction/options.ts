import type { Span } from "../text/spans.ts";
import type { KindMap } from "./kinds.ts";
import type { SiteTerms } from "./site-terms.ts";

export const STYLES = ["placeholder", "mask", "surrogate"] as const;
export type Style = (typeof STYLES)[number];

export const DATE_ORDERS = ["auto", "dmy", "mdy"] as const;
export type DateOrder = (typeof DATE_ORDERS)[number];

export const DEFAULT_RECALL = 0.99;
/** For the threshold that training stores unasked. To show 99% costs several times the words. */
export const TRAINING_RECALL = 0.98;

/** It is never earlier than this, whether or not the caller has a clock. */
export const EARLIEST_YEAR = 2026;

export const NO_GUARANTEE =
  "This is no guarantee of de-identification. Whatever was missed is still in the text, so have it read before it is shared.";

export interface MentionOptions {
  kinds?: KindMap;
  terms?: SiteTerms;
  /** From a model with word lists. Such words of a place's name are not sought by themselves. */
  isOrdinary?(word: string): boolean;
  /** Whether other mentions of a found identifier in the same patient's documents are removed too. They are, by default. */
  otherMentions?: boolean;
  /** Leaves the years of dates, "90+" for an age over 89, and placeholders for the rest. */
  safeHarbor?: boolean;
  /** A date that would show an age over 89 in this year gets a placeholder. */
  thisYear?: number;
}

export interface RedactOptions extends MentionOptions {
  style: Style;
  /** The secret behind surrogates and date shifts. It has no default, because a known key gives the shifts away. */
  key?: string;
  /** How 03/04/2015 is read. */
  dateOrder?: DateOrder;
}

export interface FoundSpan extends Span {
  /** Absent from an annotation, and from a span of the model's best path. */
  by?: "threshold" | "mention" | "safe-harbor";
}

export function randomKey(): string {
  return crypto.getRandomValues(new Uint32Array(8)).join("-");
}
