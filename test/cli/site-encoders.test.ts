import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, readdirSync, readFileSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { ENCODERS } from "../../src/lib/models/transformer/catalogue.ts";
import { saveTransformer } from "../../src/lib/models/transformer/save.ts";
import { publishEncoders } from "../../src/platform/node/site-encoders.ts";
import { bytesIn } from "../support/model-folder.ts";
import { tinyModel } from "../support/tiny-encoder.ts";

const files = saveTransformer(tinyModel());
const siblings = files.map(({ path }) => ({ rfilename: path }));
const keysOf = ({ encoders }) => encoders.map(({ key }) => key);
let hub;
let site;

beforeEach(async () => {
  const server = createServer(async ({ url }, response) => {
    hub.requests.push(url);
    if (hub.state === "silent") return;
    if (hub.state === "down") return response.destroy();
    if (url.startsWith("/api/")) return response.end(JSON.stringify({ siblings }));
    response.end(await bytesIn(files, url.split("/").at(-1)));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  hub = { server, requests: [], state: "up" };
  site = mkdtempSync(join(tmpdir(), "spanbook-site-"));
  vi.stubEnv("HF_ENDPOINT", `http://127.0.0.1:${server.address().port}`);
  vi.stubEnv("SPANBOOK_MODELS", join(site, "cache"));
  vi.spyOn(console, "error").mockImplementation(() => {});
});

afterEach(() => {
  hub.server.close().closeAllConnections();
  rmSync(site, { recursive: true });
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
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
  hub.state = "down";
  expect(keysOf(await publishEncoders(site))).toEqual(["small", "minilm"]);
  await publishEncoders(site, { wanted: "none" });
  expect(readdirSync(join(site, "models"))).toEqual(["index.json"]);
  await expect(publishEncoders(site, { wanted: "large" })).rejects.toThrow('SPANBOOK_ENCODERS names "large"');
});

test.each(["down", "silent"])("when the hub is %s it says so, and the next start tries again", async (state) => {
  hub.state = state;
  expect(await publishEncoders(site, { patience: 300 })).toEqual({ encoders: [] });
  expect(console.error).toHaveBeenCalledWith(expect.stringMatching(/goes without BERT-Tiny.*Check the network/));
  hub.state = "up";
  expect(keysOf(await publishEncoders(site))).toEqual(["small"]);
});
