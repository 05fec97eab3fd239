import { Gunzip } from "fflate";
import { InputError } from "../../core/errors.ts";

/** Deflate expands at most about a thousand times, so a slice of this size inflates to a bounded one. */
const DEFLATED_SLICE = 16_384;

/** A window that slides over a stream of bytes, and holds only what was asked for and not yet taken. */
export class ByteReader {
  /** The bytes that have arrived and were not yet taken. */
  bytes: Uint8Array = new Uint8Array(0);
  private readonly chunks: AsyncIterator<Uint8Array>;

  constructor(chunks: AsyncIterable<Uint8Array>) {
    this.chunks = chunks[Symbol.asyncIterator]();
  }

  /** Widens the window to at least `length` bytes. False when the stream ends first. */
  async fill(length: number): Promise<boolean> {
    while (this.bytes.length < length) {
      const { done, value } = await this.chunks.next();
      if (done) return false;
      const joined = new Uint8Array(this.bytes.length + value.length);
      joined.set(this.bytes);
      joined.set(value, this.bytes.length);
      this.bytes = joined;
    }
    return true;
  }

  /** The next place of `byte`. It is -1 when the stream ends first, or the window has grown past `limit`. */
  async find(byte: number, limit: number): Promise<number> {
    for (let from = 0; ; ) {
      const place = this.bytes.indexOf(byte, from);
      from = this.bytes.length;
      if (place >= 0 || from > limit || !(await this.fill(from + 1))) return place;
    }
  }

  take(length: number): Uint8Array {
    const taken = this.bytes.subarray(0, length);
    this.bytes = this.bytes.subarray(length);
    return taken;
  }

  async startsWith(...signature: number[]): Promise<boolean> {
    return (await this.fill(signature.length)) && signature.every((byte, i) => this.bytes[i] === byte);
  }

  async *rest(): AsyncGenerator<Uint8Array> {
    while (await this.fill(1)) yield this.take(this.bytes.length);
  }

  /** Lets the source release its file, when reading stops early. */
  async close(): Promise<void> {
    await this.chunks.return?.();
  }
}

/** The same content without gzip compression or a byte order mark, and with UTF-16 turned into UTF-8. */
export async function unwrapped(source: ByteReader, file: string): Promise<ByteReader> {
  const reader = (await source.startsWith(0x1f, 0x8b)) ? new ByteReader(gunzipped(source, file)) : source;
  if (await reader.startsWith(0xff, 0xfe)) return new ByteReader(asUtf8(reader, "utf-16le"));
  if (await reader.startsWith(0xfe, 0xff)) return new ByteReader(asUtf8(reader, "utf-16be"));
  if (await reader.startsWith(0xef, 0xbb, 0xbf)) reader.take(3);
  return reader;
}

async function* gunzipped(source: ByteReader, file: string): AsyncGenerator<Uint8Array> {
  const inflated: Uint8Array[] = [];
  const gunzip = new Gunzip((chunk) => {
    inflated.push(chunk);
  });
  for (let isLast = false; !isLast; ) {
    isLast = !(await source.fill(DEFLATED_SLICE + 1));
    try {
      gunzip.push(source.take(DEFLATED_SLICE), isLast);
    } catch {
      throw new InputError("This gzip file is damaged or cut short.", "Download or copy it again.", { file });
    }
    yield* inflated.splice(0);
  }
}

async function* asUtf8(source: ByteReader, encoding: string): AsyncGenerator<Uint8Array> {
  const decoder = new TextDecoder(encoding);
  const encoder = new TextEncoder();
  for await (const chunk of source.rest()) yield encoder.encode(decoder.decode(chunk, { stream: true }));
}
