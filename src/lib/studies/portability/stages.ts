import * as corpus from "./corpus-stages.ts";
import { bilstmStage, coverageStage, crfStage, matchStage, predictStage, reportStage } from "./model-stages.ts";
import { adaptationReportStage, radiologyStage, TRANSFORMER_STAGES } from "./transformer-stages.ts";

export const PORTABILITY_STAGES = [
  ...Object.values(corpus),
  crfStage,
  bilstmStage,
  reportStage,
  predictStage,
  matchStage,
  coverageStage,
  radiologyStage,
  ...Object.values(TRANSFORMER_STAGES),
  adaptationReportStage,
];
