import { createReadStream, readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { describe, expect, it } from "vitest";
import { Random } from "../../../src/lib/core/random.ts";
import { readVectors } from "../../../src/lib/features/lexicons/vector-file.ts";
import { corpusPath, describeWithCorpora } from "../../support/shared.ts";

const WORDS = ["the", "1984", "größe", "乳腺", "__proto__"];
const ROWS = WORDS.map((_, i) => [0.5 * i, -1.25, 2e-7 * (i + 1)]);
const VALUES = Float32Array.from(ROWS.flat());
const GLOVE = WORDS.map((word, i) => `${word} ${ROWS[i].join(" ")}\n`).join("");
const TEXT = `5 3\n${GLOVE.replaceAll("\n", " \n")}`;

function binary(after, rows = ROWS) {
  const records = WORDS.flatMap((word, i) => [`${word} `, Float32Array.from(rows[i]).buffer, after]);
  return Buffer.concat(["5 3\n", ...records].map((part) => Buffer.from(part)));
}

async function* chunked(content, size) {
  const bytes = Buffer.from(content);
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
}

const read = (content, size = 7, wanted = undefined) => readVectors(chunked(content, size), "vectors", wanted);

describe("readVectors", () => {
  it.each([
    ["GloVe", GLOVE, "glove-text"],
    ["no last line break", GLOVE.trimEnd(), "glove-text"],
    ["tabs and blank lines", `\n${GLOVE.replaceAll(" ", "\t")}\n\n`, "glove-text"],
    ["carriage returns alone", GLOVE.replaceAll("\n", "\r"), "glove-text"],
    ["UTF-16", Buffer.from(`\ufeff${GLOVE}`, "utf16le"), "glove-text"],
    ["word2vec text", TEXT, "word2vec-text"],
    ["a byte order mark and CRLF", `\ufeff${TEXT.replaceAll("\n", "\r\n")}`, "word2vec-text"],
    ["binary with line breaks", binary("\n"), "word2vec-binary"],
    ["binary without", binary(""), "word2vec-binary"],
  ])("reads %s, plain or gzipped, in chunks of any size", async (_, content, format) => {
    for (const size of [1, 7, 4096]) {
      for (const bytes of [content, gzipSync(content)]) {
        expect(await read(bytes, size)).toEqual({ words: WORDS, dimensions: 3, values: VALUES, format, total: 5 });
      }
    }
  });

  it("reads words with spaces, and keeps the first of a repeated word", async () => {
    const { words, values, total } = await read("route 66 1 2\n. . . 3 4\na 5 6\n\u00a0 7 8\na 9 9\n");
    expect([words, [...values], total]).toEqual([["route 66", ". . .", "a", "\u00a0"], [1, 2, 3, 4, 5, 6, 7, 8], 5]);
  });

  it("reads a file saved in Windows' encoding", async () => {
    expect((await read(Buffer.from("größe 1 2\n", "latin1"))).words).toEqual(["größe"]);
  });

  it("keeps only the wanted words", async () => {
    for (const content of [GLOVE, binary("")]) {
      const vectors = await read(content, 7, (word) => word === "größe");
      expect(vectors).toMatchObject({ words: ["größe"], values: VALUES.slice(6, 9), total: 5 });
    }
  });

  it("reads a long gzip file of several members, and notices when one is cut short", async () => {
    const random = new Random(1);
    const member = gzipSync(Array.from({ length: 9000 }, (_, i) => `w${i} ${random.next()} 1\n`).join(""));
    expect((await read(Buffer.concat([member, member]), 5000)).total).toBe(18000);
    await expect(read(member.subarray(0, 50000), 5000)).rejects.toThrow(/cut short/);
  });

  it.each([
    ["an empty file", "", /^vectors: This file is empty/],
    ["prose", "Dear colleague,\nthank you.\n", /line 1: Expected a word and its vector/],
    ["a short line", `${GLOVE}cut 0.5`, /line 6: Expected a word and 3 numbers, but the line ends in 1/],
    ["a long line", `${GLOVE}x 0.5 1 2 3\n`, /line 6: .* ends in 4/],
    ["a broken first line", `x 1 2\n${GLOVE}`, /line 1: .* ends in 2/],
    ["nan", `${GLOVE}x 1 nan 3\n`, /line 6: Expected/],
    ["an overflow", `${GLOVE}x 1 1e99 3\n`, /line 6: A number is too large/],
    ["missing lines", TEXT.replace("5 3", "9 3"), /line 6: The file ends after 5 words, but announces 9/],
    ["a cut binary file", binary("").subarray(0, -3), /Word 5 of 5 is missing or cut short/],
    ["binary NaN", binary("", ROWS.with(1, [0, NaN, 0])), /Word 2 of 5 has a value that is not a number/],
    ["binary leftovers", Buffer.concat([binary(""), Buffer.from("more")]), /followed by more data/],
    ["a cut gzip file", gzipSync(GLOVE).subarray(0, 40), /gzip file is damaged or cut short/],
    ["a zip", "PK\x03\x04", /Unzip it/],
    ["a fastText model", Buffer.from(Int32Array.of(793712314, 12).buffer), /Give the .vec file/],
  ])("explains %s", async (_, content, message) => {
    await expect(read(content)).rejects.toMatchObject({ name: "InputError", message: expect.stringMatching(message) });
  });

  it("stops at a line without end, and closes its source", async () => {
    let isClosed = false;
    async function* endless() {
      try {
        yield Buffer.from(GLOVE);
        for (;;) yield new Uint8Array(65536);
      } finally {
        isClosed = true;
      }
    }
    await expect(readVectors(endless(), "vectors")).rejects.toThrow(/line 6: This line is too long/);
    expect(isClosed).toBe(true);
  });
});

describeWithCorpora("published vector files", () => {
  it("have the recorded sizes and first vectors", async () => {
    const recorded = JSON.parse(readFileSync(corpusPath("vectors/expected.json"), "utf8"));
    for (const [name, { format, words, dimensions, first }] of Object.entries<Record<string, never>>(recorded)) {
      const vectors = await readVectors(createReadStream(corpusPath(`vectors/${name}`)), name);
      expect(vectors).toMatchObject({ format, total: words, dimensions: dimensions[0] });
      expect(vectors.words).toHaveLength(words);
      expect([vectors.words[0], ...vectors.values.subarray(0, 3)]).toEqual([
        first[0],
        ...Float32Array.from([first[1], first[2], first[3]], Number),
      ]);
    }
  });
});
