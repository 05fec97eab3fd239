import { bytesToHex, randomBytes } from "@noble/hashes/utils.js";
import { getOrCreate } from "../core/collections.ts";

/**
 * Makes a function that gives each id 16 hex digits, the same each time that it is asked. They are drawn, and not
 * computed from the id or from a key, as 45 CFR 164.514(c) asks of a code.
 */
export function randomCodes(): (id: string) => string {
  const codes = new Map<string, string>();
  return (id) => getOrCreate(codes, id, () => bytesToHex(randomBytes(8)));
}
