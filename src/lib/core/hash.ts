import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex } from "@noble/hashes/utils.js";

const encoder = new TextEncoder();

/** A 128-bit digest of plain data and typed arrays. The order of an object's keys and undefined fields do not count. */
export function hashOf(value: unknown): string {
  const digest = sha256.create();
  let pending = "";
  const flush = (): void => {
    digest.update(encoder.encode(pending));
    pending = "";
  };
  const visit = (item: unknown): void => {
    if (ArrayBuffer.isView(item)) {
      pending += `<${item.constructor.name}:${item.byteLength}>`;
      flush();
      digest.update(new Uint8Array(item.buffer, item.byteOffset, item.byteLength));
    } else if (Array.isArray(item)) {
      pending += "[";
      for (const element of item) visit(element);
      pending += "]";
    } else if (item !== null && typeof item === "object") {
      pending += "{";
      for (const key of Object.keys(item).sort()) {
        const field = (item as Record<string, unknown>)[key];
        if (field === undefined) continue;
        pending += `${JSON.stringify(key)}:`;
        visit(field);
      }
      pending += "}";
    } else {
      pending += `${JSON.stringify(item)},`;
      if (pending.length > 65536) flush();
    }
  };
  visit(value);
  flush();
  return bytesToHex(digest.digest()).slice(0, 32);
}
