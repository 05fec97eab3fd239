// The ways in which a graph multiplies states by a dense layer's [outputs, inputs] weights.
import type { Weight } from "../encoder.ts";
import { bytesOf } from "../safetensors.ts";
import { ELEMENT, type Graph } from "./graph.ts";

/** A matrix is transposed this many rows at a time, which the processor's cache holds. */
const TILE = 32;
/** This many weights of a row share a scale. */
const BLOCK = 128;
const ZERO = 128;
/** Tells ONNX Runtime that it may round the states to 8 bits too. */
const INT8_ARITHMETIC = 4;

export function floatProduct(graph: Graph, x: string, name: string, weight: Weight): string {
  const data = { length: weight.values.byteLength, make: () => bytesOf(transposed(weight)) };
  return graph.apply("MatMul", [
    x,
    graph.constant(name, { shape: weight.shape.toReversed(), element: ELEMENT.float, data }),
  ]);
}

/** ONNX Runtime transposes the weights once, as it opens the graph. */
export function externalProduct(graph: Graph, x: string, name: string, weight: Weight): string {
  return graph.apply("MatMul", [x, graph.apply("Transpose", [graph.externalWeight(name, weight)], { perm: [1, 0] })]);
}

function transposed({ shape: [rows, columns], values }: Weight): Float32Array {
  const result = new Float32Array(values.length);
  for (let first = 0; first < rows; first += TILE) {
    const end = Math.min(rows, first + TILE);
    for (let column = 0; column < columns; column++) {
      for (let row = first; row < end; row++) result[column * rows + row] = values[row * columns + column];
    }
  }
  return result;
}

/** Unlike ONNX's own dynamic quantisation, this scales each piece apart, so a text's tags do not depend on its batch. */
export function int8Product(graph: Graph, x: string, name: string, { shape: [rows, columns], values }: Weight): string {
  const blocks = Math.ceil(columns / BLOCK);
  const levels = new Uint8Array(rows * blocks * BLOCK).fill(ZERO);
  const scales = new Float32Array(rows * blocks);
  for (let block = 0; block < scales.length; block++) {
    const row = Math.floor(block / blocks);
    const start = row * columns + (block % blocks) * BLOCK;
    const length = Math.min(BLOCK, (row + 1) * columns - start);
    let largest = 0;
    for (let i = 0; i < length; i++) largest = Math.max(largest, Math.abs(values[start + i]));
    scales[block] = largest / 127 || 1;
    const steps = 1 / scales[block];
    for (let i = 0; i < length; i++) levels[block * BLOCK + i] = ZERO + 0.5 + values[start + i] * steps;
  }
  const inputs = [
    x,
    graph.constant(name, { shape: [rows, blocks, BLOCK], element: ELEMENT.uint8, data: levels }),
    graph.weight(`${name}.scales`, { shape: [rows, blocks], values: scales }),
  ];
  const attributes = { K: columns, N: rows, bits: 8, block_size: BLOCK, accuracy_level: INT8_ARITHMETIC };
  return graph.apply("MatMulNBits", inputs, attributes, "com.microsoft");
}
