export { matmul } from "../common/matrix";
export { adam } from "./adam";
export { crfAddPairs, crfBackward, crfForward, crfPotentials, viterbi } from "./crf";
export { addBlock, addDropped, gather, scatter, sumOfSquares, transpose } from "./elements";
export { lstmBackward, lstmForward } from "./lstm";
