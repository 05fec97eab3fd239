import { randomUUID } from "node:crypto";
import { createWriteStream, mkdirSync, renameSync, rmSync, statSync } from "node:fs";
import { dirname } from "node:path";
import { pipeline } from "node:stream/promises";
import { onExit } from "signal-exit";
import { InputError, isInputError } from "../../lib/core/errors.ts";
import { megabytes } from "../../lib/core/wording.ts";
import type { HubClient } from "./hub-client.ts";
import { type HubFile, hasListedHash, looksWhole } from "./hub-files.ts";
import { note, status } from "./log.ts";
import { cannotWrite } from "./output.ts";

const sizeOf = (path: string): number => statSync(path, { throwIfNoEntry: false })?.size ?? 0;

/** Puts a file at `path` once it is whole. What came before a failure or a stop is kept, and the next try goes on from it. */
export async function download(client: HubClient, revision: string, file: HubFile, path: string): Promise<void> {
  const { rfilename: name, size = 0 } = file;
  // Shards on several machines may fill one cache at the same moment, so each takes the part under a name of its own.
  const [shared, own] = [`${path}.part`, `${path}.${randomUUID()}.part`];
  const keep = (): void => move(own, shared);
  const unregister = onExit(keep);
  try {
    mkdirSync(dirname(path), { recursive: true });
    move(shared, own);
    const { start, chunks } = await client.download(revision, name, sizeOf(own));
    const amount = `${size >= 1e5 ? ` (${megabytes(size)})` : ""}${start ? `, going on from ${megabytes(start)}` : ""}`;
    note(`Downloading ${name} of ${client.id}${amount}`);
    await receive(chunks, own, start, `${name} of ${client.id}`);
    if (!(await looksWhole(own, file)) || !(await hasListedHash(own, file))) {
      rmSync(own);
      throw client.failure(`what came is not its ${name}, but perhaps a proxy's page`);
    }
    renameSync(own, path);
  } catch (error) {
    const kept = sizeOf(own);
    if (!kept || !isInputError(error)) throw cannotWrite(path, error);
    throw new InputError(
      error.message,
      `The ${megabytes(kept)} of ${name} that came are kept, and the next try goes on from there.`,
    );
  } finally {
    status("");
    unregister();
    keep();
  }
}

/** A failure waits until all that came before it is written. */
async function receive(chunks: AsyncIterable<Uint8Array>, path: string, start: number, title: string): Promise<void> {
  let failure: unknown;
  async function* counted(): AsyncGenerator<Uint8Array> {
    let received = start;
    try {
      for await (const chunk of chunks) {
        received += chunk.length;
        status(`${title}: ${megabytes(received)}`);
        yield chunk;
      }
    } catch (error) {
      failure = error;
    }
  }
  await pipeline(counted(), createWriteStream(path, { flags: start ? "a" : "w" }));
  if (failure) throw failure;
}

/** Does nothing if there is no such file, or another run has just taken it. */
function move(from: string, to: string): void {
  try {
    renameSync(from, to);
  } catch {}
}
