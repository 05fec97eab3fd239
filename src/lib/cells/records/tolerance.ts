// How far a neural model's results may move between devices. docs/reproducing.md gives the reasons.
import { type Architecture, MODEL_FAMILIES, VARIANT_IDS, VARIANTS } from "../../studies/portability/models.ts";
import { SIZES } from "../../studies/portability/parameters.ts";
import { MACRO, MICRO } from "../../studies/rows.ts";
import type { Row } from "../../studies/study.ts";
import type { Exhibit } from "../exhibit.ts";
import { valueIn } from "./pairing.ts";

/** The first two are for one run. Those of a mean over runs are divided by the root of their number. */
const TOLERANCE = { pooled: 0.05, oneLabel: 0.2, shareOfInterval: 0.25 };
const CURVES = ["budget", "divergence"];

/** These jump when a score moves at all: where training stopped, a p-value, a verdict. So do marks such as "best". */
const FOLLOWERS = ["steps", "pieces_trained", "share_seen", "p", "verdict", "case"];

const CRF_NAMES: unknown[] = [
  ...(["crf", "m4"] satisfies Architecture[]),
  ...VARIANT_IDS.filter((id) => VARIANTS[id].family === "crf"),
];

export function isCrfRow({ model, family }: Row): boolean {
  return CRF_NAMES.includes(model ?? family);
}

/** How many runs an exhibit's neural scores are means of. It is 0 for an exhibit with none. */
export function neuralRuns({ id, record: { backend, settings } }: Exhibit): number {
  if (!backend.includes("neural")) return 0;
  const { runs, curveRuns } = SIZES[settings.preset === "paper" ? "paper" : "quick"];
  return Math.min(CURVES.includes(id) ? curveRuns : runs, Number(settings.mostRuns ?? runs));
}

/** The most that a value of an exhibit with neural models may differ by. Infinity is for one that is only reported. */
export function allowance(field: string, recorded: Row, computed: Row, runs: number): number {
  const [before, now] = [valueIn(recorded, field), valueIn(computed, field)];
  if (typeof before === "boolean" && typeof now === "boolean") return Infinity;
  if (isCrfRow(computed) || [recorded, computed].every((row) => row.case === MODEL_FAMILIES.crf)) return 0;
  if (FOLLOWERS.includes(field)) return Infinity;
  if (typeof before !== "number" || typeof now !== "number") return 0;
  // Whole numbers are counts of the corpus.
  if (Number.isInteger(before) && Number.isInteger(now)) return 0;
  const { label = MICRO, group } = computed;
  const isPooled = (label === MICRO || label === MACRO) && group === undefined;
  const base = (isPooled ? TOLERANCE.pooled : TOLERANCE.oneLabel) * Math.max(1, Math.abs(now));
  return Math.max(base / Math.sqrt(runs), TOLERANCE.shareOfInterval * intervalWidth(field, computed));
}

function intervalWidth(field: string, row: Row): number {
  const score = field.replace(/_?(low|high)$/, "");
  const [low, high] = [row[`${score}_low`] ?? row.low, row[`${score}_high`] ?? row.high];
  return typeof low === "number" && typeof high === "number" ? high - low : 0;
}
