import type { Kit } from "../question.ts";
import { countPaths, noTransitions, pathScore, viterbiStep } from "./questions.ts";
import { trainingWidget } from "./training.ts";
import { viterbiWidget } from "./viterbi.ts";

export const kit: Kit = {
  widgets: { viterbi: viterbiWidget, training: trainingWidget },
  predictions: { "no-transitions": noTransitions },
  exercises: { "count-paths": countPaths, "path-score": pathScore, "viterbi-step": viterbiStep },
};
