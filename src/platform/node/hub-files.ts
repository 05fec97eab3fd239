// What the hub says of a model's files, and whether bytes are those files.
import { createHash } from "node:crypto";
import { createReadStream, statSync } from "node:fs";
import { extname } from "node:path";
import { text } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";

export interface HubFile {
  rfilename: string;
  size?: number;
  /** Of a file in Git LFS. */
  sha256?: string;
  /** Git's own hash of any other. */
  blobId?: string;
}

export interface HubListing {
  sha?: string;
  siblings: HubFile[];
}

const WEB_PAGE = /^\s*<(?:!|\?xml|html|head|body|meta|script|title|h1)/i;
const OPENINGS: Record<string, (head: string) => boolean> = {
  ".json": (head) => /^\s*\{/.test(head),
  ".safetensors": (head) => head.includes('{"'),
  ".bin": (head) => /^(?:PK|\ufffd)/.test(head),
  ".onnx": (head) => head.startsWith("\b"),
};

/** Quick enough for every use of the cache: the listed size or, without one, the way that such a file starts. */
export async function looksWhole(path: string, { rfilename, size }: HubFile): Promise<boolean> {
  const found = statSync(path, { throwIfNoEntry: false })?.size;
  if (found === undefined || size !== undefined) return found !== undefined && found === size;
  const head = await text(createReadStream(path, { end: 255 }));
  return found > 0 && !WEB_PAGE.test(head) && (OPENINGS[extname(rfilename)]?.(head) ?? true);
}

export async function hasListedHash(path: string, { size, sha256, blobId }: HubFile): Promise<boolean> {
  const listed = sha256 ?? blobId;
  if (!listed) return true;
  const hash = createHash(listed.length === 40 ? "sha1" : "sha256");
  if (!sha256) hash.update(`blob ${size}\0`);
  await pipeline(createReadStream(path), hash);
  return hash.digest("hex") === listed;
}
