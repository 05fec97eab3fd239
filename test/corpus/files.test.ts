import { mkdirSync, mkdtempSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join, relative } from "node:path";
import { afterAll, beforeAll, expect, it } from "vitest";
import { sourceFiles } from "../../src/platform/node/files.ts";

const root = mkdtempSync(join(tmpdir(), "spanbook-"));
const names = async (...paths) =>
  (await sourceFiles(paths.map((path) => join(root, path)))).map(({ path }) => relative(root, path));

beforeAll(() => {
  for (const path of ["c/b.txt", "c/b.ann", "c/a/z.txt", "c/.git/HEAD", "d/x.a1", "d/x.a2", "d/x.txt", "d/y.txt"]) {
    mkdirSync(dirname(join(root, path)), { recursive: true });
    writeFileSync(join(root, path), path);
  }
  mkdirSync(join(root, "empty/inner"), { recursive: true });
  symlinkSync(join(root, "c"), join(root, "c/a/loop"));
});
afterAll(() => rmSync(root, { recursive: true }));

it("walks folders in order, listing each file once", async () => {
  expect(await names("c", "c/b.txt")).toEqual(["c/a/z.txt", "c/b.ann", "c/b.txt"]);
});

it.each(["c/b.ann", "c/b.txt"])("brings the sibling of %s", async (path) => {
  expect(await names(path)).toEqual(["c/b.ann", "c/b.txt"]);
});

it.each(["d/x.a1", "d/x.a2", "d/x.txt"])("brings the rest of a BioNLP document with %s", async (path) => {
  expect(await names(path)).toEqual(["d/x.a1", "d/x.a2", "d/x.txt"]);
});

it("keeps a relative path as it was given", async () => {
  const path = relative(process.cwd(), join(root, "c/a/z.txt"));
  const [file] = await sourceFiles([path]);
  expect([file.path, file.size, String(await file.bytes())]).toEqual([path, 9, "c/a/z.txt"]);
});

it.each([
  ["missing", /missing: There is no such file/],
  ["empty", /empty: This folder has no files/],
])("explains a path that is %s", async (path, message) => {
  await expect(names(path)).rejects.toMatchObject({ name: "InputError", message: expect.stringMatching(message) });
});
