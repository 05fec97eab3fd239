// The script of the host frame. It is of the site's origin, so that a service worker can serve it, and is there for its
// content security policy, which the frames that it makes inherit.
import type { SandboxRequest } from "../../../../workers/sandbox/protocol.ts";

/** The markup of the inner frame, filled in when this is bundled. */
declare const INNER_FRAME: string;

const frames = new Map<number, HTMLIFrameElement>();

addEventListener("message", ({ data: { id, job }, source, origin, ports }: MessageEvent<SandboxRequest>) => {
  if (source !== parent || origin !== location.origin) return;
  frames.get(id)?.remove();
  frames.delete(id);
  if (!job) return;
  const frame = document.createElement("iframe");
  frame.setAttribute("sandbox", "allow-scripts");
  frame.title = "Edited code";
  frame.srcdoc = INNER_FRAME;
  // Its origin is opaque, and so cannot be named.
  frame.addEventListener("load", () => frame.contentWindow?.postMessage(job, "*", [...ports]), { once: true });
  frames.set(id, frame);
  document.body.append(frame);
});
