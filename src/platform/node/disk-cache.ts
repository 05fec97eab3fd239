import { randomUUID } from "node:crypto";
import { existsSync, mkdirSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { deserialize, serialize } from "node:v8";
import type { Cache } from "../../lib/runtime/cache.ts";
import type { JobResult } from "../../lib/runtime/executor.ts";

/** A file for each finished job. It keeps transient results too, so that a stopped run loses no training. */
export class DiskCache implements Cache {
  private readonly folder: string;

  constructor(folder: string) {
    // Its models hold words of the corpus.
    mkdirSync(folder, { recursive: true, mode: 0o700 });
    this.folder = folder;
  }

  has(key: string): boolean {
    return existsSync(join(this.folder, key));
  }

  get(key: string): JobResult | undefined {
    try {
      return this.has(key) ? deserialize(readFileSync(join(this.folder, key))) : undefined;
    } catch {
      // A damaged entry is only a job to do again.
      return undefined;
    }
  }

  set(key: string, outcome: JobResult): void {
    const path = join(this.folder, key);
    // Shards on several machines may share the folder, and their process ids may be equal.
    const part = `${path}.${randomUUID()}`;
    writeFileSync(part, serialize(outcome));
    renameSync(part, path);
  }
}
