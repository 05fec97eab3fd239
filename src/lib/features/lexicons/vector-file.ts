import { IntList, tally } from "../../core/collections.ts";
import { InputError } from "../../core/errors.ts";
import { LIMITS } from "../../core/limits.ts";
import { ByteReader, unwrapped } from "./byte-reader.ts";
import type { WordVectors } from "./vectors.ts";

const [LINE_FEED, RETURN, SPACE] = [10, 13, 32];
/** The layout is told from this many bytes, which hold several lines of even the longest vectors. */
const SAMPLE_BYTES = 1 << 18;
const LONGEST_LINE = 1 << 20;
const MOST_DIMENSIONS = 16_384;
const NUMBER = String.raw`[-+]?(?:\d+(?:\.\d*)?|\.\d+)(?:[eE][-+]?\d+)?`;
const IS_NUMBER = new RegExp(`^${NUMBER}$`);
const ENDS_IN_DECIMAL = /[ \t][-+]?\d*\.\d+(?:[eE][-+]?\d+)?$/;
const GAP = /[ \t]+/;
const FORMATS = "Give a GloVe, word2vec (text or binary) or fastText .vec file, plain or gzipped.";
const COPY_AGAIN = "Download or copy the file again.";

const utf8 = new TextDecoder("utf-8", { fatal: true });
const lenientUtf8 = new TextDecoder();
const windows = new TextDecoder("windows-1252");

interface Layout {
  /** fastText's .vec is word2vec's text format. */
  format: "glove-text" | "word2vec-text" | "word2vec-binary";
  dimensions: number;
  /** The number of words that a header announces. */
  announced?: number;
  lineEnd: number;
}

/** Takes a word, and a way to read its vector that is used only when the word is kept. */
type Sink = (word: string, vector: () => Float32Array) => void;

/**
 * Reads a vector file of any size, holding only the `wanted` words. Of a word listed twice the first vector counts.
 * `total` is the number of vectors in the file.
 */
export async function readVectors(
  chunks: AsyncIterable<Uint8Array>,
  file: string,
  wanted: (word: string) => boolean = () => true,
): Promise<WordVectors & { format: string; total: number }> {
  const source = new ByteReader(chunks);
  try {
    const reader = await unwrapped(source, file);
    const layout = await layoutOf(reader, file);
    const words = new Set<string>();
    const bits = new IntList();
    const sink: Sink = (word, vector) => {
      if (word === "" || words.has(word) || !wanted(word)) return;
      if (4 * bits.length > LIMITS.unzippedBytes) {
        throw new InputError("These vectors do not all fit in memory.", "Keep the most frequent words only.", { file });
      }
      // A fresh string, since a slice would keep its whole line alive.
      words.add([...word].join(""));
      for (const value of new Int32Array(vector().buffer)) bits.push(value);
    };
    const { format, dimensions } = layout;
    const total = await (format === "word2vec-binary" ? readBinary : readText)(reader, layout, file, sink);
    return { words: [...words], dimensions, values: new Float32Array(bits.toArray().buffer), format, total };
  } finally {
    await source.close();
  }
}

async function layoutOf(reader: ByteReader, file: string): Promise<Layout> {
  if (await reader.startsWith(0x50, 0x4b, 3, 4)) {
    throw new InputError("This is a zip archive.", "Unzip it, and give one of the vector files in it.", { file });
  }
  if (await reader.startsWith(0xba, 0x16, 0x4f, 0x2f)) {
    throw new InputError("This is a whole fastText model.", "Give the .vec file that goes with it.", { file });
  }
  await reader.fill(SAMPLE_BYTES);
  const sample = lenientUtf8.decode(reader.bytes.subarray(0, SAMPLE_BYTES));
  const lines = sample.split(/[\r\n]+/).filter((line) => line.trim());
  if (lines.length === 0) throw new InputError("This file is empty.", FORMATS, { file });
  const header = /^\s*(\d+)[ \t]+(\d+)\s*$/.exec(lines[0]);
  const dimensions = header ? Number(header[2]) : commonest(lines.slice(0, 25).map(trailingNumbers));
  if (dimensions < 1 || dimensions > MOST_DIMENSIONS) {
    throw new InputError("Expected a word and its vector, as numbers separated by spaces.", FORMATS, { file, line: 1 });
  }
  const lineEnd = sample.includes("\n") ? LINE_FEED : RETURN;
  if (!header) return { format: "glove-text", dimensions, lineEnd };
  const isBinary = trailingNumbers(lines[1] ?? "") < dimensions && /[^\P{Cc}\t\r\n]|\ufffd/u.test(sample.slice(0, 512));
  return { format: isBinary ? "word2vec-binary" : "word2vec-text", dimensions, announced: Number(header[1]), lineEnd };
}

