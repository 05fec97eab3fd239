import { mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { createServer, get } from "node:http";
import { dirname, join } from "node:path";
import { beforeEach, describe, expect, test, vi } from "vitest";
import { DEFAULT_ENCODER } from "../../src/lib/models/transformer/catalogue.ts";
import { saveTransformer } from "../../src/lib/models/transformer/save.ts";
import { classifierFiles, encoderFiles, loadEncoder } from "../../src/platform/node/hub.ts";
import { listen, SHA, startHub } from "../support/hub.ts";
import { bytesIn, changed, jsonIn } from "../support/model-folder.ts";
import { tinyModel } from "../support/tiny-encoder.ts";

const PAGE = "<!DOCTYPE html>\n<html><body>Accept the hospital's terms to go on.</body></html>";
const model = tinyModel();
const files = changed(saveTransformer(model), { "../outside/config.json": "{}" });
const weights = await bytesIn(files, "model.safetensors");
let hub;

beforeEach(async () => {
  hub = await startHub(files);
});

const cachedNames = () => readdirSync(join(hub.cache, "lab/tiny", SHA));
const loadedWeights = async () => (await loadEncoder("lab/tiny")).weights;

test("a model is downloaded once, at one revision, and only in the format asked for", async () => {
  expect(await loadEncoder("lab/tiny")).toEqual({ ...model.encoder, name: "lab/tiny" });
  expect(console.error).toHaveBeenCalledWith("Downloading model.safetensors of lab/tiny");
  expect(hub.requests.filter((url) => /onnx|outside/.test(url))).toEqual([]);
  hub.requests = [];
  await loadEncoder("lab/tiny");
  await classifierFiles("lab/tiny");
  expect(hub.requests).toEqual([]);
});

test.each([
  ["the graph of an architecture that is not converted", { model_type: "mpnet" }, {}, "onnx/model.onnx"],
  ["a graph before a pickle", {}, { "model.safetensors": null }, "onnx/model.onnx"],
  ["a pickle if there is no other", {}, { "model.safetensors": null, "onnx/model.onnx": null }, "pytorch_model.bin"],
])("tagging takes %s", async (_, settings, changes, name) => {
  const config = { ...(await jsonIn(files, "config.json")), ...settings };
  hub.files = changed(files, { "config.json": config, "pytorch_model.bin": "PK", ...changes });
  await classifierFiles("lab/tiny");
  expect(hub.requests.filter((url) => /\.(safetensors|onnx|bin)$/.test(url))).toEqual([
    `/lab/tiny/resolve/${SHA}/${name}`,
  ]);
});

test("runs that start together, as shards do, can fill one cache", async () => {
  for (const own of await Promise.all([1, 2, 3, 4].map(loadedWeights))) expect(own).toEqual(model.encoder.weights);
  expect(cachedNames().filter((name) => name.includes(".part"))).toEqual([]);
});

test("an offered encoder is asked for at its pinned revision", async () => {
  await encoderFiles("small");
  expect(hub.requests[0]).toBe(`/api/models/${DEFAULT_ENCODER.id}/revision/${DEFAULT_ENCODER.revision}`);
});

test("a mistyped path is not sent to the hub", async () => {
  for (const path of ["src/no-model", "./lab/tiny", "lab/deid.model", "no-model"]) {
    await expect(encoderFiles(path)).rejects.toThrow("There is no such file or folder");
  }
  expect(hub.requests).toEqual([]);
});

test.each([
  ["to train", encoderFiles, { model_type: "mpnet" }, {}, 'architecture is "mpnet"'],
  ["to convert", classifierFiles, { model_type: "mpnet" }, { "onnx/model.onnx": null }, "exported to ONNX"],
  ["that is a bare encoder", classifierFiles, { architectures: ["BertModel"] }, {}, "not a token classifier"],
  ["with numbered classes", classifierFiles, { id2label: undefined }, {}, "--tag-names"],
  ["without a tokeniser", classifierFiles, {}, { "tokenizer.json": null, "vocab.txt": null }, "no vocab.txt"],
])("an unsupported model %s is refused before its weights come", async (_, load, settings, changes, message) => {
  const config = { ...(await jsonIn(files, "config.json")), spanbook_crf: undefined, ...settings };
  hub.files = changed(files, { "config.json": config, "spanbook.json": null, ...changes });
  await expect(load("lab/tiny")).rejects.toThrow(message);
  expect(hub.requests.filter((url) => /\.(safetensors|onnx)$/.test(url))).toEqual([]);
});

describe("the cache", () => {
  const cutShort = (response) =>
    response
      .writeHead(200, { "content-length": weights.length })
      .write(weights.slice(0, 100), () => setTimeout(() => response.destroy(), 200));
  const rest = {
    "content-range": `bytes 100-${weights.length - 1}/${weights.length}`,
    "content-length": weights.length - 100,
  };
  const flipped = (bytes) => bytes.with(-1, bytes.at(-1) ^ 1);
  const vocabulary = new TextEncoder().encode(`${model.encoder.vocabulary.join("\n")}\n`);

  test.each([
    ["weights with a wrong bit", "model.safetensors", (response) => response.end(flipped(weights)), true],
    ["a vocabulary with a wrong bit", "vocab.txt", (response) => response.end(flipped(vocabulary)), true],
    ["a page for the weights", "model.safetensors", (response) => response.end(PAGE), true],
    ["a page from a mirror without hashes", "vocab.txt", (response) => response.end(PAGE), false],
    ["a notice from a mirror without hashes", "model.safetensors", (response) => response.end("Blocked"), false],
  ])("does not keep %s, and the next try goes on", async (_, name, answer, hasHashes) => {
    hub.intercept = (url, response) => {
      if (url.endsWith(name)) answer(response);
      return url.endsWith(name) || (!hasHashes && url.includes("/tree/") && response.writeHead(404).end());
    };
    await expect(encoderFiles("lab/tiny")).rejects.toThrow("lab/tiny could not be downloaded");
    expect(cachedNames().filter((own) => own.startsWith(name))).toEqual([]);
    hub.intercept = undefined;
    expect(await loadedWeights()).toEqual(model.encoder.weights);
  });

  test.each([
    ["goes on from there", (response) => response.writeHead(206, rest).end(weights.slice(100)), ["bytes=100-"]],
    ["starts again if the hub sends it all", (response) => response.end(weights), ["bytes=100-"]],
    ["starts again if that is past the end", (response) => response.writeHead(416).end(), ["bytes=100-", undefined]],
  ])("keeps what came of a download that is cut off, and the next try %s", async (_, answer, expected) => {
    hub.intercept = (url, response) => {
      if (url.endsWith("safetensors")) cutShort(response);
      return url.endsWith("safetensors");
    };
    await expect(encoderFiles("lab/tiny")).rejects.toThrow(
      /the connection was cut.* of model.safetensors that came are kept/,
    );
    expect(cachedNames().filter((own) => own.startsWith("model"))).toEqual(["model.safetensors.part"]);
    const ranges = [];
    hub.intercept = (_, response) => ranges.push(response.req.headers.range) === 1 && answer(response);
    expect(await loadedWeights()).toEqual(model.encoder.weights);
    expect(ranges).toEqual(expected);
    expect(cachedNames().filter((own) => own.startsWith("model"))).toEqual(["model.safetensors"]);
  });

  test.each([PAGE, '{"message": "Blocked"}'])("does not take %j for a list of files", async (answer) => {
    hub.intercept = (_, response) => response.end(answer);
    await expect(encoderFiles("lab/tiny")).rejects.toThrow("lab/tiny could not be downloaded");
    expect(readdirSync(hub.cache)).toEqual([]);
  });

  test("of version 0.1.0 is used as it is, but for a page that it holds in place of a file", async () => {
    const own = saveTransformer(model);
    for (const { path, bytes } of own) {
      const file = join(hub.cache, "lab/tiny", SHA, path);
      mkdirSync(dirname(file), { recursive: true });
      writeFileSync(file, await bytes());
    }
    const siblings = own.map(({ path }) => ({ rfilename: path }));
    writeFileSync(join(hub.cache, "lab/tiny/main.json"), JSON.stringify({ sha: SHA, siblings }));
    await classifierFiles("lab/tiny");
    await loadedWeights();
    expect(hub.requests).toEqual([]);
    writeFileSync(join(hub.cache, "lab/tiny", SHA, "model.safetensors"), PAGE);
    expect(await loadedWeights()).toEqual(model.encoder.weights);
    expect(hub.requests).toEqual([`/lab/tiny/resolve/${SHA}/model.safetensors`]);
  });
});

describe("the network", () => {
  const refuse = (response, status) => response.writeHead(status, { "retry-after": "0.001" }).end("No.");

  test("a busy hub is asked again, and a redirect is followed", async () => {
    const statuses = [429, 503, 520];
    hub.intercept = (url, response) => {
      if (!/^\/lab.*safetensors$/.test(url)) return false;
      if (statuses.length > 0) return refuse(response, statuses.shift());
      return response.writeHead(302, { location: `/cdn${url}` }).end("Found");
    };
    expect(await loadedWeights()).toEqual(model.encoder.weights);
    expect(statuses).toEqual([]);
  });

  test.each([
    [401, /asks for a login \(HTTP 401\).*private or gated/, 1],
    [403, /forbids the request \(HTTP 403\)\. Ask for access/, 1],
    [404, /no such model or file \(HTTP 404\)\. Check the name/, 1],
    [429, /too many requests \(HTTP 429\)\. Try again later/, 5],
    [502, /HTTP 502\)\. Check the network/, 5],
  ])("HTTP %i has its own message", async (status, message, requests) => {
    hub.intercept = (_, response) => refuse(response, status);
    await expect(encoderFiles("lab/tiny")).rejects.toThrow(message);
    expect(hub.requests).toHaveLength(requests);
  });

  test("without one it says so", async () => {
    hub.intercept = (_, response) => response.destroy();
    await expect(encoderFiles("lab/tiny")).rejects.toThrow(/could not be downloaded from .* set HF_ENDPOINT/);
  });

  test("HTTP_PROXY carries every request, unless NO_PROXY names the hub", async () => {
    const carried = [];
    const proxy = createServer(({ url }, response) => {
      carried.push(url);
      get(url, (answer) => answer.pipe(response));
    });
    vi.stubEnv("HTTP_PROXY", await listen(proxy));
    expect(await loadedWeights()).toEqual(model.encoder.weights);
    expect(carried.splice(0)).toHaveLength(hub.requests.length);
    vi.stubEnv("NO_PROXY", "127.0.0.1");
    await encoderFiles("lab/other");
    expect(carried).toEqual([]);
  });

  test("HTTPS_PROXY is asked for a tunnel, with its password, which no message repeats", async () => {
    const tunnels = [];
    const proxy = createServer().on("connect", ({ url, headers }, socket) => {
      tunnels.push([url, headers["proxy-authorization"]]);
      socket.end("HTTP/1.1 407 Proxy Authentication Required\r\n\r\n");
    });
    vi.stubEnv("HF_ENDPOINT", hub.address.replace("http", "https"));
    vi.stubEnv("HTTPS_PROXY", (await listen(proxy)).replace("//", "//ann:secret@"));
    await expect(encoderFiles("lab/tiny")).rejects.toThrow(/^(?!.*secret).*Proxy response \(407\)/);
    expect(tunnels).toEqual([[new URL(hub.address).host, `Basic ${btoa("ann:secret")}`]]);
    vi.stubEnv("HTTPS_PROXY", "not an address");
    await expect(encoderFiles("lab/tiny")).rejects.toThrow("HTTPS_PROXY or HTTP_PROXY is not an address");
  });
});
