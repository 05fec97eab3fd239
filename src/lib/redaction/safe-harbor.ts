// HIPAA's Safe Harbor method, 45 CFR 164.514(b)(2): what may stay of dates and ages, and which options go against it.
import { InputError } from "../core/errors.ts";
import type { Document } from "../corpus/corpus.ts";
import type { LabelMap } from "../corpus/labels.ts";
import { groupedAge } from "./ages.ts";
import { readingsOf } from "./dates.ts";
import { kindOf } from "./kinds.ts";
import { oldDateTest } from "./old-dates.ts";
import { EARLIEST_YEAR, type RedactOptions } from "./options.ts";
import type { Target } from "./pieces.ts";
import type { Surrogate } from "./surrogates.ts";
import type { ColumnOutcome } from "./tables/outcome.ts";

/** For one patient: the year of a date, unless it may show an age over 89, and "90+" for such an age. */
export function generaliser(
  documents: readonly Document[],
  targets: readonly Target[][],
  { thisYear = EARLIEST_YEAR }: Pick<RedactOptions, "thisYear">,
): Surrogate {
  const isOld = oldDateTest(documents, targets, 0, thisYear);
  return (kind, text) => {
    if (kind === "age") return groupedAge(text);
    if (kind !== "date" || isOld(text)) return undefined;
    // In 03/15, what one reading takes for the year is the other's day.
    const [first, second] = readingsOf(text).map(({ year }) => year);
    if (!first || first !== second) return undefined;
    // Two digits that would lie ahead may mean the century before.
    return first > thisYear && !text.includes(String(first)) ? undefined : String(first);
  };
}

export interface RedactionChoices extends Partial<Omit<RedactOptions, "key">> {
  /** Whether the user gave a key, with which the codes could be made again. */
  hasKey?: boolean;
  keepIds?: boolean;
  labelMap?: LabelMap;
  columns?: readonly ColumnOutcome[];
}

/** Each way in which these choices fall short of the rule, whatever the model finds, and what to do instead. */
export function conflictsOf(choices: RedactionChoices): { fault: string; remedy: string }[] {
  const { style, hasKey, keepIds, otherMentions, labelMap = [], kinds, columns = [] } = choices;
  const dropped = labelMap.filter(([label, to]) => !to && (label === "*" || kindOf(label, kinds) !== "other"));
  const all: [unknown, string, string][] = [
    [
      style === "surrogate",
      "Shifted dates keep a day and month, and surrogates are derived from the originals.",
      "Use placeholders.",
    ],
    [style === "mask", "Masks keep the length of each identifier.", "Use placeholders."],
    [hasKey, "Codes that a key can make again are derived from the ids.", "Give no key."],
    [keepIds, "Ids and file names are kept, and they are identifiers.", "Let them become codes."],
    [otherMentions === false, "Other mentions of a found identifier are left in.", "Remove other mentions too."],
    [dropped.length, "A label that holds identifiers is dropped, so they are left in.", "Drop no such label."],
    [
      !keepIds && columns.some(({ treatment, holds }) => treatment === "kept" && holds),
      "A column that is kept seems to hold identifiers or free text.",
      "Leave it out.",
    ],
  ];
  return all.flatMap(([applies, fault, remedy]) => (applies ? { fault, remedy } : []));
}

export function checkSafeHarbor(choices: RedactionChoices): void {
  const [conflict] = choices.safeHarbor ? conflictsOf(choices) : [];
  if (conflict) throw new InputError(`This goes against Safe Harbor. ${conflict.fault}`, conflict.remedy);
}
