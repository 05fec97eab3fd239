import { existsSync, realpathSync } from "node:fs";
import { dirname, join } from "node:path";
import { afterEach, describe, expect, it, vi } from "vitest";
import { findBrowser } from "../../scripts/browser.mjs";
import { toJsonLines } from "../../src/lib/corpus/write.ts";
import { saveTransformer } from "../../src/lib/models/transformer/save.ts";
import { scratchFolder, spanbook, writeFiles } from "../support/cli.ts";
import { tinyModel } from "../support/tiny-encoder.ts";
import { toyNotes } from "../support/training-cases.ts";
import { writeFolder } from "../support/try.ts";

/** Chromium brings SwiftShader, a GPU in software, and a Vulkan loader. */
const SWIFTSHADER = [dirname(realpathSync(findBrowser())), "/usr/lib/chromium"]
  .map((folder) => join(folder, "vk_swiftshader_icd.json"))
  .find(existsSync);

const scratch = writeFiles(scratchFolder(), { "notes.jsonl": toJsonLines(toyNotes(1, 12)) });
const encoder = await writeFolder(scratch, "tiny", saveTransformer(tinyModel()));

function train(out, driver, ...flags) {
  vi.stubEnv("VK_DRIVER_FILES", driver);
  vi.stubEnv("VK_ICD_FILENAMES", driver);
  vi.stubEnv("LD_LIBRARY_PATH", dirname(driver));
  const options = ["--encoder", encoder, "--token-budget", "60", "--epochs", "1", "--json", "--out", out];
  return spanbook(scratch, "train", "notes.jsonl", ...options, ...flags);
}

afterEach(() => vi.unstubAllEnvs());

// Only there can the drivers be chosen.
describe.runIf(process.platform === "linux")("train --device", () => {
  it("gives one message, before any work, where there is no GPU", async () => {
    const { status, stderr } = await train("none", join(scratch, "no-driver.json"), "--device", "gpu");
    expect(stderr).toMatch(/^error: No GPU can be used \(.+\)\. Install its driver.*\n$/);
    expect([status, existsSync(join(scratch, "none"))]).toEqual([1, false]);
  });

  it.runIf(SWIFTSHADER)("takes a software adapter only when told to, and trains the same model on it", async () => {
    const [auto, gpu] = [await train("auto", SWIFTSHADER), await train("gpu", SWIFTSHADER, "--device", "gpu")];
    expect([auto.status, gpu.status]).toEqual([0, 0]);
    expect(auto.stderr).toMatch(/Back end: Processor\. No GPU is used: swiftshader.* is only software\./);
    expect(gpu.stderr).toMatch(/Back end: WebGPU on swiftshader/);
    expect(JSON.parse(gpu.stdout).loss).toBeCloseTo(JSON.parse(auto.stdout).loss, 3);
  });
});
