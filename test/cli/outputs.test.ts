import { execFileSync, spawnSync } from "node:child_process";
import { chmodSync, existsSync, lstatSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, it } from "vitest";
import { toJsonLines } from "../../src/lib/corpus/write.ts";
import { save, saveFolder } from "../../src/platform/node/output.ts";
import { ROOT, scratchFolder, spanbook, writeFiles } from "../support/cli.ts";
import { toyDocuments } from "../support/toy.ts";

const CLI = join(ROOT, "build/cli/main.js");
const notes = (seed) => toJsonLines(toyDocuments(seed, 30, 2));
const scratch = scratchFolder();
let folders = 0;

function place(files) {
  const folder = writeFiles(join(scratch, String(folders++)), files);
  const at = (path) => join(folder, path);
  const contents = () =>
    readdirSync(folder, { recursive: true })
      .sort()
      .map((path) => [path, statSync(at(path)).isFile() && readFileSync(at(path), "utf8")]);
  return { folder, at, contents, run: (line) => spanbook(folder, ...line.split(" ")) };
}

const modeOf = (path) => statSync(path).mode & 0o777;
const FILES = {
  "b.jsonl": notes(1),
  "dev.jsonl": notes(2),
  "br/a.txt": "Dr Voss",
  "br/a.ann": "T1\tNAME 3 7\tVoss\n",
  "other/z.txt": "Dr Imre",
  "results/table-1.csv": "text,spans\nDr Voss,[]\n",
};

it.each([
  ["train b.jsonl --out b.jsonl", /b.jsonl: This is an input/],
  ["train b.jsonl --dev dev.jsonl --out ./br/../dev.jsonl", /dev.jsonl: This is an input/],
  ["train br/a.ann --out br/a.txt", /a.txt: This is an input/],
  ["train b.jsonl --out br", /br: This is a folder/],
  ["train b.jsonl --out b.jsonl/m", /Part of this path is a file/],
  ["convert b.jsonl --to conll --out b.jsonl", /This is an input/],
  ["convert br --to brat --out br --map NAME=", /This is an input/],
  ["convert br --to brat --out other", /would be mixed with the new ones \(z.txt\)/],
  ["redact br --gold --out other", /would be mixed with the new ones \(z.txt\)/],
  ["redact br --gold --out new --id-table new/key.csv", /would lie among the redacted files/],
  ["redact br --gold --id-table b.jsonl", /not a key to pseudonyms/],
  ["run deid --corpus b.jsonl results/table-1.csv --only table-1 --out results", /table-1.csv: This is an input/],
  ["run deid --corpus b.jsonl --only table-1 --out results", /would be mixed with the new ones \(table-1.csv\)/],
])("%s is refused before any work, and changes nothing", async (line, message) => {
  const { contents, run } = place(FILES);
  const before = contents();
  const { status, stderr } = await run(line);
  expect([status, stderr]).toEqual([1, expect.stringMatching(message)]);
  expect(stderr).not.toMatch(/Iteration|Saved|should take/);
  expect(contents()).toEqual(before);
});

it("a run keeps earlier exhibits of its corpus in the record, and leaves none of another corpus", async () => {
  const { at, run } = place({ "a.jsonl": notes(1), "b.jsonl": notes(2), "out/log.txt": "mine" });
  const exhibit = (corpus, only) => run(`run deid --workers 1 --corpus ${corpus}.jsonl --out out --only ${only}`);
  const recorded = () => JSON.parse(readFileSync(at("out/run.json"), "utf8")).exhibits;
  await exhibit("a", "figure-1");
  await exhibit("a", "table-1");
  const first = recorded();
  expect(first.map(({ id }) => id)).toEqual(["table-1", "figure-1"]);
  expect((await exhibit("b", "table-1")).stderr).toMatch(/would be mixed with the new ones \(figure-1/);
  expect(recorded()).toEqual(first);
  expect((await exhibit("b", "table-1 figure-1")).status).toBe(0);
  expect(recorded().map(({ record }) => record.corpus === first[0].record.corpus)).toEqual([false, false]);
  expect(readFileSync(at("out/log.txt"), "utf8")).toBe("mine");
});

describe.skipIf(process.platform === "win32")("on a POSIX system", () => {
  it("a run whose reader has gone still writes every exhibit", () => {
    const { folder, at } = place({ "a.jsonl": notes(1) });
    const line = '"$0" "$1" run deid --workers 1 --corpus a.jsonl --out out --only table-1 figure-1 | true';
    execFileSync("sh", ["-c", line, process.execPath, CLI], { cwd: folder, stdio: "ignore" });
    expect(["table-1.svg", "figure-1.svg"].map((name) => existsSync(at(`out/${name}`)))).toEqual([true, true]);
  });

  it("a model is private, and any other file keeps its permissions and the links that lead to it", async () => {
    const { at, run } = place({ "b.jsonl": notes(1), "real.jsonl": "", "old.model": "" });
    chmodSync(at("real.jsonl"), 0o640);
    symlinkSync("real.jsonl", at("link.jsonl"));
    symlinkSync("later.jsonl", at("dangling.jsonl"));
    await run("train b.jsonl --features NG --out old.model");
    for (const name of ["link", "dangling"]) await save(at(`${name}.jsonl`), ["a", "b"]);
    expect([modeOf(at("old.model")), modeOf(at("real.jsonl"))]).toEqual([0o600, 0o640]);
    expect(["link", "dangling"].map((name) => lstatSync(at(`${name}.jsonl`)).isSymbolicLink())).toEqual([true, true]);
    expect(["real", "later"].map((name) => readFileSync(at(`${name}.jsonl`), "utf8"))).toEqual(["ab", "ab"]);
  });

  it.skipIf(!existsSync("/dev/full"))("a full disk is one message", () => {
    const { folder } = place({ "b.jsonl": notes(1) });
    for (const end of ["--out /dev/full", "> /dev/full"]) {
      const line = `"$0" "$1" convert b.jsonl ${end}`;
      const { status, stderr } = spawnSync("sh", ["-c", line, process.execPath, CLI], {
        cwd: folder,
        encoding: "utf8",
      });
      expect([status, stderr]).toEqual([1, expect.stringMatching(/^error: [^\n]*: The disk is full\.[^\n]*\n$/)]);
    }
  });
});

it("a failure halfway leaves what was there, and nothing else", async () => {
  const { at, contents } = place({ "one.txt": "old", "out/a.txt": "old", "out/b.txt": "old" });
  const before = contents();
  function* failing(first) {
    yield first;
    throw new Error("Cut short.");
  }
  await expect(save(at("one.txt"), failing("new"))).rejects.toThrow("Cut short.");
  const files = failing({ path: "a.txt", content: "new" });
  await expect(saveFolder(at("out"), files, { outdated: ["b.txt"] })).rejects.toThrow("Cut short.");
  expect(contents()).toEqual(before);
});
