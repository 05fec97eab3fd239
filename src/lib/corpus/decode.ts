export const BOM = "\uFEFF";

type Encoding = "utf-8" | "damaged utf-8" | "utf-16le" | "utf-16be" | "windows-1252" | "declared";

export interface Decoded {
  /** Without its byte-order mark. */
  text: string;
  hasBom: boolean;
  encoding: Encoding;
}

/** Bytes 0x80 to 0x9F. Some releases of Node decode Windows-1252 as Latin-1, so the table is ours. */
const WINDOWS_1252 = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8DŽ\x8F\x90‘’“”•–—˜™š›œ\x9DžŸ";
const SAMPLE = 4096;

/** The text of a file, or nothing when it is not text. */
export function decode(bytes: Uint8Array): Decoded | undefined {
  const wide = utf16Order(bytes);
  const { text, encoding } = wide ? { text: decodeAs(wide, bytes), encoding: wide } : decodeNarrow(bytes);
  if (isBinary(text.slice(0, SAMPLE))) return undefined;
  const hasBom = text.startsWith(BOM);
  return { text: hasBom ? text.slice(1) : text, hasBom, encoding };
}

function decodeAs(encoding: string, bytes: Uint8Array | Uint16Array): string {
  return new TextDecoder(encoding, { ignoreBOM: true }).decode(bytes);
}

function utf16Order(bytes: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  const length = Math.min(bytes.length, SAMPLE);
  const zeros = [0, 0];
  for (let i = 0; i < length; i++) if (bytes[i] === 0) zeros[i % 2]++;
  if (Math.max(...zeros) <= length / 4 || Math.min(...zeros) > length / 20) return undefined;
  return zeros[1] > zeros[0] ? "utf-16le" : "utf-16be";
}

function decodeNarrow(bytes: Uint8Array): { text: string; encoding: Encoding } {
  try {
    return { text: new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes), encoding: "utf-8" };
  } catch {
    const text = decodeAs("utf-8", bytes);
    const declared = declaredIn(text);
    if (declared && declared !== "windows-1252") return { text: decodeAs(declared, bytes), encoding: "declared" };
    if (text.startsWith(BOM) || (!declared && isMostlySound(text))) return { text, encoding: "damaged utf-8" };
    const units = new Uint16Array(bytes).map((byte) => (byte >> 5 === 4 ? WINDOWS_1252.charCodeAt(byte - 0x80) : byte));
    return { text: decodeAs("utf-16le", units), encoding: declared ? "declared" : "windows-1252" };
  }
}

/** The encoding that an XML file names, unless it is a form of Unicode or is not known. */
function declaredIn(text: string): string | undefined {
  const label = /^<\?xml[^>]{0,100}encoding\s*=\s*["']([\w.:-]+)/.exec(text)?.[1];
  try {
    const { encoding } = new TextDecoder(label);
    return encoding.startsWith("utf-") ? undefined : encoding;
  } catch {
    return undefined;
  }
}

/** Windows-1252 seldom forms a valid UTF-8 sequence by chance. */
function isMostlySound(text: string): boolean {
  let balance = 0;
  for (let i = 0; i < text.length; i++) {
    const unit = text.charCodeAt(i);
    if (unit > 0x7f) balance += unit === 0xfffd ? -1 : 1;
  }
  return balance >= 0;
}

/** A stray control character does not make a note binary. */
function isBinary(sample: string): boolean {
  let controls = 0;
  for (let i = 0; i < sample.length; i++) {
    const unit = sample.charCodeAt(i);
    if (unit < 9 || (unit > 13 && unit < 26)) controls++;
  }
  return sample.startsWith("%PDF-") || controls > Math.max(2, sample.length / 50);
}
