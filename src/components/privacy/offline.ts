import { SERVICE_WORKER, type Status } from "../../workers/offline/protocol.ts";
import { href } from "../site.ts";
import { notify } from "./notice.ts";

/** The build stamps it. The development server does not, and has no service worker. */
const VERSION = document.querySelector<HTMLMetaElement>('meta[name="spanbook-version"]')?.content;
/** Milliseconds after the page has loaded before the rest of the site is fetched, and between looks for a new one. */
const DELAY = 2000;
const LOOK_AGAIN = 3_600_000;

/** There is none over plain HTTP, and asking for it throws where the browser forbids storage. */
function container(): ServiceWorkerContainer | undefined {
  try {
    return VERSION ? navigator.serviceWorker : undefined;
  } catch {
    return undefined;
  }
}

export const canWorkOffline = (): boolean => container() !== undefined;

/** The address at which a frame is served from this page's own version. */
export function frameAddress(path: string): string {
  return `${href(path)}?version=${VERSION}`;
}

/** Every page does this. A browser that is set to save data gets its copy only on request. */
export function workOffline(): void {
  container()?.addEventListener("controllerchange", greet);
  window.addEventListener("pageshow", ({ persisted }) => persisted && greet());
  greet();
  const savesData = (navigator as { connection?: { saveData?: boolean } }).connection?.saveData;
  if (savesData && !container()?.controller) return;
  const whenIdle = globalThis.requestIdleCallback ?? setTimeout;
  const later = (): unknown => setTimeout(() => whenIdle(() => install()), container()?.controller ? 0 : DELAY);
  if (document.readyState === "complete") later();
  else window.addEventListener("load", later);
  setInterval(install, LOOK_AGAIN);
}

/** Copies the site to this device, or looks for a new version of it. Says whether there is a copy in the end. */
export async function install(): Promise<boolean> {
  const registration = await container()
    ?.register(href(SERVICE_WORKER), { updateViaCache: "none" })
    .catch(() => undefined);
  if (!registration) return false;
  registration.onupdatefound = () => watch(registration);
  if (registration.active && !registration.installing) await registration.update().catch(() => undefined);
  await watch(registration);
  return registration.active !== null;
}

/** Tells the service worker which version this page is of. Gives nothing if none has charge of the page. */
export function offlineStatus(): Promise<Status | undefined> {
  const controller = container()?.controller;
  if (!controller) return Promise.resolve(undefined);
  const { port1, port2 } = new MessageChannel();
  controller.postMessage(VERSION, [port2]);
  return new Promise((resolve) => {
    port1.onmessage = ({ data }) => resolve(data);
  });
}

async function greet(): Promise<void> {
  const status = await offlineStatus();
  if (!status || status.version === VERSION) return;
  notify("A new version of Spanbook is ready. This page stays as it is until you reload it.", {
    words: "Reload",
    act: () => location.reload(),
  });
}

/** Resolves when the version that is being installed has taken over, or has failed. */
function watch(registration: ServiceWorkerRegistration): Promise<void> {
  const worker = registration.installing ?? registration.waiting;
  if (!worker) return Promise.resolve();
  let { state } = worker;
  return new Promise((resolve) => {
    worker.addEventListener("statechange", () => {
      const hasFailed = state === "installing" && worker.state === "redundant";
      if (hasFailed && registration.active && navigator.onLine) offerWayOut(registration);
      state = worker.state;
      if (state === "redundant" || state === "activated") resolve();
    });
  });
}

/** A full disk, or a host that alters files, would otherwise leave the reader with the old version for good. */
function offerWayOut(registration: ServiceWorkerRegistration): void {
  notify("There is a new version of Spanbook, but it could not be kept for offline use.", {
    words: "Drop the offline copy and reload",
    act: () => registration.unregister().then(() => location.reload()),
  });
}
