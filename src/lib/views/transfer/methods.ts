import { counted, listed } from "../../core/wording.ts";
import { M4 } from "../../features/families.ts";
import { CRF_DEFAULTS } from "../../models/crf/fit.ts";
import { MODEL_FAMILIES, type ModelFamily } from "../../studies/portability/models.ts";
import { notesOf } from "../../studies/study.ts";
import type { MatrixFindings } from "../../studies/transfer/matrix.ts";
import { LEFT_OUT, POOLED } from "../../studies/transfer/trials.ts";
import { INTERVALS, MATCHING, type MethodsFacts } from "../methods.ts";

export function transferMethods({ settings, findings }: MethodsFacts): string[] {
  const families = String(settings.models).split(",") as ModelFamily[];
  const matrix = findings.get("matrix") as MatrixFindings | undefined;
  const sites = matrix?.sites.map(({ site, training_documents: training, test_documents: test }) => {
    return `${site} (${training === null ? "" : `${counted(training, "training document")}, `}${counted(test, "test document")})`;
  });
  const hasSource = (name: string): boolean => Boolean(matrix?.rows.some(({ source }) => source === name));
  const joint = notesOf(
    hasSource(POOLED) && "all sites together",
    hasSource(LEFT_OUT) && "all but the site of the test",
  );
  return notesOf(
    sites && `The sites were ${listed(sites)}.`,
    `A model of each kind (${families.map((id) => MODEL_FAMILIES[id]).join(", ")}) was trained once at each site that gave notes, and tested at every site.`,
    joint.length && `Models were also trained on ${listed(joint, "and on")}.`,
    families.includes("crf") &&
      `The CRF had the feature families ${listed(M4)}, and an L2 penalty of ${CRF_DEFAULTS.c2}.`,
    `Scores are micro F1, where a match has ${MATCHING.strict}.`,
    INTERVALS,
  );
}
