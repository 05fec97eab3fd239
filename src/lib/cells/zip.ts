import { zipSync } from "fflate";

type Entry = readonly [path: string, bytes: Uint8Array];

/** A zip's directory counts its entries in 16 bits. */
export const MOST_IN_A_ZIP = 65_534;
/** Fixed, so that the same files make the same zip. */
const ZIP_TIME = "2000-01-01T00:00:00";

/** More than `most` files go into several zips inside the one. */
export function zipOf(files: readonly Entry[], { compress = true, most = MOST_IN_A_ZIP } = {}): Blob {
  const zip = (entries: readonly Entry[], level: 0 | 3): Uint8Array =>
    zipSync(Object.fromEntries(entries), { level, mtime: ZIP_TIME });
  const parts: Entry[] = [];
  for (let first = 0; first < files.length; first += most) {
    parts.push([`part-${parts.length + 1}.zip`, zip(files.slice(first, first + most), compress ? 3 : 0)]);
  }
  return new Blob([(parts.length === 1 ? parts[0][1] : zip(parts, 0)) as BlobPart], { type: "application/zip" });
}
