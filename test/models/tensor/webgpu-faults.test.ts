import { expect, it, vi } from "vitest";
import { create, globals } from "webgpu";
import { gpuBackend } from "../../../src/lib/models/tensor/webgpu/gpu.ts";

const matrix = (rows, columns) => ({ rows, columns, values: new Float32Array(0) });

// Dawn's null back end computes nothing and needs no driver, but has limits and 512 MB of memory.
Object.assign(globalThis, globals);
vi.stubGlobal("navigator", { userAgent: "", gpu: create(["backend=null"]) });

it("says that a model is too large for a buffer, and then for the memory, and nothing else", async () => {
  const printed = vi.spyOn(console, "error");
  const backend = await gpuBackend();
  expect(() => backend.parameter(matrix(250_002, 7680))).toThrow(
    /^This model is too large for the GPU \(it needs a buffer of 7681 MB, and the limit is \d+ MB\)\. Use a smaller/,
  );
  const [x, table, bias] = [matrix(4096, 4), matrix(2 ** 20, 4), matrix(1, 2 ** 20)].map(backend.parameter);
  await expect(backend.compute(() => backend.project(x, table, bias))).rejects.toThrow("a buffer of 17180 MB");
  await expect(backend.read(x)).resolves.toBeDefined();

  const wide = backend.parameter(matrix(24, 4));
  const many = () => [1, 2, 3, 4, 5, 6].map(() => backend.project(wide, table, bias))[0];
  await expect(backend.compute(many)).rejects.toThrow("too large for the GPU (it ran out of memory)");
  await backend.dispose();
  await expect(gpuBackend()).rejects.toThrow("it failed earlier");
  expect(printed).not.toHaveBeenCalled();
});
