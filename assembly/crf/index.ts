export { addCells, addRows, addScaledRows, spreadCells, spreadRows, spreadScaledRows } from "./attributes";
export { countTransitions, forwardBackward, potentials, subtractGold, toVariance, viterbi } from "./lattice";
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
export { clear, configure } from "./shape";
