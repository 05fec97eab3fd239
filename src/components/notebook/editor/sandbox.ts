import type { Request, SandboxRequest } from "../../../workers/sandbox/protocol.ts";
import { element } from "../../dom.ts";
import { frameAddress } from "../../privacy/offline.ts";
import { href } from "../../site.ts";

const NOT_LOADED = "The editor's files could not be loaded. Check the connection, and try again.";

/** Remembers a promise unless it fails, so that a lost connection is not for good. */
export function kept<T>(load: () => Promise<T>): () => Promise<T> {
  let loading: Promise<T> | undefined;
  return () => {
    loading ??= load().catch((error) => {
      loading = undefined;
      throw error;
    });
    return loading;
  };
}

export async function sandboxFile(name: string): Promise<Response> {
  const response = await fetch(href(`sandbox/${name}`)).catch(() => undefined);
  if (!response?.ok) throw new Error(NOT_LOADED);
  return response;
}

const loadBundle = kept(async () => (await sandboxFile("worker.js")).text());

const loadHost = kept(async () => {
  const frame = element("iframe", { src: frameAddress("sandbox/"), title: "Sandbox for edited code", hidden: true });
  await new Promise((resolve) => {
    frame.addEventListener("load", resolve);
    document.body.append(frame);
  });
  // An error page fires "load" too.
  if (frame.contentDocument?.querySelector("[data-sandbox]")) return frame.contentWindow as Window;
  frame.remove();
  throw new Error(NOT_LOADED);
});

let runs = 0;

/** Runs code in a frame and worker of its own, which go when it answers or is stopped. The answer is untrusted text. */
export async function runInSandbox(request: Request, stop: AbortSignal): Promise<string> {
  const [bundle, host] = await Promise.all([loadBundle(), loadHost()]);
  stop.throwIfAborted();
  const id = ++runs;
  const { port1, port2 } = new MessageChannel();
  host.postMessage({ id, job: { bundle, request } } satisfies SandboxRequest, location.origin, [port2]);
  try {
    return await new Promise((resolve, reject) => {
      port1.onmessage = ({ data }): void => resolve(String(data));
      stop.addEventListener("abort", () => reject(stop.reason));
    });
  } finally {
    port1.close();
    host.postMessage({ id } satisfies SandboxRequest, location.origin);
  }
}
