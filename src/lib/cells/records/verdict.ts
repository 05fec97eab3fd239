import { sum } from "../../core/math.ts";
import { capitalised, counted, thousands } from "../../core/wording.ts";
import type { Findings } from "../../studies/study.ts";
import { paragraph } from "../../views/reading.ts";
import { type Exhibit, listsOf } from "../exhibit.ts";
import { describeRow, type PairedList, pairFindings, type Value, valueIn, WORDING } from "./pairing.ts";
import type { Spot } from "./spot.ts";
import { allowance, neuralRuns } from "./tolerance.ts";

export type Agreement = "identical" | "within tolerance" | "different";

export interface Difference {
  field: string;
  /** Its row, in words. */
  row: string;
  recorded: Value;
  computed: Value;
  /** Null unless both are numbers. */
  by: number | null;
}

/** How a result that was computed again stands to its record. */
export interface Verification {
  id: string;
  verdict: Agreement;
  /** Set when the hash of the corpus, or else that of the jobs, is not the record's. */
  mismatch?: "corpus" | "jobs";
  /** What was computed, if it was only a spot check. */
  spot?: string;
  compared: number;
  differing: number;
  /** Rows that only one side has. */
  unmatched: number;
  /** The largest beyond the tolerance, or failing that the largest within it. */
  largest?: Difference;
  /** "Identical", say, or "Spot check: identical". */
  headline: string;
  /** The rest in sentences. */
  detail: string;
}

type Allowed = Difference & { allowed: number };

const OTHER_JOBS =
  "The hash of the jobs is not the record's: that was made with other vectors, terms, unlabelled text or encoder, or by another release.";

export function otherCorpus({ id, record }: Exhibit, found: string, reason = ""): Verification {
  const detail = paragraph(
    `Nothing is compared: the record's hash is ${record.corpus}, and here it is ${found}.`,
    reason,
  );
  return {
    id,
    verdict: "different",
    headline: "Different corpus",
    mismatch: "corpus",
    compared: 0,
    differing: 0,
    unmatched: 0,
    detail,
  };
}

/** Whether there is a tolerance is read from what was computed, so that a record cannot grant itself one. */
export function judge(recorded: Exhibit, computed: Exhibit, spot?: Spot): Verification {
  if (recorded.record.corpus !== computed.record.corpus) return otherCorpus(recorded, computed.record.corpus);
  const [before, now] = [recorded, computed].map(({ findings }) => (spot ? narrowed(findings, spot) : findings));
  const lists = pairFindings(before, now);
  // A mark such as "best" depends on the models that a spot check leaves out.
  const isCompared = (field: string, { pairs }: PairedList): boolean =>
    !WORDING.includes(field) && !(spot && pairs.some(([, row]) => typeof row[field] === "boolean"));
  const checked = lists.map((list) => ({ ...list, values: list.values.filter((field) => isCompared(field, list)) }));
  const runs = neuralRuns(computed);
  const differences = checked.flatMap((list) => differencesIn(list, runs));
  const beyond = differences.filter(({ by, allowed }) => (by ?? Infinity) > allowed + 1e-9);
  const strays = lists.flatMap((list) => [
    ...list.onlyA.map((row) => `${describeRow(list, row)}, which only the record has`),
    ...list.onlyB.map((row) => `${describeRow(list, row)}, which the record lacks`),
  ]);
  const held = differences.filter(({ allowed }) => allowed < Infinity);
  const largest = largestOf(beyond) ?? largestOf(held);
  const compared = sum(checked.map(({ pairs, values }) => pairs.length * values.length));
  const hasOtherJobs = !spot && recorded.record.key !== computed.record.key;
  const isReworded = !spot && !differences.length && wordingOf(recorded) !== wordingOf(computed);
  const verdict = beyond.length || strays.length ? "different" : differences.length ? "within tolerance" : "identical";
  return {
    id: recorded.id,
    verdict,
    headline: spot ? `Spot check: ${verdict}` : capitalised(verdict),
    mismatch: hasOtherJobs ? "jobs" : undefined,
    spot: spot?.name,
    compared,
    differing: differences.length,
    unmatched: strays.length,
    largest: largest && {
      field: largest.field,
      row: largest.row,
      recorded: largest.recorded,
      computed: largest.computed,
      by: largest.by,
    },
    detail: paragraph(
      describeCounts(compared, differences.length, runs ? beyond.length : undefined),
      largest && describeDifference(largest),
      held.length < differences.length &&
        `Marks, verdicts, p-values and stopping points follow from the scores, and are held to no tolerance: ${thousands(differences.length - held.length)} changed.`,
      strays.length && `${counted(strays.length, "row has", "rows have")} no match, such as ${strays[0]}.`,
      hasOtherJobs && OTHER_JOBS,
      isReworded && "The notes are worded otherwise than the record's.",
      spot && `Only ${spot.name} were computed. This says nothing of the other rows.`,
    ),
  };
}

function narrowed(findings: Findings, { covers }: Spot): Findings {
  return {
    rows: [],
    ...Object.fromEntries(listsOf(findings).map(([name, rows]) => [name, rows.filter(covers)])),
    notes: [],
  };
}

function differencesIn(list: PairedList, runs: number): Allowed[] {
  return list.pairs.flatMap(([a, b]) =>
    list.values.flatMap((field) => {
      const [recorded, computed] = [valueIn(a, field), valueIn(b, field)];
      if (recorded === computed) return [];
      const by = typeof recorded === "number" && typeof computed === "number" ? Math.abs(computed - recorded) : null;
      // Without a tolerance, even a difference below the margin for rounding counts.
      const allowed = (runs && allowance(field, a, b, runs)) || -1;
      return { field, row: describeRow(list, b), recorded, computed, by, allowed };
    }),
  );
}

function largestOf(differences: Allowed[]): Allowed | undefined {
  return differences.toSorted((a, b) => (b.by ?? 0) - (a.by ?? 0))[0];
}

/** `beyond` counts those that break the tolerance, where there is one. */
function describeCounts(compared: number, differing: number, beyond?: number): string {
  if (!differing) return `No difference in ${counted(compared, "value")}.`;
  const limit = beyond === undefined ? "" : `, ${beyond ? thousands(beyond) : "none"} by more than neural models may`;
  return `Of ${counted(compared, "value")}, ${counted(differing, "differs", "differ")}${limit}.`;
}

function describeDifference({ field, row, recorded, computed, by, allowed }: Allowed): string {
  const short = (value: number): number => Number(value.toPrecision(3));
  const lead = by === null ? "One difference is" : `The largest difference is ${short(by)},`;
  const limit = allowed > 0 ? ` (${short(allowed)} is allowed)` : "";
  return `${lead} in ${field} of ${row}: ${recorded ?? "N/A"} in the record and ${computed ?? "N/A"} here${limit}.`;
}

function wordingOf({ findings, caveats }: Exhibit): string {
  return JSON.stringify([findings.notes, caveats, findings.rows.map((row) => WORDING.map((field) => row[field]))]);
}
