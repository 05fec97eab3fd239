import { defaultDevice, getWebGPUDevice, init } from "@jax-js/jax";
import { InputError, messageOf } from "../../../core/errors.ts";
import { sum } from "../../../core/math.ts";
import { biasCorrections } from "../adam.ts";
import type { EncoderBackend, Matrix, Optimiser, Trainable } from "../backend.ts";
import { cpuBackend } from "../cpu.ts";
import { gpuOperations } from "./operations.ts";
import { adamW, addSquares, release } from "./programs.ts";
import { addGradient, GpuTape, type GpuTensor, upload } from "./tape.ts";

/** A CRF steps through a few tags token by token, which suits a GPU badly. Its loss is left for the CPU to compute. */
interface CrfLoss extends GpuTensor {
  crf: { inputs: GpuTensor[]; lengths: readonly number[]; tags: Int32Array };
}

function isCrfLoss(tensor: GpuTensor): tensor is CrfLoss {
  return "crf" in tensor;
}

function deviceFailure(detail: string): InputError {
  return new InputError(`Training on the GPU failed (${detail.split("\n")[0]}).`, "Train on the processor instead.");
}

/** jax-js on WebGPU. Its results differ a little from run to run. */
export async function gpuBackend(): Promise<EncoderBackend<GpuTensor>> {
  if (typeof navigator === "undefined" || !(await init("webgpu")).includes("webgpu"))
    throw deviceFailure("there is no WebGPU here");
  defaultDevice("webgpu");
  const device = getWebGPUDevice();
  // WebGPU throws nothing when memory runs out or a shader fails: it goes on, with wrong numbers.
  let failure: string | undefined;
  const onError = ({ error }: GPUUncapturedErrorEvent): void => {
    failure ??= error.message;
  };
  device.addEventListener("uncapturederror", onError);

  const tape = new GpuTape();
  const cpu = cpuBackend({ plain: true });
  const lasting: GpuTensor[] = [];

  function parameter({ rows, columns, values }: Matrix): GpuTensor {
    const tensor = { rows, columns, array: upload(values, [rows, columns]) };
    lasting.push(tensor);
    return tensor;
  }

  async function read({ rows, columns, array }: GpuTensor): Promise<Matrix> {
    const values = await array.ref.data().catch((error) => {
      throw deviceFailure(messageOf(error));
    });
    if (failure !== undefined) throw deviceFailure(failure);
    return { rows, columns, values: (values as Float32Array).slice(0, rows * columns) };
  }

  /** The mean loss, whose gradient is left with the tensors from which the tape goes back. */
  async function meanOf(losses: GpuTensor): Promise<number> {
    if (!isCrfLoss(losses)) {
      const { values } = await read(losses);
      addGradient(losses, upload(new Float32Array(values.length).fill(1 / values.length), losses.array.shape));
      return sum(values) / values.length;
    }
    const { inputs, lengths, tags } = losses.crf;
    const matrices = await Promise.all(inputs.map(read));
    return cpu.evaluate(() => {
      const copies = matrices.map((matrix) => cpu.parameter(matrix));
      const loss = cpu.differentiate(() => cpu.crfLoss(copies[0], copies[1], lengths, tags));
      for (const [i, input] of inputs.entries())
        addGradient(input, upload(cpu.readGradient(copies[i]).values, input.array.shape));
      return loss;
    });
  }

  function optimiser(parameters: readonly Trainable<GpuTensor>[], clipNorm: number): Optimiser {
    const zeros = ({ rows, columns }: GpuTensor): Matrix => ({ rows, columns, values: new Float32Array(0) });
    const states = parameters.map(({ tensor }) => [tensor, parameter(zeros(tensor)), parameter(zeros(tensor))]);
    const nextCorrection = biasCorrections();
    return {
      step(learningRate) {
        const { factor, epsilon } = nextCorrection();
        const gradients = parameters.map(
          ({ tensor }) => tensor.gradient ?? upload(new Float32Array(0), tensor.array.shape),
        );
        const total = gradients.reduce((sofar, { ref }) => addSquares(sofar, ref), upload(Float32Array.of(0)));
        for (const [i, { tensor, decay, boost }] of parameters.entries()) {
          const rate = learningRate * boost;
          const numbers = upload(Float32Array.of(clipNorm, rate * factor, epsilon, 1 - rate * decay));
          const moved = adamW(
            states[i].map(({ array }) => array),
            gradients[i],
            total.ref,
            numbers,
          );
          for (const [part, state] of states[i].entries()) state.array = moved[part];
          tensor.gradient = undefined;
        }
        total.dispose();
      },
    };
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
    compute: (run) => inOnePass(() => read(run())),
    differentiate: (losses) =>
      inOnePass(async () => {
        const loss = await meanOf(losses());
        tape.backward();
        return loss;
      }),
    adamW: optimiser,
    dispose() {
      device.removeEventListener("uncapturederror", onError);
      release(lasting.splice(0).flatMap(({ array, gradient }) => [array, gradient]));
    },
  };
}
