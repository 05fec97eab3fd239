// Where a run's output stands against Safe Harbor. No run is ever said to comply: that rests on nothing being missed.
import { counted, listed } from "../core/wording.ts";
import type { Kind } from "./kinds.ts";
import { conflictsOf, type RedactionChoices } from "./safe-harbor.ts";
import type { ColumnOutcome } from "./tables/outcome.ts";

const RULE = "HIPAA's Safe Harbor rule (45 CFR 164.514(b)(2))";

/** With the paragraphs of 164.514(b)(2)(i) that cover each. */
export const KIND_TITLES: Record<Kind, [title: string, paragraphs: string]> = {
  name: ["names", "A"],
  location: ["places and postcodes", "B"],
  organisation: ["facilities", "B, R"],
  date: ["dates", "C"],
  age: ["ages", "C"],
  phone: ["phone and fax numbers", "D, E"],
  email: ["email addresses", "F"],
  url: ["web addresses", "N"],
  id: ["identifying numbers", "G–M, O, R"],
  other: ["other identifiers", "R"],
};

export interface RunFacts extends RedactionChoices {
  /** The kinds that the model has no label for. */
  unsought?: Kind[];
  allowedTerms?: number;
  deniedTerms?: number;
}

interface Standing {
  verdict: string;
  /** What goes against the rule, even if every identifier was found. */
  faults: string[];
  /** What was left unchecked in this run. */
  doubts: string[];
}

export function standingOf(run: RunFacts): Standing {
  const { safeHarbor, style, keepIds, hasKey, unsought = [], allowedTerms, columns = [] } = run;
  const count = (treatment: ColumnOutcome["treatment"]): number =>
    columns.filter((column) => column.treatment === treatment).length;
  const faults = [
    ...conflictsOf(run).map(({ fault }) => fault),
    !safeHarbor && style !== "surrogate" && count("date") && "Shifted date columns keep a day and month.",
    !safeHarbor && !keepIds && !hasKey && "Pseudonyms are derived from the ids, though under a key that is not kept.",
  ].filter((fault) => typeof fault === "string");
  const doubts = [
    !safeHarbor && "Years that show an age over 89 were removed only where they were found as dates.",
    unsought.length &&
      `The model has no label for ${listed(
        unsought.map((kind) => KIND_TITLES[kind][0]),
        "or",
      )}.`,
    count("kept") && `Copied unchecked: ${counted(count("kept"), "column")}.`,
    allowedTerms && `Left in on request: ${counted(allowedTerms, "allowed term")}.`,
  ].filter((doubt) => typeof doubt === "string");
  const verdict = faults.length
    ? `This output does not meet ${RULE}.`
    : `Dates, ages and codes follow ${RULE}, but the output meets it only if no identifier was missed.`;
  return { verdict, faults, doubts };
}

/** For the end of a run. */
export function standingInWords(run: RunFacts): string {
  const { verdict, faults, doubts } = standingOf(run);
  return [verdict, ...(faults.length ? faults : doubts)].join(" ");
}
