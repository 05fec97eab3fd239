import { createHash } from "node:crypto";
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { beforeEach, expect, test } from "vitest";
import { ENCODERS } from "../../src/lib/models/transformer/catalogue.ts";
import { saveTransformer } from "../../src/lib/models/transformer/save.ts";
import { publishEncoders } from "../../src/platform/node/site-encoders.ts";
import { startHub } from "../support/hub.ts";
import { bytesIn } from "../support/model-folder.ts";
import { tinyModel } from "../support/tiny-encoder.ts";

const files = saveTransformer(tinyModel());
const OUTAGES = { down: (_, response) => response.destroy(), silent: () => true };
const keysOf = ({ encoders }) => encoders.map(({ key }) => key);
let hub;
let site;

beforeEach(async () => {
  hub = await startHub(files);
  site = join(hub.cache, "site");
});

test("the default encoder is served at its pinned revision, in chunks that join to its files", async () => {
  await publishEncoders(site, { chunkBytes: 5000 });
  const { encoders } = JSON.parse(readFileSync(join(site, "models/index.json"), "utf8"));
  expect(keysOf({ encoders })).toEqual(["small"]);
  expect(hub.requests.every((url) => url.includes(ENCODERS[0].revision))).toBe(true);
  expect(encoders[0].files.find(({ path }) => path === "model.safetensors").chunks.length).toBeGreaterThan(3);
  for (const { path, chunks } of encoders[0].files) {
    const parts = chunks.map(({ name }) => readFileSync(join(site, "models", name)));
    expect(parts.map(({ length }) => length)).toEqual(chunks.map(({ size }) => Math.min(size, 5000)));
    expect(parts.map((part) => createHash("sha256").update(part).digest("hex"))).toEqual(chunks.map((c) => c.sha256));
    expect(Buffer.concat(parts).equals(await bytesIn(files, path))).toBe(true);
  }
});

test("the larger one comes when asked for, and stays without a network", async () => {
  expect(keysOf(await publishEncoders(site, { wanted: "minilm" }))).toEqual(["small", "minilm"]);
  hub.intercept = OUTAGES.down;
  expect(keysOf(await publishEncoders(site))).toEqual(["small", "minilm"]);
  await publishEncoders(site, { wanted: "none" });
  expect(readdirSync(join(site, "models"))).toEqual(["index.json"]);
  await expect(publishEncoders(site, { wanted: "large" })).rejects.toThrow('SPANBOOK_ENCODERS names "large"');
});

test.each(["down", "silent"])("when the hub is %s it says so, and the next start tries again", async (state) => {
  hub.intercept = OUTAGES[state];
  expect(await publishEncoders(site, { patience: 300 })).toEqual({ encoders: [] });
  expect(console.error).toHaveBeenCalledWith(expect.stringMatching(/goes without BERT-Tiny.*Check the network/));
  hub.intercept = undefined;
  expect(keysOf(await publishEncoders(site))).toEqual(["small"]);
});
