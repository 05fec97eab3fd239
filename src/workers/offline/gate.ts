import { archivePath } from "../../lib/datasets/dataset.ts";
import { PUBLIC_DATASETS } from "../../lib/datasets/public.ts";
import { chunksOf, MANIFEST_PATH, type Manifest } from "../../lib/models/transformer/hosted.ts";
import type { Copies } from "./copies.ts";
import type { Release, SiteFile } from "./protocol.ts";

/** A name in this folder holds a hash of the content, so it means the same file in every version. */
const HASHED = "_astro/";
const MODELS = MANIFEST_PATH.replace(/[^/]+$/, "");
/** Pagefind asks for this with the time as a query, which is not passed on. */
const SEARCH_ENTRY = "pagefind/pagefind-entry.json";
const DATASETS = PUBLIC_DATASETS.map(archivePath);

export interface Asked {
  request: Request;
  /** The page or worker that asks, and the page that a navigation will make. */
  clientId: string;
  resultingClientId: string;
}

/** Answers every request of the site's pages and workers. Only a GET for one of the site's files can reach the host. */
export class Gate {
  private readonly scope: string;
  private readonly version: string;
  private readonly files: Map<string, SiteFile>;
  private readonly copies: Copies;

  constructor(scope: string, { version, files }: Release, copies: Copies) {
    this.scope = scope;
    this.version = version;
    this.files = new Map(files.map((file) => [file.path, file]));
    this.copies = copies;
  }

  async answer({ request, clientId, resultingClientId }: Asked): Promise<Response> {
    const url = new URL(request.url);
    const isNavigation = request.mode === "navigate";
    const path = this.pathOf(url);
    const mayHaveQuery = isNavigation || path === SEARCH_ENTRY;
    if (request.method !== "GET" || path === undefined || (url.search && !mayHaveQuery)) return Response.error();
    if (!isNavigation) return this.file(path, await this.copies.versionOf(clientId)).catch(() => Response.error());
    if (this.files.has(`${path}/`)) return Response.redirect(this.copies.addressOf(`${path}/`) + url.search);
    // A page that is opened or reloaded is of the latest version. Nothing tells whose a frame is, so its address does.
    const version = (request.destination === "iframe" && url.searchParams.get("version")) || this.version;
    await this.copies.pin(resultingClientId, version);
    return this.file(path, version).catch(() => this.apology(path));
  }

  async encoderList(): Promise<Response> {
    return (await this.added(MANIFEST_PATH)) ?? Response.json({ encoders: [] });
  }

  /** For a file that can come, go or change without a new build, the host's comes first. */
  private async added(path: string): Promise<Response | undefined> {
    const fresh = await fetch(this.copies.addressOf(path), { cache: "no-cache" }).catch(() => undefined);
    return fresh?.ok ? this.copies.keep(path, fresh) : this.copies.stored(path, this.version);
  }

  private pathOf({ origin, pathname }: URL): string | undefined {
    const address = origin + pathname;
    if (!address.startsWith(this.scope)) return undefined;
    try {
      return decodeURIComponent(address.slice(this.scope.length)).replace(/(^|\/)index\.html$/, "$1");
    } catch {
      return undefined;
    }
  }

  private async file(path: string, version = this.version): Promise<Response> {
    if (path.startsWith(MODELS)) return this.model(path);
    if (DATASETS.includes(path)) return (await this.added(path)) ?? Response.error();
    const [file, isHashed] = [this.files.get(path), path.startsWith(HASHED)];
    if (file && (isHashed || version === this.version)) return this.copies.get(file);
    const earlier = await this.copies.stored(path, isHashed ? undefined : version);
    if (!earlier) throw new Error("It is no file of this version.");
    return earlier;
  }

  /** The page checks an encoder's hashes, and keeps it where the reader can remove it. */
  private async model(path: string): Promise<Response> {
    const list = await this.encoderList();
    if (path === MANIFEST_PATH) return list;
    const { encoders }: Manifest = await list.json();
    if (!encoders.flatMap(chunksOf).some(({ name }) => MODELS + name === path)) throw new Error("It is not listed.");
    return fetch(this.copies.addressOf(path), { cache: "no-store" });
  }

  private apology(path: string): Response {
    const [status, words] = this.files.has(path)
      ? [503, "This page could not be fetched. Check the network, and reload in a moment."]
      : [404, "Spanbook has no such page. If it is a new one, reload in a moment."];
    const html =
      `<!doctype html><html lang="en"><meta name="viewport" content="width=device-width"><title>Spanbook</title>` +
      `<p>${words} <a href="${this.scope}">Go to the front page</a>.`;
    const headers = { "Content-Type": "text/html; charset=utf-8", "Content-Security-Policy": "default-src 'none'" };
    return new Response(html, { status, headers });
  }
}
