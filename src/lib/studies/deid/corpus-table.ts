import { job } from "../../core/jobs.ts";
import { sum } from "../../core/math.ts";
import { counted } from "../../core/wording.ts";
import { labelCounts } from "../../corpus/corpus.ts";
import { describeAwkward } from "../../corpus/profile.ts";
import { characterCount } from "../../corpus/splits.ts";
import { type Findings, notesOf, type Plan } from "../study.ts";
import type { DeidSetup } from "./setup.ts";
import { profileStage } from "./stages.ts";

export interface CorpusFindings extends Findings {
  rows: { type: string; reports: number; sentences: number; tokens: number; entities: number }[];
  entities: { type: string; label: string; entities: number }[];
}

/** Table 1: reports, tokens and identifiers of each type. */
export function planCorpusTable({ types, labels }: DeidSetup): Plan<CorpusFindings> {
  const jobs = types.map(({ name, documents, folds }) => {
    const hints = { title: `Counting ${name}`, seconds: 2e-7 * characterCount(documents.value) };
    return job(profileStage, { folds }, { documents }, hints);
  });
  return {
    jobs,
    reduce(results) {
      const findings: CorpusFindings = { rows: [], entities: [], notes: [] };
      for (const [i, { name: type, documents }] of types.entries()) {
        const profile = results.get(jobs[i]);
        if (!profile) continue;
        const { sentences, tokens } = profile;
        const counts = labelCounts(documents.value);
        findings.rows.push({
          type,
          reports: documents.value.length,
          sentences,
          tokens,
          entities: sum(counts.values()),
        });
        findings.entities.push(...labels.map((label) => ({ type, label, entities: counts.get(label) ?? 0 })));
      }
      const profiles = jobs.flatMap((each) => results.get(each) ?? []);
      const copies = sum(profiles.map(({ nearDuplicates }) => nearDuplicates));
      const flattering = `With a near-duplicate in another fold, which can flatter the scores: ${counted(copies, "report")}.`;
      return { ...findings, notes: notesOf(...describeAwkward(profiles), copies && flattering) };
    },
  };
}
