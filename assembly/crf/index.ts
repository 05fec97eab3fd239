export { addCells, addScaledRows, spreadCells, spreadScaledRows } from "./attributes";
export { countTransitions, forwardBackward, potentials, subtractGold, toVariance } from "./lattice";
export {
  addPenalty,
  addScaledThenDot,
  confine,
  dot,
  multiplyThenDot,
  pseudoGradient,
  step,
  subtractFrom,
} from "./optimiser";
export { addScores, configureScores, spreadScores } from "./scores";
export { clear, configure } from "./shape";
export { countSketched, takeDense } from "./sketch";
export { viterbi } from "./viterbi";
export { addWindows } from "./windows";