/** How many numbers a line ends in. Its first field is a word, even when it looks like a number. */
function trailingNumbers(line: string): number {
  const fields = line.trim().split(GAP);
  return fields.length - 1 - fields.findLastIndex((field, i) => i === 0 || !IS_NUMBER.test(field));
}

function commonest(counts: number[]): number {
  return [...tally(counts.filter(Boolean))].sort(([, m], [, n]) => n - m)[0]?.[0] ?? 0;
}

function decode(bytes: Uint8Array): string {
  try {
    return utf8.decode(bytes);
  } catch {
    return windows.decode(bytes);
  }
}

async function readText(reader: ByteReader, layout: Layout, file: string, sink: Sink): Promise<number> {
  const { dimensions, announced, lineEnd } = layout;
  // The numbers are counted from the end of the line, since a word may hold spaces.
  const record = new RegExp(String.raw`^(.*?)((?:[ \t]+${NUMBER}){${dimensions}})\s*$`, "s");
  let total = announced === undefined ? 0 : -1;
  let line = 0;
  while (await reader.fill(1)) {
    const place = { file, line: ++line };
    const end = await reader.find(lineEnd, LONGEST_LINE);
    const bytes = reader.take(end < 0 ? reader.bytes.length : end + 1);
    if (bytes.length > LONGEST_LINE) throw new InputError("This line is too long to be a vector.", COPY_AGAIN, place);
    const text = decode(bytes);
    if (!/\S/.test(text) || total++ < 0) continue;
    const match = record.exec(text);
    if (!match || ENDS_IN_DECIMAL.test(match[1])) {
      const fault = `Expected a word and ${dimensions} numbers, but the line ends in ${trailingNumbers(text)}.`;
      throw new InputError(fault, `Mend or remove the line, or copy the file again if it was cut short.`, place);
    }
    sink(match[1].replace(/^[ \t]+/, ""), () => {
      const vector = Float32Array.from(match[2].trim().split(GAP), Number);
      if (vector.every(Number.isFinite)) return vector;
      throw new InputError("A number is too large.", "Mend or remove the line.", place);
    });
  }
  if (announced !== undefined && total !== announced) {
    const remedy = "Copy the file again if it was cut short; if it was edited, correct the count on its first line.";
    throw new InputError(`The file ends after ${total} words, but announces ${announced}.`, remedy, { file, line });
  }
  return total;
}

async function readBinary(reader: ByteReader, layout: Layout, file: string, sink: Sink): Promise<number> {
  const { dimensions, announced = 0 } = layout;
  const broken = (word: number, fault: string): InputError =>
    new InputError(`Word ${word} of ${announced} ${fault}.`, COPY_AGAIN, { file });
  reader.take((await reader.find(LINE_FEED, LONGEST_LINE)) + 1);
  for (let number = 1; number <= announced; number++) {
    const end = await reader.find(SPACE, LONGEST_LINE);
    if (end < 0 || !(await reader.fill(end + 1 + 4 * dimensions))) throw broken(number, "is missing or cut short");
    // Some writers end each vector with a line break, which is then met before the next word.
    const word = lenientUtf8.decode(reader.take(end + 1).subarray(0, end)).replace(/^[\r\n]+/, "");
    const bytes = reader.take(4 * dimensions);
    sink(word, () => {
      const vector = new Float32Array(bytes.slice().buffer);
      if (vector.every(Number.isFinite)) return vector;
      throw broken(number, "has a value that is not a number");
    });
  }
  await reader.fill(16);
  if (reader.bytes.some((byte) => byte !== LINE_FEED && byte !== RETURN)) {
    throw broken(announced, "is followed by more data, so the file's header does not match its content");
  }
  return announced;
}
