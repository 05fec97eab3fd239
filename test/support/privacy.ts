import { once } from "node:events";
import { createServer } from "node:http";
import { join } from "node:path";
import sirv from "sirv";
import { onTestFinished } from "vitest";
import { ROOT } from "./cli.ts";
import { openDrawer } from "./site.ts";

export const DIST = join(ROOT, "dist");
export const WITH_SERVICE_WORKER = { serviceWorkers: "allow" };

/** A loopback server for one test, which records all that it is sent. It serves `host.folder`, which may be changed. */
export async function startHost(folder = undefined) {
  const server = createServer(async (request, response) => {
    const { method, url, headers } = request;
    host.requests.push({ method, url, headers, body: String(Buffer.concat(await request.toArray())) });
    if (host.folder) sirv(host.folder, { dev: true })(request, response);
    // Without this, an isolated page would refuse the answer, and a request that was sent would seem blocked.
    else response.setHeader("Cross-Origin-Resource-Policy", "cross-origin").end();
  });
  const stop = () => {
    server.close();
    server.closeAllConnections();
  };
  await once(server.listen(0, "127.0.0.1"), "listening");
  const host = { folder, requests: [], origin: `http://127.0.0.1:${server.address().port}`, stop };
  onTestFinished(stop);
  return host;
}

/** Resolves once a service worker has charge of the page. */
export function controlled(page) {
  return page.evaluate(
    () =>
      navigator.serviceWorker.controller !== null ||
      new Promise((resolve) => navigator.serviceWorker.addEventListener("controllerchange", () => resolve(true))),
  );
}

/** Tries a request from a page or a worker. */
export function attempt(scope, url, options = {}) {
  return scope.evaluate(
    ([to, init]) =>
      fetch(to, { mode: "no-cors", ...init }).then(
        () => "sent",
        () => "blocked",
      ),
    [url, options],
  );
}

export const keepBox = (page) => page.getByLabel("Keep my files and results on this device");
export const keeping = (page, state) => page.locator(`[data-keep="${state}"]`).waitFor({ state: "attached" });

export async function keep(page) {
  await openDrawer(page);
  await keepBox(page).check();
  await keeping(page, "kept");
}

export async function forgetEverything(page) {
  await openDrawer(page);
  await page.getByRole("button", { name: "Forget everything" }).click();
  await page.getByRole("button", { name: "Yes, forget it all" }).click();
  await page.getByText("Everything is forgotten").waitFor();
}

/** Whether the browser would ask before leaving the page. */
export function warnsOnLeaving(page) {
  return page.evaluate(() => !window.dispatchEvent(new Event("beforeunload", { cancelable: true })));
}

/** Every IndexedDB database of the origin, as `{name: {version, stores: {store: {key: value}}}}`. Bytes become text. */
export function databasesOf(page) {
  return page.evaluate(async () => {
    const answer = (request) =>
      new Promise((resolve, reject) =>
        Object.assign(request, { onsuccess: () => resolve(request.result), onerror: reject }),
      );
    const plain = async (value) => {
      if (value instanceof Blob) return value.text();
      if (value instanceof ArrayBuffer || ArrayBuffer.isView(value)) return new TextDecoder().decode(value);
      if (typeof value !== "object" || !value) return value;
      if (Symbol.iterator in value) return Promise.all([...value].map(plain));
      return Object.fromEntries(await plain(Object.entries(value)));
    };
    const all = {};
    for (const { name, version } of await indexedDB.databases()) {
      const database = await answer(indexedDB.open(name));
      all[name] = { version, stores: {} };
      for (const title of database.objectStoreNames) {
        const store = database.transaction(title).objectStore(title);
        const [keys, values] = await Promise.all([answer(store.getAllKeys()), answer(store.getAll())]);
        all[name].stores[title] = await plain(Object.fromEntries(keys.map((key, i) => [key, values[i]])));
      }
      database.close();
    }
    return all;
  });
}

/** The kinds of storage in which a pattern is found. */
export async function storesHolding(page, pattern) {
  const found = await page.evaluate(async (sought) => {
    let isCached = false;
    for (const name of await caches.keys()) {
      const cache = await caches.open(name);
      for (const request of await cache.keys()) {
        isCached ||= sought.test(name + request.url + (await (await cache.match(request)).text()));
      }
    }
    return {
      "Cache Storage": isCached,
      "local storage": sought.test(JSON.stringify(localStorage)),
      "session storage": sought.test(JSON.stringify(sessionStorage)),
      history: sought.test(JSON.stringify([location.href, history.state, document.title, window.name])),
      "private files": (await Array.fromAsync((await navigator.storage.getDirectory()).keys())).length > 0,
    };
  }, pattern);
  found.IndexedDB = pattern.test(JSON.stringify(await databasesOf(page)));
  found.cookies = pattern.test(JSON.stringify(await page.context().cookies()));
  return Object.keys(found).filter((kind) => found[kind]);
}
