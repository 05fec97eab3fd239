import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { build } from "esbuild";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import recorded from "../../../fixtures/transformer-training.json";
import { largestGap } from "../../../support/backends.ts";
import { launchChromium } from "../../../support/chromium.ts";

describe("training in a browser's worker", () => {
  let server;
  let browser;
  let page;

  beforeAll(async () => {
    const entry = fileURLToPath(new URL("../../../support/training-worker.ts", import.meta.url));
    const { outputFiles } = await build({ entryPoints: [entry], bundle: true, format: "esm", write: false });
    server = createServer(({ url }, response) => {
      const isWorker = url === "/worker.js";
      response.setHeader("content-type", isWorker ? "text/javascript" : "text/html");
      // The worker may run no code from a string, and fetch nothing.
      if (isWorker) response.setHeader("content-security-policy", "default-src 'none'; script-src 'wasm-unsafe-eval'");
      response.end(isWorker ? outputFiles[0].text : "<title>Training</title>");
    });
    await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
    browser = await launchChromium("--enable-unsafe-webgpu");
    page = await browser.newPage();
    await page.goto(`http://127.0.0.1:${server.address().port}/`);
  });

  afterAll(async () => {
    await browser?.close();
    server?.close();
  });

  const send = (...message) =>
    page.evaluate((message) => {
      self.worker ??= new Worker("/worker.js", { type: "module" });
      self.worker.postMessage(message);
      return new Promise((resolve, reject) => {
        self.worker.onmessage = ({ data }) => resolve(data);
        self.worker.onerror = (event) => reject(new Error(event.message));
      });
    }, message);

  async function ask(...message) {
    const answer = await send(...message);
    if (answer.error) throw new Error(answer.stack);
    return answer;
  }

  it.each(["tagging", "masked-lm"])("has Python transformers' logits and losses on WebGPU in %s", async (task) => {
    const { name, logits, losses, buffers } = await ask("steps", "webgpu", task);
    expect(name).toBe("webgpu");
    expect(largestGap(logits, recorded[task].logits)).toBeLessThan(1e-3);
    expect(largestGap(losses, recorded[task].losses)).toBeLessThan(1e-3);
    // An array that is never released would add a buffer in every step.
    expect(buffers[9] - buffers[4]).toBeLessThan(5);
  });

  it("fine-tunes to the same model on both back ends, with dropout", async () => {
    const [cpu, gpu] = [await ask("fineTune", "wasm-simd"), await ask("fineTune", "webgpu")];
    expect([cpu.backend, gpu.backend]).toEqual(["wasm-simd", "webgpu"]);
    expect(Math.abs(cpu.summary.loss - gpu.summary.loss)).toBeLessThan(1e-3);
    expect(largestGap(cpu.classifier, gpu.classifier)).toBeLessThan(1e-3);
    expect(cpu.devF1).toBeCloseTo(0.8, 6);
    expect(gpu.devF1).toBe(cpu.devF1);
  });

  it("adds up weighted gradients, and restores an optimiser, as the processor does", async () => {
    const [cpu, gpu] = [await ask("resume", "wasm-simd"), await ask("resume", "webgpu")];
    expect(largestGap(cpu.state, gpu.state)).toBeLessThan(1e-4);
  });

  it("does not choose the software adapter by itself", async () => {
    expect((await ask("choose")).facts).toEqual([["Back end", expect.stringMatching(/^Processor.* only software/)]]);
  });

  // Last, because the worker has no device afterwards
  it("says so when the device is lost", async () => {
    expect((await send("loseDevice")).error).toMatch(/^InputError: Training on the GPU failed \(it was lost/);
  });
});
