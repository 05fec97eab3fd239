import type { Extent } from "../../text/spans.ts";
import type { ParsedNote } from "./note.ts";

export const RULE_LABELS = [
  "NAME",
  "LOCATION",
  "FACILITY",
  "DATE",
  "AGE",
  "PHONE",
  "EMAIL",
  "URL",
  "IP",
  "SSN",
  "ID",
] as const;

export interface RuleMatch extends Extent {
  label: (typeof RULE_LABELS)[number];
  /** How sure the rule is, from 0 to 1. It ranks the rules, and is no measured probability. */
  score: number;
}

/** `found` holds the matches of the recognisers before this one in the registry. */
export type Recogniser = (note: ParsedNote, found: readonly RuleMatch[]) => Iterable<RuleMatch>;

/** Where a global pattern matches. With a group named `value`, which must end the match, only that group. */
export function* matchesOf(pattern: RegExp, text: string): Generator<Extent & { value: string }> {
  for (const { 0: whole, index, groups } of text.matchAll(pattern)) {
    const value = groups?.value ?? whole;
    yield { start: index + whole.length - value.length, end: index + whole.length, value };
  }
}
