// The script of the inner frame, whose opaque origin has no storage. The code runs in a worker and not here, since a
// frame can navigate and has WebRTC.
import { MOST, type Reply, type SandboxRequest, TOO_LARGE } from "../../../../workers/sandbox/protocol.ts";

type SandboxJob = NonNullable<SandboxRequest["job"]>;

/** Runs its first message. In an isolated page, WebKit starts no worker from a `blob:` address of an opaque origin. */
const LOADER = "data:text/javascript,onmessage=({data})=>(0,eval)(data)";

addEventListener("message", ({ data: { bundle, request }, source, ports: [port] }: MessageEvent<SandboxJob>) => {
  if (source !== parent) return;
  const worker = new Worker(LOADER);
  const answer = (reply: Reply | string): void => {
    worker.terminate();
    port.postMessage(typeof reply === "string" ? reply : JSON.stringify(reply));
  };
  worker.onmessage = ({ data }): void => {
    if (typeof data !== "string") answer({ failure: { message: "Give the result as a value, not as a message." } });
    else answer(data.length > MOST.replyCharacters ? { failure: TOO_LARGE } : data);
  };
  worker.onerror = (event): void => {
    event.preventDefault();
    answer({ failure: { message: (event.message || "The sandbox could not start.").slice(0, MOST.textCharacters) } });
  };
  worker.postMessage(bundle);
  worker.postMessage(request);
});
