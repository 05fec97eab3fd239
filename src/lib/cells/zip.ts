import { zipSync } from "fflate";

type Entry = readonly [path: string, bytes: Uint8Array];

/** Fixed, so that the same files make the same zip. */
const ZIP_TIME = "2000-01-01T00:00:00";

export function zipOf(files: readonly Entry[], { compress = true } = {}): Blob {
  const bytes = zipSync(Object.fromEntries(files), { level: compress ? 3 : 0, mtime: ZIP_TIME });
  return new Blob([bytes as BlobPart], { type: "application/zip" });
}
