import { gzipSync, strToU8, zipSync } from "fflate";
import { describe, expect, it } from "vitest";
import { rowsOfSheet } from "../../src/lib/corpus/formats/tables/xlsx.ts";
import { openFiles } from "../../src/lib/corpus/loading/open.ts";
import { memoryFile } from "../../src/lib/corpus/source.ts";
import { gunzip } from "../../src/lib/corpus/zip.ts";
import { workbook } from "./workbook.ts";

const NOTE = strToU8("Give 10 mg");
const open = (path, bytes) => openFiles([memoryFile(path, bytes)], () => {});
const texts = async (path, bytes) => (await open(path, bytes)).texts.map(({ path, text }) => [path, text]);
const refusal = async (path, bytes) => {
  const { texts, failures } = await open(path, bytes);
  expect(texts).toEqual([]);
  return failures[0].error.message;
};

describe("a zip", () => {
  const stored = (name) => Buffer.from(zipSync({ [name]: NOTE }, { level: 0 }));
  const withFlags = (bytes, flags) => {
    bytes.writeUInt16LE(flags, 6);
    bytes.writeUInt16LE(flags, bytes.indexOf("PK\x01\x02") + 8);
    return bytes;
  };

  it("is refused when an entry fails its checksum", async () => {
    const bytes = stored("a.txt");
    bytes.write("90", bytes.indexOf("10 mg"));
    expect(await refusal("c.zip", bytes)).toMatch(/^c\.zip\/a\.txt: The zip is damaged/);
  });

  it("is refused when an entry is encrypted", async () => {
    expect(await refusal("c.zip", withFlags(stored("a.txt"), 1))).toMatch(/^c\.zip\/a\.txt: The zip has a password/);
  });

  it("may hold UTF-8 names without their flag", async () => {
    expect(await texts("c.zip", withFlags(stored("Muñoz.txt"), 0))).toEqual([["c.zip/Muñoz.txt", "Give 10 mg"]]);
  });

  it("may hold an empty file", async () => {
    expect(await texts("c.zip", zipSync({ "a.ann": new Uint8Array() }))).toEqual([["c.zip/a.ann", ""]]);
  });
});

describe("a gzip file", () => {
  it("is read as the file that it holds", async () => {
    expect(await texts("a.txt.gz", gzipSync(NOTE))).toEqual([["a.txt", "Give 10 mg"]]);
  });

  it("is refused when it is damaged, too large or a tar archive", async () => {
    const bytes = Buffer.from(gzipSync(NOTE, { level: 0 }));
    await expect(gunzip("a.gz", bytes, { bytes: 9, entries: 1 })).rejects.toThrow(/^a\.gz: .* more than the limit/);
    bytes.write("90", bytes.indexOf("10 mg"));
    expect(await refusal("a.gz", bytes)).toMatch(/^a\.gz: This gzip file is damaged/);
    const tar = Buffer.alloc(1024).fill("a.txt", 0, 5).fill("ustar", 257, 262).fill(NOTE, 512, 522);
    expect(await refusal("c.tar.gz", gzipSync(tar))).toMatch(/unpack it .*\.tar\.gz/);
  });
});

describe("a workbook", () => {
  const cells = async (sheets, options?) =>
    (await open("t.xlsx", workbook(sheets, options))).texts.map((sheet) => rowsOfSheet(sheet)[0].cells);

  it.each([
    [123, "000000", "000123"],
    [78051120, "000-00-0000", "078-05-1120"],
    [42077, "mm/dd/yyyy", "03/14/2015"],
    [42077.5, "dd.mm.yyyy hh:mm", "14.03.2015 12:00"],
    [1234, "#,##0", "1234"],
    [123456789012, "0.00E+00", "123456789012"],
    [1.5, "0", "1.5"],
  ])("gives %d in the format %s as %s", async (value, format, shown) => {
    expect(await cells({ a: [[{ value, format }]] })).toEqual([[shown]]);
  });

  it("may count its dates from 1904", async () => {
    expect(await cells({ a: [[{ value: 40615, format: "yyyy-mm-dd" }]] }, { date1904: true })).toEqual([
      ["2015-03-14"],
    ]);
  });

  it("is read without its hidden sheets", async () => {
    expect(await cells({ Key: [["secret"]], Notes: [["shown"]] }, { hidden: ["Key"] })).toEqual([["shown"]]);
  });
});
