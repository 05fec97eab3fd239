import { getBOMEncoding, normalizeEncoding, TextDecoder } from "@exodus/bytes/encoding-browser.js";

export const BOM = "\uFEFF";

type Encoding = "utf-8" | "damaged utf-8" | "utf-16le" | "utf-16be" | "windows-1252" | "declared";

export interface Decoded {
  /** Without its byte-order mark. */
  text: string;
  hasBom: boolean;
  encoding: Encoding;
}

const SAMPLE = 4096;
export const PIECE = 2 ** 20;

/** The text of a file, or nothing when it is not text. */
export function decode(bytes: Uint8Array): Decoded | undefined {
  const { text, encoding } = decodeAny(bytes);
  if (isBinary(text.slice(0, SAMPLE))) return undefined;
  const hasBom = text.startsWith(BOM);
  return { text: hasBom ? text.slice(1) : text, hasBom, encoding };
}

/** The text of a large file, a piece at a time. A table's first accent, which tells its encoding, may come late. */
export async function* decodePieces(blob: Blob, size = PIECE): AsyncGenerator<string> {
  let wide: InstanceType<typeof TextDecoder> | undefined;
  for (let start = 0; start < blob.size; ) {
    let bytes = new Uint8Array(await blob.slice(start, start + size).arrayBuffer());
    const known = start === 0 && (getBOMEncoding(bytes) ?? utf16Order(bytes));
    if (known && known !== "utf-8") wide = new TextDecoder(known, { ignoreBOM: true });
    // A piece that ends in ASCII cuts no character in two.
    const isCut = !wide && start + size < blob.size;
    if (isCut) bytes = bytes.subarray(0, bytes.findLastIndex((byte) => byte < 0x80) + 1 || size);
    const text = wide ? wide.decode(bytes, { stream: true }) : decodeAny(bytes).text;
    yield start === 0 && text.startsWith(BOM) ? text.slice(1) : text;
    start += bytes.length;
  }
}

/** Detectors guess DOS code pages for short notes, and take a note that begins "BMI" for a bitmap. */
function decodeAny(bytes: Uint8Array): Omit<Decoded, "hasBom"> {
  // Node's own TextDecoder reads Windows-1252 as Latin-1 in some releases.
  const read = (label: string, fatal = false): string =>
    new TextDecoder(label, { fatal, ignoreBOM: true }).decode(bytes);
  const known = getBOMEncoding(bytes) ?? utf16Order(bytes);
  if (known && known !== "utf-8") return { text: read(known), encoding: known };
  try {
    return { text: read("utf-8", true), encoding: "utf-8" };
  } catch {
    const text = read("utf-8");
    const declared = normalizeEncoding(/^<\?xml[^>]{0,100}encoding\s*=\s*["']([\w.:-]+)/.exec(text)?.[1] ?? "");
    if (declared && !/^(?:utf-|replacement)/.test(declared)) return { text: read(declared), encoding: "declared" };
    if (known || isMostlySound(text)) return { text, encoding: "damaged utf-8" };
    return { text: read("windows-1252"), encoding: "windows-1252" };
  }
}

function utf16Order(bytes: Uint8Array): "utf-16le" | "utf-16be" | undefined {
  const length = Math.min(bytes.length, SAMPLE);
  const zeros = [0, 0];
  for (let i = 0; i < length; i++) if (bytes[i] === 0) zeros[i % 2]++;
  if (Math.max(...zeros) <= length / 4 || Math.min(...zeros) > length / 20) return undefined;
  return zeros[1] > zeros[0] ? "utf-16le" : "utf-16be";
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
