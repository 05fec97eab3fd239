import { copyFileSync, mkdirSync, readdirSync, readFileSync, truncateSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { fineTune } from "../../../../src/lib/models/transformer/training/fine-tune.ts";
import { continueMaskedLm } from "../../../../src/lib/models/transformer/training/masked-lm.ts";
import { plainBackend } from "../../../../src/lib/models/transformer/training/stage.ts";
import { checkpointsIn } from "../../../../src/platform/node/checkpoints.ts";
import { ROOT, scratchFolder } from "../../../support/cli.ts";
import { tinyEncoder } from "../../../support/tiny-encoder.ts";
import { toyNotes } from "../../../support/training-cases.ts";

const folder = scratchFolder();
const FIXTURE = join(ROOT, "test/fixtures/checkpoint-v1.checkpoint");
const encoder = tinyEncoder({ config: { layers: 1, hidden: 4, intermediate: 4, positions: 32 } });
const [train, dev] = [toyNotes(1, 30), toyNotes(2, 10)];
const settings = { learningRate: 2e-2, batchPieces: 48, epochs: 3, minimumSteps: 1 };

const STAGES = {
  "fine-tuning": (input) => fineTune({ encoder, train, dev, ...input }),
  "masked-lm": (input) => continueMaskedLm({ encoder, text: train, heldOut: dev, ...input }),
};

/** A store that saves after every step. */
const eager = (name) => ({
  open: async (...what) => ({ ...(await checkpointsIn(join(folder, name)).open(...what)), isDue: () => true }),
});

async function run(stage, { stopAt, ...input } = {}) {
  const events = [];
  const onStep = ({ step, loss }) => {
    events.push([step, loss]);
    if (step === stopAt) throw new Error("Stopped.");
  };
  const result = await STAGES[stage]({ seed: 1, settings, backend: plainBackend, onStep, ...input }).catch((error) => {
    if (error.message !== "Stopped.") throw error;
  });
  return { events, result };
}

describe.each(Object.keys(STAGES))("%s", (stage) => {
  it("stopped again and again has the losses and the result of an unbroken run", async () => {
    const whole = await run(stage);
    const checkpoints = eager(stage);
    const last = whole.events.length;
    const pieces = [];
    for (const stopAt of [1, 5, Math.round(last / 3), last - 4, last])
      pieces.push(await run(stage, { checkpoints, stopAt }));
    expect(pieces.flatMap(({ events }) => events)).toEqual(whole.events);
    for (let i = 0; i < 2; i++) expect(await run(stage, { checkpoints })).toEqual({ events: [], result: whole.result });
  });
});

describe("a checkpoint", () => {
  function copied(name) {
    const file = join(folder, name, "fine-tuning.checkpoint");
    mkdirSync(join(folder, name));
    copyFileSync(FIXTURE, file);
    return { file, checkpoints: checkpointsIn(join(folder, name)) };
  }

  it("of version 1 goes on, and a half-written one beside it is removed", async () => {
    const { file, checkpoints } = copied("v1");
    writeFileSync(`${file}.12345`, "half");
    const whole = await run("fine-tuning");
    expect(await run("fine-tuning", { checkpoints })).toEqual({ ...whole, events: whole.events.slice(10) });
    expect(readdirSync(join(folder, "v1"))).toEqual(["fine-tuning.checkpoint"]);
  });

  it.each([
    ["seed", { seed: 2 }],
    ["settings", { settings: { ...settings, learningRate: 1e-2 } }],
    ["training text", { train: train.slice(1) }],
    ["development text", { dev: dev.slice(1) }],
    ["encoder", { encoder: tinyEncoder({ seed: 2, config: encoder.config }) }],
  ])("is refused, and left alone, with another %s", async (name, change) => {
    const { file, checkpoints } = copied(name);
    await expect(run("fine-tuning", { checkpoints, ...change })).rejects.toThrow(/other data.*Name another folder/);
    expect(readFileSync(file)).toEqual(readFileSync(FIXTURE));
  });

  it.each([0, 40, 2000])("cut to %i bytes is refused", async (length) => {
    const { file, checkpoints } = copied(`cut${length}`);
    truncateSync(file, length);
    await expect(run("fine-tuning", { checkpoints })).rejects.toThrow(/fine-tuning.checkpoint.*cut short/);
  });

  it("of a later release is refused", async () => {
    const { file, checkpoints } = copied("later");
    writeFileSync(file, readFileSync(file, "latin1").replace('"version":1', '"version":2'), "latin1");
    await expect(run("fine-tuning", { checkpoints })).rejects.toThrow(/later release/);
  });
});
