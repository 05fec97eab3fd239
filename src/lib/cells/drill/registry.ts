import { curveSubjects, modelSubjects, reportSubjects } from "../../studies/drill/deid.ts";
import { ablationSubjects, customSubjects, typeSubjects } from "../../studies/drill/deid-experiments.ts";
import {
  budgetSubjects,
  coverageSubjects,
  discussionSubjects,
  divergenceSubjects,
  permutationSubjects,
  siteSubjects,
  testSetSubjects,
  transferSubjects,
} from "../../studies/drill/portability.ts";
import type { Subject } from "../../studies/drill/subject.ts";

/** What lies behind each exhibit's numbers, by the ids of its study and its cell. Each takes its cell's own types. */
export const SUBJECTS: Record<string, Record<string, ((setup: never, findings: never) => Subject[]) | undefined>> = {
  deid: {
    "table-1": reportSubjects,
    "figure-2": modelSubjects,
    "table-2": modelSubjects,
    "figure-3": curveSubjects,
    custom: customSubjects,
    ablation: ablationSubjects,
    types: typeSubjects,
  },
  portability: {
    "table-1": siteSubjects,
    "table-2": transferSubjects,
    "table-3": transferSubjects,
    "table-4": permutationSubjects,
    "figure-2": testSetSubjects,
    "figure-3": coverageSubjects,
    discussion: discussionSubjects,
    budget: budgetSubjects,
    divergence: divergenceSubjects,
  },
};
