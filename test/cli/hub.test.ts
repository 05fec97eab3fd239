import { once } from "node:events";
import { mkdtempSync, readdirSync, rmSync } from "node:fs";
import { createServer, type Server } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { DEFAULT_ENCODER } from "../../src/lib/models/transformer/catalogue.ts";
import { saveTransformer } from "../../src/lib/models/transformer/save.ts";
import { encoderFiles, loadEncoder } from "../../src/platform/node/hub.ts";
import { tinyModel } from "../support/tiny-encoder.ts";

const SHA = "ab".repeat(20);
const model = tinyModel();
const files = saveTransformer(model);
const siblings = [...files.map(({ path }) => path), "../outside/config.json"].map((rfilename) => ({ rfilename }));
let hub: { server: Server; requests: string[]; cache: string; breaks?: string };

beforeEach(async () => {
  const server = createServer(async ({ url }, response) => {
    hub.requests.push(url);
    if (url === "/api/models/lab/tiny/revision/main") return response.end(JSON.stringify({ sha: SHA, siblings }));
    const file = files.find(({ path }) => url === `/lab/tiny/resolve/${SHA}/${path}`);
    if (!file) return response.writeHead(404).end();
    response.writeHead(200, { "content-length": file.size });
    if (file.path === hub.breaks) response.write((await file.bytes()).subarray(0, 100), () => response.destroy());
    else response.end(await file.bytes());
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  hub = { server, requests: [], cache: mkdtempSync(join(tmpdir(), "spanbook-hub-")) };
  vi.stubEnv("HF_ENDPOINT", `http://127.0.0.1:${server.address().port}/`);
  vi.stubEnv("SPANBOOK_MODELS", hub.cache);
  vi.spyOn(console, "error").mockImplementation(() => {});
});

afterEach(() => {
  hub.server.close().closeAllConnections();
  rmSync(hub.cache, { recursive: true });
  vi.unstubAllEnvs();
  vi.restoreAllMocks();
});

test("a model is downloaded once, at one revision, and only in the format asked for", async () => {
  expect(await loadEncoder("lab/tiny")).toEqual({ ...model.encoder, name: "lab/tiny" });
  expect(console.error).toHaveBeenCalledWith("Downloading model.safetensors of lab/tiny");
  expect(hub.requests.filter((url) => /onnx|outside/.test(url))).toEqual([]);
  hub.requests = [];
  await loadEncoder("lab/tiny");
  await encoderFiles("lab/tiny", "onnx");
  expect(hub.requests).toEqual([`/lab/tiny/resolve/${SHA}/onnx/model.onnx`]);
});

test("runs that start together, as shards do, can fill one cache", async () => {
  for (const { weights } of await Promise.all([1, 2, 3, 4].map(() => loadEncoder("lab/tiny"))))
    expect(weights).toEqual(model.encoder.weights);
  expect(readdirSync(hub.cache, { recursive: true }).filter((name) => name.endsWith(".part"))).toEqual([]);
});

test("a broken download leaves nothing behind, and the next try goes on", async () => {
  hub.breaks = "model.safetensors";
  await expect(encoderFiles("lab/tiny")).rejects.toThrow("lab/tiny could not be downloaded");
  expect(readdirSync(join(hub.cache, "lab/tiny", SHA)).filter((name) => name.startsWith("model"))).toEqual([]);
  hub.breaks = undefined;
  expect((await loadEncoder("lab/tiny")).weights).toEqual(model.encoder.weights);
});

test("an offered encoder is asked for at its pinned revision", async () => {
  await expect(encoderFiles("small")).rejects.toThrow("is neither a folder here nor a model");
  expect(hub.requests).toEqual([`/api/models/${DEFAULT_ENCODER.id}/revision/${DEFAULT_ENCODER.revision}`]);
});

test("a mistyped path is not sent to the hub", async () => {
  for (const path of ["src/no-model", "./lab/tiny", "lab/deid.model", "no-model"]) {
    await expect(encoderFiles(path)).rejects.toThrow("There is no such file or folder");
  }
  expect(hub.requests).toEqual([]);
});

test("without a network it says so", async () => {
  hub.server.on("connection", (socket) => socket.destroy());
  await expect(encoderFiles("lab/tiny")).rejects.toThrow(/could not be downloaded from .* set HF_ENDPOINT/);
});
