import { describe, expect, it } from "vitest";
import recorded from "../../../fixtures/transformer-training.json";
import { BACKENDS, largestGap } from "../../../support/backends.ts";
import { tinyEncoder } from "../../../support/tiny-encoder.ts";
import { runCase, trainingCase } from "../../../support/training-cases.ts";

describe.each(BACKENDS)("%s", (_, create) => {
  it.each(["tagging", "masked-lm"])("has Python transformers' logits and ten losses in %s", async (task) => {
    const { logits, losses } = await runCase(create(), trainingCase(tinyEncoder(), task));
    expect(largestGap(logits, recorded[task].logits)).toBeLessThan(1e-5);
    expect(largestGap(losses, recorded[task].losses)).toBeLessThan(1e-4);
  });
});
