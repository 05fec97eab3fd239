import { sum } from "../../core/math.ts";
import { counted, listed, thousands } from "../../core/wording.ts";
import { FAMILIES, type FamilyCode, M4, M10, parseFamilies } from "../../features/families.ts";
import { MOST_CHARACTERS } from "../../studies/deid/chosen.ts";
import type { DeidSettings } from "../../studies/deid/parameters.ts";
import { FOLDS } from "../../studies/deid/setup.ts";
import { notesOf } from "../../studies/study.ts";
import { INTERVALS, MATCHING, type MethodsFacts } from "../methods.ts";

const named = (codes: readonly FamilyCode[]): string => listed(codes.map((code) => `${FAMILIES[code].name} (${code})`));

export function deidMethods(facts: MethodsFacts): string[] {
  const { findings } = facts;
  const settings = facts.settings as DeidSettings;
  const { c1, c2, stem, shapeWithWord, equalWindows, strictIob2, match } = settings;
  const has = (...ids: string[]): boolean => ids.some((id) => findings.has(id));
  const types = findings.get("table-1")?.rows;
  const total = (field: string): number => sum(types?.map((row) => Number(row[field])) ?? []);
  const size =
    types &&
    `It took ${counted(total("reports"), "report")}, with ${counted(total("entities"), "annotated identifier")}.`;
  const folds = `${FOLDS}-fold cross-validation`;
  const chosen = notesOf(
    has("custom") && "compared with the paper's four",
    has("ablation") && "tried without each of its families in turn",
    has("types") && "moved from each report type to the others",
  );
  const experiments = notesOf(
    has("figure-2", "claims") &&
      `Each of ${M10.length} feature families was scored alone, by ${folds} within each report type.`,
    has("table-2", "claims") &&
      `The paper's four families, ${named(M4)}, were compared with all ${M10.length} by ${folds}.`,
    has("figure-3", "claims") &&
      "For learning curves a quarter of each type was held out, and the paper's four families were trained on disjoint sets of growing size from the rest.",
    chosen.length &&
      `The set of ${named(parseFamilies(settings.families))} was ${listed(chosen)}, by ${folds} on at most about ${thousands(MOST_CHARACTERS)} characters of the reports.`,
  );
  if (!experiments.length) return notesOf(size);
  return notesOf(
    size,
    `Linear-chain conditional random fields were trained with an L2 penalty of ${c2}${c1 ? ` and an L1 penalty of ${c1}` : ""}.`,
    ...experiments,
    `Words were ${stem ? "" : "not "}stemmed, and word shapes were used ${shapeWithWord ? "with" : "without"} the word.`,
    equalWindows && "Every family saw two tokens to each side.",
    `Splits were drawn by ${splitUnit(facts)}.`,
    strictIob2 && "An inside tag that continued no entity was dropped.",
    `A prediction was right if it matched an identifier with ${MATCHING[match]}.`,
    (experiments.length > 1 || !has("figure-3")) && INTERVALS,
  );
}

/** Under "auto" the corpus decides, and a record says how only in the notes of some exhibits. */
function splitUnit({ settings, synthetic, findings }: MethodsFacts): string {
  const notes = [...findings.values()].flatMap(({ notes }) => notes).join(" ");
  if (settings.folds === "report") return "report";
  if (synthetic) return settings.folds === "patient" ? "patient" : "report";
  return (
    /drawn by (patient|report)/.exec(notes)?.[1] ?? "patient if the corpus named patients, and otherwise by report"
  );
}
