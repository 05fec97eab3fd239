export { matmul } from "../common/matrix";
export { adam } from "./adam";
export { crfAddPairs, crfBackward, crfForward, crfPotentials, viterbi } from "./crf";
export { addBlock, addDropped, clear, gather, scatter, sumOfSquares, transpose } from "./elements";
export {
  addProducts,
  addRowProducts,
  addScaled,
  gelu,
  normBackward,
  normForward,
  softmax,
  softmaxBackward,
  softmaxRow,
} from "./layers";
export { lstmBackward, lstmForward } from "./lstm";
export { product, productRoom, useRoom } from "./product";
