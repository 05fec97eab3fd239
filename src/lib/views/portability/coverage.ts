import { decimal, thousands } from "../../core/wording.ts";
import type { CoverageFindings } from "../../studies/portability/coverage.ts";
import { MODEL_FAMILIES, type TestSet } from "../../studies/portability/models.ts";
import type { View } from "../view.ts";
import { dotFigures } from "./dots.ts";
import { type Context, notAvailable, sitePhrases } from "./names.ts";

/** A mean over runs need not be whole, and a small one must not read as none. */
function entities(mean: number | null): string {
  return !mean || mean >= 10 ? thousands(mean ?? 0) : decimal(mean, 1);
}

export function coverageView({ rows }: CoverageFindings, context: Context): View {
  const charts = (["f1", "recall"] as const).map((metric) => ({
    title: metric === "f1" ? "Strict F1" : "Strict recall",
    dots: rows.map((row) => ({
      group: `ECR ${row.group}: n = ${entities(row.entities)}`,
      series: MODEL_FAMILIES[row.family],
      value: row[metric],
      low: row[`${metric}_low`],
      high: row[`${metric}_high`],
      drill: { of: [row.family, row.group] },
    })),
  }));
  const set = context.settings.ecrTest as TestSet;
  const tested = set === "permuted" ? "on the permuted set" : `at ${sitePhrases(context)[set]}`;
  return {
    lines: rows.length ? [dotFigures(charts, "empty", ` ${tested}`)] : [],
    remarks: [
      "The entity coverage ratio (ECR) of a string is 0 if training never had it under its test label, and 1 if training and " +
        "test always give it one and the same label. n is a group's gold entities, as a mean over the runs; bars are 95% intervals.",
      "A false positive counts in the group of the gold entity that it overlaps, or else in that of its own string.",
      notAvailable("Figure 3"),
    ],
  };
}
