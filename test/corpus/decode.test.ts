import { expect, it } from "vitest";
import { decode } from "../../src/lib/corpus/decode.ts";
import { codes, entities, loadBrat } from "./support.ts";

const text = "Dr Muñoz – “5 €”";
const wide = (value) => Buffer.from(value, "utf16le");
const windows = Uint8Array.of(...Buffer.from("Dr Muñoz ", "latin1"), 0x96, 32, 0x93, 0x35, 32, 0x80, 0x94);

it.each([
  ["utf-8", false, Buffer.from(text)],
  ["utf-8", true, Buffer.from(`\uFEFF${text}`)],
  ["utf-16le", true, wide(`\uFEFF${text}`)],
  ["utf-16be", true, wide(`\uFEFF${text}`).swap16()],
  ["utf-16le", false, wide(text)],
  ["utf-16be", false, wide(text).swap16()],
  ["windows-1252", false, windows],
])("decodes %s (mark: %s)", async (encoding, hasBom, bytes) => {
  expect(decode(bytes)).toEqual({ text, hasBom, encoding });
  expect(entities(await loadBrat(bytes, "T1\tNAME 3 8\tMuñoz"))).toEqual(["NAME:Muñoz"]);
});

it("says when it has guessed Windows-1252", async () => {
  expect(codes(await loadBrat(windows, "T1\tNAME 3 8\tMuñoz"))).toEqual(["encoding"]);
});

it("does not let one bad byte spoil a UTF-8 file", async () => {
  const corpus = await loadBrat(Uint8Array.of(...Buffer.from(`${text}\n`), 0xc3), "T1\tNAME 3 8\tMuñoz");
  expect(entities(corpus)).toEqual(["NAME:Muñoz"]);
  expect(corpus.warnings).toMatchObject([{ code: "encoding", file: "a.txt", line: 2 }]);
});

it("tells a binary file from a note with a stray control character", () => {
  expect(decode(Uint8Array.from({ length: 500 }, (_, i) => (i * 37) % 256))).toBeUndefined();
  expect(decode(Buffer.from("%PDF-1.7\n"))).toBeUndefined();
  expect(decode(Buffer.from("Seen\0 today\f\x1a")).text).toBe("Seen\0 today\f\x1a");
});

it("reads a note that begins as a bitmap does", () => {
  expect(decode(Buffer.from("BMI 24, Muñoz", "latin1")).text).toBe("BMI 24, Muñoz");
});

it("obeys the encoding that XML declares", () => {
  const xml = (label) => decode(Buffer.from(`<?xml version="1.0" encoding="${label}"?><a>\xb3</a>`, "latin1"));
  expect(["ISO-8859-2", "latin1", "nonesuch"].map(xml).map(({ text, encoding }) => text.at(-5) + encoding)).toEqual([
    "łdeclared",
    "³declared",
    "³windows-1252",
  ]);
});
