import type { Stage } from "../../core/jobs.ts";
import { countStage, foldStage, profileStage } from "../deid/stages.ts";
import { foundStage, roundingsStage } from "../deid/ties.ts";
import { foldModelStage } from "../drill/fold-model.ts";
import { PORTABILITY_STAGES } from "../portability/stages.ts";
import { fingerprintStage, modelFileStage } from "../transfer/stages.ts";
import { fittedVectorsStage, lexiconStage } from "./lexicon.ts";

/** Every stage that a compute worker can run. */
export const STAGES = [
  lexiconStage,
  fittedVectorsStage,
  profileStage,
  foldStage,
  countStage,
  roundingsStage,
  foundStage,
  foldModelStage,
  ...PORTABILITY_STAGES,
  fingerprintStage,
  modelFileStage,
] as Stage[];
