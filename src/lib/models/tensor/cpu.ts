import { adam, adamW } from "./adam.ts";
import { attention } from "./attention.ts";
import type { Backend, EncoderBackend, Matrix } from "./backend.ts";
import { crfLoss, viterbi } from "./crf.ts";
import { concat, dropout, gather, linear } from "./dense.ts";
import { kernelBuild } from "./kernels.ts";
import { add, crossEntropy, gelu, layerNorm, project } from "./layers.ts";
import { lstm } from "./lstm.ts";
import { type CpuTensor, Tape } from "./tape.ts";

interface CpuBackend extends Backend<CpuTensor>, Omit<EncoderBackend<CpuTensor>, keyof Backend<CpuTensor>> {
  compute(run: () => CpuTensor): Matrix;
  differentiate(losses: () => CpuTensor, weight?: number): number;
  /** The size of its WebAssembly memory, which never shrinks. */
  bytes(): number;
}

/** A back end with its own memory. With `plain` it gives the same bits on every device. */
export function cpuBackend({ plain = false }: { plain?: boolean } = {}): CpuBackend {
  const build = kernelBuild(plain);
  return backendOn(new Tape(build.own()), build.name);
}

export function backendOn(tape: Tape, name: string): CpuBackend {
  return {
    name,
    bytes: () => tape.heap.memory.buffer.byteLength,
    parameter({ rows, columns, values }: Matrix, { sparse = false } = {}): CpuTensor {
      const tensor = tape.parameter(rows, columns);
      tape.write(tensor, "values", values);
      return sparse ? { ...tensor, touched: new Set() } : tensor;
    },
    read: (tensor) => tape.read(tensor, "values"),
    view: (tensor) => tape.view(tensor),
    readGradient: (tensor) => tape.read(tensor, "gradient"),
    evaluate: (run) => tape.scoped(run),
    differentiate: (losses, weight = 1) => tape.scoped(() => tape.differentiate(losses, weight)),
    compute: (run) => tape.scoped(() => tape.read(run(), "values")),
    dispose: () => {},
    adam: adam.bind(null, tape),
    adamW: adamW.bind(null, tape),
    gather: gather.bind(null, tape),
    linear: linear.bind(null, tape),
    concat: concat.bind(null, tape),
    dropout: dropout.bind(null, tape),
    lstm: lstm.bind(null, tape),
    crfLoss: crfLoss.bind(null, tape),
    viterbi: viterbi.bind(null, tape),
    project: project.bind(null, tape),
    add: add.bind(null, tape),
    layerNorm: layerNorm.bind(null, tape),
    gelu: gelu.bind(null, tape),
    attention: attention.bind(null, tape),
    crossEntropy: crossEntropy.bind(null, tape),
  };
}
