import { job } from "../../core/jobs.ts";
import { sum } from "../../core/math.ts";
import { counted } from "../../core/wording.ts";
import { labelCounts } from "../../corpus/corpus.ts";
import { describeAwkward } from "../../corpus/profile.ts";
import { characterCount } from "../../corpus/splits.ts";
import type { Findings, Plan } from "../study.ts";
import type { DeidSetup } from "./setup.ts";
import { profileStage } from "./stages.ts";

export interface CorpusFindings extends Findings {
  rows: { type: string; reports: number; sentences: number; tokens: number; entities: number }[];
  entities: { type: string; label: string; entities: number }[];
}

/** Table 1: reports, tokens and identifiers of each type. */
export function planCorpusTable({ types, labels }: DeidSetup): Plan<CorpusFindings> {
  const jobs = types.map(({ name, documents, folds }) =>
    job(
      profileStage,
      { folds },
      { documents },
      { title: `Counting ${name}`, seconds: 2e-7 * characterCount(documents.value) },
    ),
  );
  return {
    jobs,
    reduce(results) {
      const done = types.flatMap(({ name, documents }, i) => {
        const profile = results.get(jobs[i]);
        return profile
          ? [{ type: name, reports: documents.value.length, counts: labelCounts(documents.value), profile }]
          : [];
      });
      const nearDuplicates = sum(done.map(({ profile }) => profile.nearDuplicates));
      return {
        rows: done.map(({ type, reports, counts, profile: { sentences, tokens } }) => ({
          type,
          reports,
          sentences,
          tokens,
          entities: sum(counts.values()),
        })),
        entities: done.flatMap(({ type, counts }) =>
          labels.map((label) => ({ type, label, entities: counts.get(label) ?? 0 })),
        ),
        notes: [
          ...describeAwkward(done.map(({ profile }) => profile)),
          ...(nearDuplicates
            ? [
                `With a near-duplicate in another fold, which can flatter the scores: ${counted(nearDuplicates, "report")}.`,
              ]
            : []),
        ],
      };
    },
  };
}
