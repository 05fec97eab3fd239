import { type Release, SITE_CACHES, type SiteFile } from "./protocol.ts";

const AT_ONCE = 3;
/** A host's Vary header would make a file that was kept for one kind of request useless to another. */
const LOOSELY = { ignoreVary: true };

/** The copies of the site on this device: a cache for each version, and a record of which page is of which version. */
export class Copies {
  private readonly scope: string;
  private readonly release: Release;
  /** It holds the scope, because several copies of the site may share an origin. */
  private readonly prefix: string;
  private readonly pins: string;
  /** Several workers ask for ONNX Runtime at the same moment, and share one download. */
  private readonly underWay = new Map<string, Promise<Response>>();

  constructor(scope: string, release: Release) {
    this.scope = scope;
    this.release = release;
    this.prefix = `${SITE_CACHES}${new URL(scope).pathname}:`;
    this.pins = `${this.prefix}pages`;
  }

  addressOf(path: string): string {
    return this.scope + encodeURI(path).replace(/[#?]/g, encodeURIComponent);
  }

  /** Fails unless every file is the one that was built. What an earlier version has in common is not fetched again. */
  async install(): Promise<void> {
    const cache = await caches.open(this.prefix + this.release.version);
    const waiting = [...this.release.files];
    const work = async (): Promise<void> => {
      for (let file = waiting.pop(); file; file = waiting.pop()) {
        const address = this.addressOf(file.path);
        const held = await verified(await caches.match(address, LOOSELY), file);
        const response = held ?? (file.lazy ? undefined : await this.download(file, "low"));
        if (response) await cache.put(address, response);
      }
    };
    try {
      await Promise.all(Array.from({ length: AT_ONCE }, work));
    } finally {
      waiting.length = 0;
    }
  }

  /** Storage that fails is taken for empty. */
  stored(path: string, version: string | undefined): Promise<Response | undefined> {
    const cacheName = version === undefined ? undefined : this.prefix + version;
    return caches.match(this.addressOf(path), { ...LOOSELY, cacheName }).catch(() => undefined);
  }

  /** A file of this version. */
  async get(file: SiteFile): Promise<Response> {
    const { path } = file;
    const obtain = async (): Promise<Response> =>
      (await this.stored(path, this.release.version)) ?? this.keep(path, await this.download(file));
    const response = this.underWay.get(path) ?? obtain().finally(() => this.underWay.delete(path));
    this.underWay.set(path, response);
    return (await response).clone();
  }

  /** A full disk does not stop the file from being used. */
  async keep(path: string, response: Response): Promise<Response> {
    const opened = caches.open(this.prefix + this.release.version);
    await opened.then((cache) => cache.put(this.addressOf(path), response.clone())).catch(() => {});
    return response;
  }

  async missing(): Promise<SiteFile[]> {
    const { files, version } = this.release;
    const found = await Promise.all(files.map(({ path }) => this.stored(path, version)));
    return files.filter((_, i) => !found[i]);
  }

  /** This is in storage because a browser stops an idle service worker, and a new version starts with no memory. */
  async pin(client: string, version: string): Promise<void> {
    const opened = caches.open(this.pins);
    await opened.then((cache) => cache.put(this.scope + client, new Response(version))).catch(() => {});
  }

  async versionOf(client: string): Promise<string | undefined> {
    if (!client) return undefined;
    return (await caches.match(this.scope + client, { cacheName: this.pins }).catch(() => undefined))?.text();
  }

  /** Deletes the versions that no open page uses. While `isUpdating`, an unknown one may be that of the update. */
  async sweep(isOpen: (client: string) => Promise<boolean>, isUpdating: () => boolean): Promise<void> {
    const names = await this.names();
    const pins = await caches.open(this.pins);
    const used = new Set([this.pins, this.prefix + this.release.version]);
    for (const { url } of await pins.keys()) {
      const client = url.slice(this.scope.length);
      if (await isOpen(client)) used.add(this.prefix + (await this.versionOf(client)));
      else await pins.delete(url);
    }
    for (const name of names) if (!used.has(name) && !isUpdating()) await caches.delete(name);
  }

  async deleteAll(): Promise<void> {
    for (const name of await this.names()) await caches.delete(name);
  }

  private async names(): Promise<string[]> {
    return (await caches.keys()).filter((name) => name.startsWith(this.prefix));
  }

  /** A request of its own, so that nothing of a client's, such as a header, is passed on. */
  private async download(file: SiteFile, priority: RequestPriority = "auto"): Promise<Response> {
    for (const cache of ["default", "reload"] as const) {
      const response = await verified(await fetch(this.addressOf(file.path), { cache, priority }), file);
      if (response) return response;
    }
    throw new Error(`The host's /${file.path} is not the file that this version was built with.`);
  }
}

async function verified(response: Response | undefined, { sha256 }: SiteFile): Promise<Response | undefined> {
  if (!response?.ok) return undefined;
  const bytes = await response.arrayBuffer();
  const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", bytes));
  const hex = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return hex === sha256 ? new Response(bytes, { headers: response.headers }) : undefined;
}
