import { Copies } from "./copies.ts";
import { type Asked, Gate } from "./gate.ts";
import { type Release, SERVICE_WORKER, type Status } from "./protocol.ts";

interface Lasting {
  waitUntil(work: Promise<unknown>): void;
}

interface Events {
  install: Lasting;
  activate: Lasting;
  fetch: Lasting & Asked & { respondWith(response: Promise<Response>): void };
  message: Lasting & { data: string; source: { id: string }; ports: MessagePort[] };
}

// TypeScript's types for a service worker cannot be loaded beside those for a page.
declare const self: {
  registration: ServiceWorkerRegistration;
  clients: { claim(): Promise<void>; get(id: string): Promise<unknown> };
  skipWaiting(): Promise<void>;
  addEventListener<Type extends keyof Events>(type: Type, listener: (event: Events[Type]) => void): void;
};
/** Put in by scripts/offline.mjs. */
declare const RELEASE: Release;

const { registration, clients } = self;
const release = RELEASE;
const copies = new Copies(registration.scope, release);
const gate = new Gate(registration.scope, release, copies);

// A new version takes over at once, since it goes on serving each open page from that page's own version.
self.addEventListener("install", (event) => {
  event.waitUntil(Promise.all([copies.install(), gate.encoderList()]).then(() => self.skipWaiting()));
});

self.addEventListener("activate", (event) => event.waitUntil(clients.claim()));

self.addEventListener("fetch", (event) => {
  // Other schemes are an extension's own files.
  if (!event.request.url.startsWith("http")) return;
  event.respondWith(gate.answer(event));
  if (event.request.destination === "document") event.waitUntil(retireIfWithdrawn());
});

self.addEventListener("message", (event) => event.waitUntil(greet(event)));

async function greet({ data: version, source, ports }: Events["message"]): Promise<void> {
  await copies.pin(source.id, version);
  const isUpdating = (): boolean => Boolean(registration.installing ?? registration.waiting);
  const isOpen = async (client: string): Promise<boolean> => Boolean(await clients.get(client));
  const status: Status = { version: release.version, missing: await copies.missing() };
  ports[0]?.postMessage(status);
  await copies.sweep(isOpen, isUpdating);
}

/** A browser would go on showing a site that its host has dropped, in place of whatever is at that address now. */
async function retireIfWithdrawn(): Promise<void> {
  const answer = await fetch(copies.addressOf(SERVICE_WORKER), { cache: "no-cache" }).catch(() => undefined);
  await answer?.body?.cancel();
  const isPage = answer?.ok && !answer.redirected && answer.headers.get("Content-Type")?.includes("html");
  if (answer?.status !== 404 && answer?.status !== 410 && !isPage) return;
  await registration.unregister();
  await copies.deleteAll();
}
