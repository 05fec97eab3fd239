import { sum } from "../../../core/math.ts";
import type { EncoderBackend, Matrix } from "../backend.ts";
import { cpuBackend } from "../cpu.ts";
import { gpuAdamW } from "./adam.ts";
import { openDevice } from "./device.ts";
import { gpuOperations } from "./operations.ts";
import { release } from "./programs.ts";
import { addGradient, GpuTape, type GpuTensor, upload } from "./tape.ts";

/** A CRF steps through a few tags token by token, which suits a GPU badly. Its loss is left for the CPU to compute. */
interface CrfLoss extends GpuTensor {
  crf: { inputs: GpuTensor[]; lengths: readonly number[]; tags: Int32Array };
}

function isCrfLoss(tensor: GpuTensor): tensor is CrfLoss {
  return "crf" in tensor;
}

/** jax-js on WebGPU. Its results differ a little from run to run. */
export async function gpuBackend(): Promise<EncoderBackend<GpuTensor>> {
  const monitor = await openDevice();
  const tape = new GpuTape();
  const cpu = cpuBackend({ plain: true });
  const lasting: GpuTensor[] = [];

  function parameter({ rows, columns, values }: Matrix): GpuTensor {
    const tensor = { rows, columns, array: upload(values, [rows, columns]) };
    lasting.push(tensor);
    return tensor;
  }

  async function read({ rows, columns, array }: GpuTensor): Promise<Matrix> {
    const values = (await monitor.checked(array.ref.data())) as Float32Array;
    return { rows, columns, values: values.subarray(0, rows * columns) };
  }

  /** The mean loss. Its gradient, times `weight`, is left with the tensors from which the tape goes back. */
  async function meanOf(losses: GpuTensor, weight: number): Promise<number> {
    if (!isCrfLoss(losses)) {
      const { values } = await read(losses);
      addGradient(losses, upload(new Float32Array(values.length).fill(weight / values.length), losses.array.shape));
      return sum(values) / values.length;
    }
    const { inputs, lengths, tags } = losses.crf;
    const matrices = await Promise.all(inputs.map(read));
    return cpu.evaluate(() => {
      const copies = matrices.map((matrix) => cpu.parameter(matrix));
      const loss = cpu.differentiate(() => cpu.crfLoss(copies[0], copies[1], lengths, tags), weight);
      for (const [i, input] of inputs.entries())
        addGradient(input, upload(cpu.readGradient(copies[i]).values, input.array.shape));
      return loss;
    });
  }

  async function inOnePass<Result>(run: () => Promise<Result>): Promise<Result> {
    try {
      return await run();
    } finally {
      tape.clear();
    }
  }

  return {
    name: "webgpu",
    ...gpuOperations(tape),
    crfLoss: (emissions, transitions, lengths, tags): CrfLoss => ({
      rows: lengths.length,
      columns: 1,
      get array(): never {
        throw new RangeError("On a GPU a CRF loss can only be differentiated.");
      },
      crf: { inputs: [emissions, transitions], lengths, tags },
    }),
    parameter,
    read,
    view: async (tensor) => (await read(tensor)).values,
    compute: (run) => inOnePass(() => read(run())),
    differentiate: (losses, weight = 1) =>
      inOnePass(async () => {
        const loss = await meanOf(losses(), weight);
        tape.backward();
        return loss;
      }),
    adamW(parameters, clipNorm, stepsDone = 0) {
      const { moments, ...optimiser } = gpuAdamW(parameters, { clipNorm, stepsDone }, read);
      lasting.push(...moments);
      return optimiser;
    },
    dispose() {
      release(lasting.splice(0).flatMap(({ array, gradient }) => [array, gradient]));
    },
  };
}
