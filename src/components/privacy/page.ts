import { h, render } from "preact";
import { messageOf } from "../../lib/core/errors.ts";
import { sum } from "../../lib/core/math.ts";
import { spawnWorker } from "../../platform/browser/spawn.ts";
import type { SiteFile } from "../../workers/offline/protocol.ts";
import probe from "../../workers/probe.ts?worker&url";
import { element, find, part } from "../dom.ts";
import { fetchEncoder, hostedEncoders, missingBytes } from "../shared/encoder/hosted.ts";
import { RunStatus } from "../shared/RunStatus.tsx";
import { Run, type RunContext } from "../shared/run.ts";
import { href } from "../site.ts";
import { inventory, sizeInWords } from "./inventory.ts";
import { canWorkOffline, install, offlineStatus } from "./offline.ts";
import { isRefused } from "./refusal.ts";

const NO_COPY =
  "No copy could be kept. The browser may forbid it or lack the room, or the host may be out of reach or alter files.";

/** Makes /privacy/'s checks and buttons work. */
export function startPage(): void {
  const on = (action: string, act: () => void): void =>
    find(document, `[data-action="${action}"]`).addEventListener("click", act);
  on("check", check);
  on("look", look);
  const run = new Run();
  render(h(RunStatus, { run }), part(document, "downloading"));
  on("download", () => run.isRunning || run.start(download).then(look));
  if (canWorkOffline()) navigator.serviceWorker.addEventListener("controllerchange", look);
  document.addEventListener("visibilitychange", () => document.hidden || look());
  look();
}

function showList(name: string, lines: [string, string][]): void {
  const items = lines.flatMap(([term, words]) => [element("dt", {}, term), element("dd", {}, words)]);
  part(document, name).replaceChildren(...items);
}

async function check(): Promise<void> {
  const address = find(document, "[data-target]").textContent as string;
  const verdict = (attempt: Promise<boolean>): Promise<string> =>
    attempt.then(
      (refused) =>
        refused
          ? "Refused by the browser, under the policy."
          : "NOT refused by the policy. Do not load private files in this browser.",
      (error: unknown) => `The check could not be made: ${messageOf(error)}.`,
    );
  showList("verdicts", []);
  const [page, worker] = await Promise.all([verdict(isRefused(address)), verdict(isRefusedInWorker(address))]);
  showList("verdicts", [
    ["From this page", page],
    ["From a worker", worker],
  ]);
}

/** The worker is started in the same way as those that hold a reader's text. */
function isRefusedInWorker(address: string): Promise<boolean> {
  const thread = spawnWorker(probe);
  return new Promise<boolean>((resolve, reject) => {
    thread.onDeath((reason) => reject(new Error(reason)));
    thread.endpoint.addEventListener("message", (event) => resolve((event as MessageEvent).data));
    thread.endpoint.postMessage(address);
  }).finally(() => thread.terminate());
}

async function look(): Promise<void> {
  const [lines] = await Promise.all([inventory(), describeOffline()]);
  showList("stored", lines);
}

async function describeOffline(): Promise<void> {
  const [root, button] = [find(document, "[data-offline]"), find(document, '[data-action="download"]')];
  if (!canWorkOffline()) {
    part(root, "offline").textContent =
      "This browser keeps no copy here. That takes HTTPS, or this computer as the host.";
    return;
  }
  const [status, encoders] = await Promise.all([offlineStatus(), hostedEncoders()]);
  const sizes = [
    ...(status?.missing ?? []).map(({ size }) => size),
    ...(await Promise.all(encoders.map(missingBytes))),
  ];
  const bytes = sum(sizes);
  button.hidden = status !== undefined && !bytes;
  button.textContent = status ? `Make everything available offline (${sizeInWords(bytes)})` : "Copy the site now";
  const working = bytes ? "all but the transformers and the stored sentences" : "everything";
  part(root, "offline").textContent = status
    ? `The service worker is in charge, and ${working} works offline. A public corpus does once you have opened it.`
    : "The service worker is not in charge of this page yet.";
}

/** The large files are fetched only when the button has named their size, which takes a service worker. */
async function download(context: RunContext): Promise<void> {
  context.onProgress({ status: "Downloading" });
  const status = await offlineStatus();
  if (status) await fetchRest(status.missing, context);
  else if (!(await install())) throw new Error(NO_COPY);
  else if (!(await offlineStatus())) location.reload();
}

async function fetchRest(files: SiteFile[], { signal, onProgress }: RunContext): Promise<void> {
  const encoders = await hostedEncoders();
  const lacking = async (): Promise<number> => sum(await Promise.all(encoders.map(missingBytes)));
  const total = sum(files.map(({ size }) => size)) + (await lacking());
  let fetched = 0;
  const advance = (bytes: number): void => {
    fetched += bytes;
    onProgress({ status: "Downloading", fraction: fetched / total });
  };
  for (const { path, size } of files) {
    // The service worker keeps what passes through it.
    const response = await fetch(href(path), { signal }).catch(() => undefined);
    if (!response) throw new Error("A file could not be fetched from this site. Check the network, and try again.");
    await response.body?.cancel();
    advance(size);
  }
  for (const encoder of encoders) await fetchEncoder(encoder, encoders, signal, advance);
  if ((await lacking()) || (await offlineStatus())?.missing.length) {
    throw new Error("The browser would not keep all of it. There may be too little room on this device.");
  }
}
