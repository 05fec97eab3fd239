// Requests to the Hugging Face hub, or to the mirror at HF_ENDPOINT. Only hub.ts loads this, and only to download.
import { listFiles, modelInfo } from "@huggingface/hub";
import { type Dispatcher, fetch, RetryAgent } from "undici";
import { range } from "../../lib/core/collections.ts";
import { InputError, isInputError, messageOf } from "../../lib/core/errors.ts";
import type { HubFile, HubListing } from "./hub-files.ts";
import { proxyAgent } from "./proxy.ts";

const RETRIES = { maxRetries: 4, statusCodes: [429, ...range(100).map((i) => 500 + i)], errorCodes: [] };
const [PARTIAL, PAST_THE_END] = [206, 416];
const BY_HAND = "download the model yourself and give its folder.";
const REFUSALS: Record<number, [fault: string, remedy: string] | undefined> = {
  // The hub gives a stranger this answer for a model that does not exist, too.
  401: ["it asks for a login", `Check the name. If the model is private or gated, ${BY_HAND}`],
  403: ["it, or a proxy on the way, forbids the request", `Ask for access, set HF_ENDPOINT to a mirror, or ${BY_HAND}`],
  404: ["it has no such model or file", "Check the name. It is not a folder here either."],
  429: ["it has had too many requests", `Try again later, or ${BY_HAND}`],
};

export class HubClient {
  readonly id: string;
  private readonly hubUrl = (process.env.HF_ENDPOINT || "https://huggingface.co").replace(/\/+$/, "");
  private readonly dispatcher: Dispatcher;

  constructor(id: string) {
    this.id = id;
    this.dispatcher = new RetryAgent(proxyAgent(), RETRIES);
  }

  async listing(revision: string): Promise<HubListing> {
    const options = { hubUrl: this.hubUrl, fetch: this.request };
    const info = await modelInfo({ ...options, name: this.id, revision, additionalFields: ["sha", "filePaths"] }).catch(
      (error: unknown) =>
        Promise.reject(isInputError(error) ? error : this.failure("its answer is not a list of files")),
    );
    if (info.filePaths.length === 0) throw this.failure("it lists no files");
    const sha = /^[\da-f]{40}$/.test(info.sha) ? info.sha : revision;
    const files = new Map<string, HubFile>(info.filePaths.map((rfilename) => [rfilename, { rfilename }]));
    try {
      const tree = listFiles({ ...options, repo: { type: "model", name: this.id }, revision: sha, recursive: true });
      for await (const { path, size, oid, lfs } of tree) {
        if (files.has(path))
          files.set(path, { rfilename: path, size, ...(lfs ? { sha256: lfs.oid } : { blobId: oid }) });
      }
    } catch {
      // Some mirrors give no sizes or hashes. Their files are checked by their form.
    }
    return { sha, siblings: [...files.values()] };
  }

  /** Asks for the file from byte `wanted` on. A server may send all of it even so, and then `start` is 0. */
  async download(
    revision: string,
    name: string,
    wanted: number,
  ): Promise<{ start: number; chunks: AsyncIterable<Uint8Array> }> {
    const { body, status } = await this.get(`${this.hubUrl}/${this.id}/resolve/${revision}/${name}`, wanted);
    return { start: status === PARTIAL ? wanted : 0, chunks: this.chunksOf(body) };
  }

  private async *chunksOf(body: Response["body"]): AsyncGenerator<Uint8Array> {
    try {
      yield* body ?? [];
    } catch {
      throw this.failure("the connection was cut");
    }
  }

  failure(
    reason: string,
    remedy = `Check the network and HTTPS_PROXY, set HF_ENDPOINT to a mirror, or ${BY_HAND}`,
  ): InputError {
    return new InputError(`${this.id} could not be downloaded from ${this.hubUrl}: ${reason}.`, remedy);
  }

  private readonly request = (url: string | URL | Request): Promise<Response> => this.get(String(url));

  private async get(url: string, start = 0): Promise<Response> {
    const headers: Record<string, string> = start ? { range: `bytes=${start}-` } : {};
    const response = await fetch(url, { dispatcher: this.dispatcher, headers }).catch((error: unknown) => {
      throw this.failureOf(error);
    });
    if (response.ok) return response as unknown as Response;
    await response.body?.cancel();
    if (start && response.status === PAST_THE_END) return this.get(url);
    throw this.refusal(response.status);
  }

  private refusal(status: number): InputError {
    const [fault, remedy] = REFUSALS[status] ?? ["the request failed"];
    return this.failure(`${fault} (HTTP ${status})`, remedy);
  }

  private failureOf(error: unknown): InputError {
    const { cause, statusCode } = error as { cause?: unknown; statusCode?: number };
    if (cause) return this.failureOf(cause);
    return statusCode ? this.refusal(statusCode) : this.failure(messageOf(error) || "no connection");
  }
}
