import { strToU8, zipSync } from "fflate";
import { describe, expect, it, onTestFinished, vi } from "vitest";
import { range } from "../../src/lib/core/collections.ts";
import { LIMITS } from "../../src/lib/core/limits.ts";
import { loadCorpus } from "../../src/lib/corpus/load.ts";
import { codes, entities, filesOf, ids, jsonLines, load, pair } from "./support.ts";

const zip = (contents) =>
  zipSync(
    Object.fromEntries(
      Object.entries(contents).map(([path, each]) => [path, typeof each === "string" ? strToU8(each) : each]),
    ),
  );

describe("a corpus", () => {
  it("loses only the bad file among 500, and reports its progress", async () => {
    const steps = [];
    const contents = Object.assign({}, ...range(500).map((i) => pair(`n${i}`)), { "n7.ann": "garbage" });
    const corpus = await load(contents, { onProgress: (done, total) => steps.push(done / total) });
    expect([corpus.documents.length, corpus.unlabelled.length]).toEqual([499, 0]);
    expect(corpus.warnings).toMatchObject([
      { code: "unreadable-file", file: "n7.ann", line: 1, message: expect.stringMatching(/^“garbage”/) },
    ]);
    expect([steps, steps.at(-1)]).toEqual([steps.toSorted((a, b) => a - b), 1]);
  });

  it("survives a file that cannot be read", async () => {
    const gone = { path: "b.txt", size: 1, bytes: () => Promise.reject(new Error("gone")) };
    expect((await loadCorpus([...filesOf(pair("a")), gone])).warnings).toMatchObject([
      { code: "unreadable-file", file: "b.txt" },
    ]);
  });

  it("ignores clutter in one warning, and names unknown files", async () => {
    const clutter = ["README.md", "LICENSE", "annotation.conf", ".DS_Store", "__MACOSX/x/a.ann", "._a.txt"];
    const corpus = await load({
      ...pair("a"),
      ...Object.fromEntries(clutter.map((path) => [path, "Words."])),
      "t.csv": "a,b",
    });
    expect([ids(corpus.documents), corpus.unlabelled]).toEqual([["a"], []]);
    expect(corpus.warnings).toMatchObject([
      { code: "unknown-format", file: "t.csv" },
      { message: expect.stringContaining("6 files") },
    ]);
  });

  it.each([
    [{}, /no files/],
    [{ "README.md": "a", LICENSE: "b" }, /only README\.md, LICENSE/],
    [{ "a.txt": " \n" }, /a\.txt: The file is empty/],
    [{ "a.xml": "<a></a>", "b.pdf": "%PDF-1.4" }, /No document could be loaded.*b\.pdf.*a\.xml/],
  ])("is refused when nothing in %j loads", async (contents, message) => {
    await expect(load(contents)).rejects.toMatchObject({ name: "InputError", message: expect.stringMatching(message) });
  });

  it("adds a folder to an id only on a collision", async () => {
    const corpus = await load({ ...pair("c/x/a"), ...pair("c/y/a"), ...pair("c/y/b.1") });
    expect(ids(corpus.documents)).toEqual(["x/a", "y/a", "b.1"]);
  });

  it("keeps ids apart across files, and from ids that it makes", async () => {
    const rows = (...names) => jsonLines(...names.map((id) => ({ id, text: "a", spans: [] })));
    const corpus = await load({ "p.jsonl": rows(1, "x", "x", "x-2"), "q.jsonl": rows(1) });
    expect(ids(corpus.documents)).toEqual(["p/1", "x", "x-3", "x-2", "q/1"]);
  });

  it("loads once a document that comes in two formats", async () => {
    const corpus = await load({
      ...pair("7", "Voss came to the ward"),
      ...pair("8", "Lane"),
      "a.pubtator": "8|t|Dr Lane\n8\t3\t7\tLane\tNAME\n\n9|t|Dr Lane\n",
      "a.conll": "Dr O\nVoss B-NAME\n\ncame O\nto O\nthe O\nward O\n\nIto B-NAME\n",
    });
    expect(ids(corpus.documents)).toEqual(["7", "8", "9", "a-3"]);
    expect(codes(corpus).filter((code) => code === "duplicate-document")).toHaveLength(2);
  });

  it("sums up a warning that repeats", async () => {
    const { warnings } = await load({ "a.txt": "Dr Voss", "a.ann": `T1\tX 0 2\n${"T2\tX 0 99\n".repeat(1000)}` });
    expect([warnings.length, warnings[50].message]).toEqual([51, expect.stringContaining("950 more")]);
  });
});

describe("a zip", () => {
  it("is opened like a folder, whatever its name", async () => {
    const corpus = await load({ "c.bin": zip({ ...pair("train\\a"), "test.zip": zip(pair("b")), "empty/": "" }) });
    expect(corpus.documents).toMatchObject([
      { id: "b", split: "test" },
      { id: "a", split: "train" },
    ]);
    expect([entities(corpus).length, codes(corpus)]).toEqual([2, []]);
  });

  it.each([
    ["damaged", zip(pair("a")).slice(0, 60), /damaged/],
    ["a Word file", zip({ "[Content_Types].xml": "<a/>" }), /office document/],
    ["nested deeply", zip({ z: zip({ z: zip({ z: zip(pair("a")) }) }) }), /too deep/],
  ])("is refused when it is %s", async (_, bytes, message) => {
    await expect(load({ "c.zip": bytes })).rejects.toThrow(message);
  });

  it("is refused unopened when it says that it is too large", async () => {
    const bytes = Buffer.from(zipSync({ "a.txt": strToU8("Dr Voss") }, { level: 0 }));
    bytes.writeUInt32LE(LIMITS.unzippedBytes + 1, bytes.indexOf("PK\x01\x02") + 24);
    await expect(load({ "c.zip": bytes })).rejects.toThrow(/c\.zip: .*limit of 1000 MB/);
  });
});

describe("the limit", () => {
  it("on text is checked before any file is read", async () => {
    const huge = { path: "a.txt", size: LIMITS.textBytes + 1, bytes: () => expect.unreachable() };
    await expect(loadCorpus([huge])).rejects.toThrow(/limit is 500 MB/);
  });

  it("on a document costs that document", async () => {
    const corpus = await load({ ...pair("a"), "b.txt": "é".repeat(LIMITS.documentBytes / 2 + 1), "b.ann": "" });
    expect([ids(corpus.documents), codes(corpus)]).toEqual([["a"], ["document-too-long"]]);
  });

  it("on documents can be reached but not passed", async () => {
    const rows = '{"id": "x", "text": "a", "spans": []}\n'.repeat(LIMITS.documents);
    expect(new Set(ids((await load({ a: rows })).documents)).size).toBe(LIMITS.documents);
    const limit = vi.spyOn(LIMITS, "documents", "get").mockReturnValue(2);
    onTestFinished(() => limit.mockRestore());
    const two = jsonLines({ text: "a", spans: [] }, { text: "b", spans: [] });
    expect((await load({ a: two })).documents).toHaveLength(2);
    await expect(load({ a: two, b: "One more." })).rejects.toThrow(/limit of 2 documents/);
  });

  it("on labels is counted after they are mapped", async () => {
    const a = jsonLines(...range(LIMITS.labels + 1).map((i) => ({ text: "a", spans: [[0, 1, `L${i}`]] })));
    await expect(load({ a })).rejects.toThrow(/101 labels/);
    expect(entities(await load({ a }, { labels: [["*", "X"]] }))).toHaveLength(101);
  });
});
