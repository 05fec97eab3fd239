import type { Document } from "../lib/corpus/corpus.ts";
import type { OpenModel } from "../lib/pipeline/model.ts";
import { factsOf, type SummaryOptions, summaryOf } from "../lib/pipeline/run-summary.ts";
import type { RedactionCounts } from "../lib/redaction/counts.ts";
import type { LeakReport } from "../lib/redaction/report.ts";
import { standingInWords } from "../lib/redaction/standing.ts";
import type { ColumnOutcome } from "../lib/redaction/tables/outcome.ts";
import { privacyReport } from "../lib/views/privacy-report.ts";
import type { Redaction } from "./types.ts";

export type Describe = (outcome: {
  counts: RedactionCounts;
  columns?: ColumnOutcome[];
  input?: Document[];
}) => Promise<Pick<Redaction, "standing" | "report">>;

/** Makes the function that says, once a run is done, what can be said of its output. */
export function describer(
  model: OpenModel | undefined,
  settled: SummaryOptions & { report?: boolean },
  test?: LeakReport,
): Describe {
  return async ({ columns, counts, input }) => {
    const options = { ...settled, columns };
    const standing = standingInWords(factsOf(model, options));
    if (!options.report) return { standing };
    return { standing, report: privacyReport(await summaryOf(model, options, { counts, input, test })) };
  };
}
