import type { Request, SandboxRequest } from "../../../workers/sandbox/protocol.ts";
import { element } from "../../dom.ts";
import { frameAddress } from "../../privacy/offline.ts";
import { href } from "../../site.ts";
import { fetched, kept, NOT_FETCHED } from "../fetched.ts";

const loadBundle = kept(async () => (await fetched(href("sandbox/worker.js"))).text());

const loadHost = kept(async () => {
  const frame = element("iframe", { src: frameAddress("sandbox/"), title: "Sandbox for edited code", hidden: true });
  await new Promise((resolve) => {
    frame.addEventListener("load", resolve);
    document.body.append(frame);
  });
  // An error page fires "load" too.
  if (frame.contentDocument?.querySelector("[data-sandbox]")) return frame.contentWindow as Window;
  frame.remove();
  throw new Error(NOT_FETCHED);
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
