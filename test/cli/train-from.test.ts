import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { afterAll, describe, expect, test } from "vitest";
import { toJsonLines } from "../../src/lib/corpus/write.ts";
import { PENALTY_GRID } from "../../src/lib/models/crf/refine.ts";
import { microScores } from "../../src/lib/scoring/counts.ts";
import { notes } from "../studies/portability/support.ts";
import { cli } from "../support/commands.ts";

const folder = mkdtempSync(join(tmpdir(), "spanbook-train-"));
afterAll(() => rmSync(folder, { recursive: true }));
const at = (name) => join(folder, name);

function written(name, documents) {
  mkdirSync(dirname(at(name)), { recursive: true });
  writeFileSync(at(name), toJsonLines(documents));
  return at(name);
}

/** The target calls a side LATERALITY, so only a refined model can get it right. */
const targets = notes("target", 50).map((document) => ({
  ...document,
  spans: document.spans.map((span) => ({ ...span, label: span.label.replace("SIDE", "LATERALITY") })),
}));
const [train, dev, tested] = [targets.slice(0, 30), targets.slice(30, 40), targets.slice(40)];
const files = {
  source: written("a.jsonl", notes("source", 30)),
  train: written("b.jsonl", train),
  dev: written("c.jsonl", dev),
  test: written("d.jsonl", tested),
};

async function f1Of(model) {
  const lines = (await cli("tag", files.test, "--model", model)).out.trim().split("\n");
  return microScores(
    tested.map(({ spans }) => spans),
    lines.map((line) => JSON.parse(line).spans),
  ).f1;
}

describe.each([
  ["crf", []],
  ["bilstm", ["--epochs", "2"]],
])("%s", { timeout: 60_000 }, (family, flags) => {
  const direct = at(`${family}.model`);

  test("is trained, and holds out a tenth only if it needs development data", async () => {
    const { out, err } = await cli("train", files.source, "--model", family, "--out", direct, "--json", ...flags);
    expect(JSON.parse(out)).toMatchObject({
      loss: expect.any(Number),
      parameters: expect.any(Number),
      iterations: expect.any(Number),
    });
    expect(err.includes("3 documents (a seeded tenth), not trained on")).toBe(family === "bilstm");
    expect(await f1Of(direct)).toBeLessThan(0.6);
  });

  test("is refined, and learns a new label", async () => {
    const refined = at(`${family}-refined.model`);
    const { out, err } = await cli(
      "train",
      files.train,
      "--from",
      direct,
      "--dev",
      files.dev,
      "--out",
      refined,
      "--json",
      ...flags,
    );
    expect(err).toContain("New to the model: LATERALITY");
    expect(JSON.parse(out).dev.f1).toBeCloseTo(1, 2);
    expect(PENALTY_GRID.includes(JSON.parse(out).penalty)).toBe(family === "crf");
    expect(await f1Of(refined)).toBeCloseTo(1, 2);
  });

  test("cannot be refined into the other family", async () => {
    const other = family === "crf" ? "bilstm" : "crf";
    await expect(cli("train", files.train, "--from", direct, "--model", other, "--out", at("x"))).rejects.toThrow(
      `This is a ${family} model, and cannot be refined into a ${other}.`,
    );
  });
});

describe("refining a CRF", () => {
  async function refine(paths, ...flags) {
    await cli("train", files.source, "--features", "NG", "--out", at("ng.model"));
    const said = await cli("train", ...paths, "--from", at("ng.model"), "--out", at("out.model"), "--json", ...flags);
    return { ...said, summary: JSON.parse(said.out), bytes: readFileSync(at("out.model")) };
  }

  test("takes a development split of the input for --dev, and never trains on it", async () => {
    const parts = [written("split/train.jsonl", train), written("split/dev.jsonl", dev)];
    const [marked, given, both] = [
      await refine(parts),
      await refine([files.train], "--dev", files.dev),
      await refine(parts, "--dev", files.dev),
    ];
    expect(marked.err).toContain("10 documents (the marked split), not trained on");
    expect(marked.bytes.equals(given.bytes) && both.bytes.equals(given.bytes)).toBe(true);
  });

  test("with --c2 holds nothing out, and says which flags do nothing", async () => {
    const { summary, err } = await refine([files.train], "--c2", "5", "--features", "M10");
    expect(summary.penalty).toBe(5);
    expect(summary.dev).toBeUndefined();
    expect(err).toContain("No effect on a refined crf model: --features.");
  });

  test("on a few documents uses them all", async () => {
    const { summary, err } = await refine([written("few.jsonl", train.slice(0, 3))]);
    expect(summary.penalty).toBe(0.9);
    expect(err).toContain("too little to hold out");
  });
});
