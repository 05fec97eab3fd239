// How far a neural model's results may move between devices. docs/studies.md gives the reasons.
import { FAMILY_TRAITS, MODEL_FAMILIES, VARIANT_IDS, VARIANTS } from "../../studies/portability/models.ts";
import { SIZES } from "../../studies/portability/parameters.ts";
import { MACRO, MICRO } from "../../studies/rows.ts";
import type { Row } from "../../studies/study.ts";
import type { SpotCheck, Tolerance } from "../cell.ts";
import type { Exhibit, RunRecord } from "../exhibit.ts";

/** The first two are for one run. Those of a mean over runs are divided by the root of their number. */
const TOLERANCE = { pooled: 0.05, oneLabel: 0.2, shareOfInterval: 0.25 };
const CURVES = ["budget", "divergence"];

/** These jump when a score moves at all: where training stopped, a p-value, a verdict. So do marks such as "best". */
const FOLLOWERS = ["steps", "pieces_trained", "share_seen", "p", "verdict", "case"];

/** Every name under which rows speak of a model that gives the same bits everywhere. */
const EXACT: unknown[] = VARIANT_IDS.flatMap((id) => {
  const { family, architecture } = VARIANTS[id];
  return FAMILY_TRAITS[family].isNeural ? [] : [id, family, architecture, MODEL_FAMILIES[family]];
});

const isExact = ({ model, family }: Row): boolean => EXACT.includes(model ?? family);

/** The rows of the CRFs, where there are neural models beside them. */
export function exactRows({ settings }: RunRecord): SpotCheck | undefined {
  const models = String(settings.models).split(",");
  const exact = models.filter((family) => EXACT.includes(family));
  if (!exact.length || exact.length === models.length) return undefined;
  return { name: "the CRFs' rows", settings: { models: exact.join() }, covers: isExact };
}

export function neuralTolerance({ id, record: { backend, settings } }: Exhibit): Tolerance | undefined {
  if (!backend.includes("neural")) return undefined;
  const sizes = SIZES[settings.preset === "paper" ? "paper" : "quick"];
  const runs = Math.min(CURVES.includes(id) ? sizes.curveRuns : sizes.runs, Number(settings.mostRuns ?? Infinity));
  return (field, recorded, computed) => allowance(field, recorded, computed, runs);
}

function allowance(field: string, recorded: Row, computed: Row, runs: number): number {
  const [before, now] = [recorded[field], computed[field]];
  if (typeof before === "boolean" && typeof now === "boolean") return Infinity;
  if (isExact(computed) || [recorded, computed].every((row) => EXACT.includes(row.case))) return 0;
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
