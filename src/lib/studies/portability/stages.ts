import * as corpus from "./corpus-stages.ts";
import { bilstmStage, coverageStage, crfStage, matchStage, predictStage, reportStage } from "./model-stages.ts";

export const PORTABILITY_STAGES = [
  ...Object.values(corpus),
  crfStage,
  bilstmStage,
  reportStage,
  predictStage,
  matchStage,
  coverageStage,
];
