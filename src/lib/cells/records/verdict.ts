import { sum } from "../../core/math.ts";
import { capitalised, counted, thousands } from "../../core/wording.ts";
import { otherVersion } from "../../studies/generators.ts";
import type { Findings, Setup } from "../../studies/study.ts";
import { paragraph } from "../../views/reading.ts";
import type { Notebook, SpotCheck, Tolerance } from "../cell.ts";
import { type Exhibit, listsOf } from "../exhibit.ts";
import { describeRow, type FieldValue, type PairedList, pairFindings, valueIn, WORDING } from "./pairing.ts";

interface Difference {
  field: string;
  /** Its row, in words. */
  row: string;
  recorded: FieldValue;
  computed: FieldValue;
  /** Null unless both are numbers. */
  by: number | null;
}

/** How a result that was computed again stands to its record. */
export interface Verification {
  id: string;
  verdict: "identical" | "within tolerance" | "different" | "not verifiable";
  /** The first of the generator's version, the hash of the corpus and that of the jobs not to be the record's. */
  mismatch?: "generator" | "corpus" | "jobs";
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

export function otherCorpus(
  { study }: Notebook,
  { id, record, publicCorpus = "a corpus of its author's" }: Exhibit,
  here: Pick<Setup, "corpusKey" | "synthetic">,
): Verification {
  const counts = { compared: 0, differing: 0, unmatched: 0 };
  const other = record.synthetic && otherVersion(study.generator, record.generator);
  if (other) {
    const detail = `The record was made with ${other.origin}, so nothing is compared. Verify it with ${other.release}.`;
    return { id, verdict: "not verifiable", headline: "Not verifiable here", mismatch: "generator", ...counts, detail };
  }
  const [withFiles, without] = record.synthetic
    ? [
        "The record is of synthetic data, so it cannot be computed on a corpus.",
        "This release generates other synthetic data.",
      ]
    : [
        "The files, the label map and the choice of patients, types and splits must all be the same.",
        `The record was made on ${publicCorpus}, which has to be chosen first.`,
      ];
  const detail = `Nothing is compared: the record's hash is ${record.corpus}, and here it is ${here.corpusKey}. ${here.synthetic ? without : withFiles}`;
  return { id, verdict: "different", headline: "Different corpus", mismatch: "corpus", ...counts, detail };
}

/** Whether there is a tolerance is read from what was computed, so that a record cannot grant itself one. */
export function judge(notebook: Notebook, recorded: Exhibit, computed: Exhibit, spot?: SpotCheck): Verification {
  const { corpus: corpusKey, synthetic, key } = computed.record;
  if (recorded.record.corpus !== corpusKey) return otherCorpus(notebook, recorded, { corpusKey, synthetic });
  const [before, now] = [recorded, computed].map(({ findings }) => (spot ? narrowed(findings, spot) : findings));
  // A mark such as "best" depends on the models that a spot check leaves out.
  const isCompared = (field: string, { pairs }: PairedList): boolean =>
    !WORDING.includes(field) && !(spot && pairs.some(([, row]) => typeof row[field] === "boolean"));
  const lists = pairFindings(before, now)
    .filter(({ name }) => !WORDING.includes(name))
    .map((list) => ({ ...list, values: list.values.filter((field) => isCompared(field, list)) }));
  const tolerance = notebook.tolerance?.(computed);
  const differences = lists
    .flatMap((list) => differencesIn(list, tolerance))
    .sort(([a], [b]) => (b.by ?? 0) - (a.by ?? 0));
  const held = differences.filter(([, allowed]) => allowed < Infinity);
  // Without a tolerance, even a difference below the margin for rounding counts.
  const beyond = held.filter(([{ by }, allowed]) => !allowed || (by ?? Infinity) > allowed + 1e-9);
  const largest = beyond.at(0) ?? held.at(0);
  const strays = lists.flatMap((list) => [
    ...list.onlyA.map((row) => `${describeRow(list, row)}, which only the record has`),
    ...list.onlyB.map((row) => `${describeRow(list, row)}, which the record lacks`),
  ]);
  const [compared, differing] = [
    sum(lists.map(({ pairs, values }) => pairs.length * values.length)),
    differences.length,
  ];
  const hasOtherJobs = !spot && recorded.record.key !== key;
  const verdict = beyond.length || strays.length ? "different" : differing ? "within tolerance" : "identical";
  const limit = tolerance
    ? `, ${beyond.length ? thousands(beyond.length) : "none"} by more than neural models may`
    : "";
  return {
    id: recorded.id,
    verdict,
    headline: spot ? `Spot check: ${verdict}` : capitalised(verdict),
    mismatch: hasOtherJobs ? "jobs" : undefined,
    spot: spot?.name,
    compared,
    differing,
    unmatched: strays.length,
    largest: largest?.[0],
    detail: paragraph(
      differing
        ? `Of ${counted(compared, "value")}, ${counted(differing, "differs", "differ")}${limit}.`
        : `No difference in ${counted(compared, "value")}.`,
      largest && describeDifference(...largest),
      held.length < differing &&
        `Marks, verdicts, p-values and stopping points follow from the scores, and are held to no tolerance: ${thousands(differing - held.length)} changed.`,
      strays.length && `${counted(strays.length, "row has", "rows have")} no match, such as ${strays[0]}.`,
      hasOtherJobs &&
        "The hash of the jobs is not the record's: that was made with other vectors, terms, unlabelled text or encoder, or by another release.",
      !spot &&
        !differing &&
        wordingOf(recorded) !== wordingOf(computed) &&
        "The notes are worded otherwise than the record's.",
      spot && `Only ${spot.name} were computed. This says nothing of the other rows.`,
    ),
  };
}

function narrowed(findings: Findings, { covers }: SpotCheck): Findings {
  return { ...findings, ...Object.fromEntries(listsOf(findings).map(([name, rows]) => [name, rows.filter(covers)])) };
}

function differencesIn(list: PairedList, tolerance?: Tolerance): [Difference, allowed: number][] {
  return list.pairs.flatMap(([a, b]) =>
    list.values.flatMap((field): [Difference, number][] => {
      const [recorded, computed] = [valueIn(a, field), valueIn(b, field)];
      if (recorded === computed) return [];
      const by = typeof recorded === "number" && typeof computed === "number" ? Math.abs(computed - recorded) : null;
      return [[{ field, row: describeRow(list, b), recorded, computed, by }, tolerance?.(field, a, b) ?? 0]];
    }),
  );
}

function describeDifference({ field, row, recorded, computed, by }: Difference, allowed: number): string {
  const short = (value: number): number => Number(value.toPrecision(3));
  const lead = by === null ? "One difference is" : `The largest difference is ${short(by)},`;
  const limit = allowed ? ` (${short(allowed)} is allowed)` : "";
  return `${lead} in ${field} of ${row}: ${recorded ?? "N/A"} in the record and ${computed ?? "N/A"} here${limit}.`;
}

function wordingOf({ findings, caveats }: Exhibit): string {
  const lists = listsOf(findings).filter(([name]) => WORDING.includes(name));
  const fields = findings.rows.map((row) => WORDING.map((field) => row[field]));
  return JSON.stringify([findings.notes, caveats, lists, fields]);
}
