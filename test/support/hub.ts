import { createHash } from "node:crypto";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer, type Server } from "node:http";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";

export const SHA = "ab".repeat(20);
const PROXY_VARIABLES = ["http_proxy", "https_proxy", "no_proxy", "HTTP_PROXY", "HTTPS_PROXY", "NO_PROXY"];

/** Listens until the test ends, and gives the address. */
export async function listen(server: Server): Promise<string> {
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

async function entryOf({ path, size, bytes }) {
  const content = await bytes();
  const oid = createHash("sha1").update(`blob ${size}\0`).update(content).digest("hex");
  const lfs = { oid: createHash("sha256").update(content).digest("hex"), size };
  return { type: "file", path, size, ...(/\.(safetensors|onnx)$/.test(path) ? { oid: SHA, lfs } : { oid }) };
}

/** A hub on which every model has these files, and an empty cache. `intercept` returns true if it takes a request. */
export async function startHub(files) {
  const hub = { files, requests: [], cache: mkdtempSync(join(tmpdir(), "spanbook-hub-")), intercept: undefined };
  const server = createServer(async ({ url }, response) => {
    const path = url.split("?")[0];
    hub.requests.push(path);
    if (hub.intercept?.(path, response)) return;
    const revision = path.match(/\/revision\/(\w+)/)?.[1];
    const siblings = hub.files.map((file) => ({ rfilename: file.path }));
    if (revision) return response.end(JSON.stringify({ sha: revision === "main" ? SHA : revision, siblings }));
    if (path.includes("/tree/")) return response.end(JSON.stringify(await Promise.all(hub.files.map(entryOf))));
    response.end(await hub.files.find((file) => file.path === path.replace(/.*\/resolve\/\w+\//, "")).bytes());
  });
  const address = await listen(server);
  vi.stubEnv("HF_ENDPOINT", `${address}/`);
  vi.stubEnv("SPANBOOK_MODELS", hub.cache);
  for (const name of PROXY_VARIABLES) vi.stubEnv(name, undefined);
  vi.spyOn(console, "error").mockImplementation(() => {});
  onTestFinished(() => {
    rmSync(hub.cache, { recursive: true });
    vi.unstubAllEnvs();
    vi.restoreAllMocks();
  });
  return Object.assign(hub, { address });
}
