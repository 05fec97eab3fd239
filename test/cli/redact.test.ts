import { existsSync, readdirSync, readFileSync, statSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, it, vi } from "vitest";
import { bratReports, scratchFolder, spanbook, writeFiles } from "../support/cli.ts";

const folder = scratchFolder();
const run = (...args) => spanbook(folder, "redact", ...args);
const read = (path) => readFileSync(join(folder, path), "utf8");
const NOTE = "🙂 Dr Voss, 03/14/2015. Voss";
writeFiles(join(folder, "first"), bratReports(8));
writeFiles(join(folder, "second"), bratReports(8, 5));
writeFiles(folder, {
  "one/a.txt": NOTE,
  "one/a.ann": "T1\tNAME 5 9\tVoss\nT2\tDATE 11 21\t03/14/2015\n",
  "plain.txt": "Electronically signed by Dr. Orla Voss on 03/14/2015.\n",
  "odd.jsonl": `${JSON.stringify({ id: "../up", text: "Voss", spans: [{ start: 0, end: 4, label: "NAME" }] })}\n`,
});
beforeAll(async () => {
  await spanbook(folder, "train", "first", "--features", "WS,PS", "--out", "m");
});

it("prints a corpus without its annotated text, and promises nothing", async () => {
  const { stdout, stderr } = await run("one", "--gold");
  expect(stdout).toBe("🙂 Dr [NAME], [DATE]. [NAME]");
  expect(stderr).toContain("no guarantee of de-identification");
  const { text, spans } = JSON.parse((await run("one", "--gold", "--json", "--no-other-mentions")).stdout);
  expect(text).toBe("🙂 Dr [NAME], [DATE]. Voss");
  expect(spans[0]).toEqual({ start: 5, end: 11, label: "NAME", text: "[NAME]" });
});

it("never passes on a text that --gold has no annotations for", async () => {
  const { stdout, stderr } = await run("one", "plain.txt", "--gold");
  expect(stdout).not.toContain("Voss");
  expect(stderr).toContain("left out: 1");
});

it("repeats surrogates only under a key", async () => {
  const surrogates = async (...args) => (await run("one", "--gold", "--style", "surrogate", ...args)).stdout;
  const keyed = await surrogates("--key", "k");
  expect(keyed).toMatch(/^🙂 Dr (?!Voss)(\w+), \d\d\/\d\d\/201\d\. \1$/u);
  writeFiles(folder, { secret: "\uFEFFk\r\n" });
  expect(await surrogates("--key-file", "secret")).toBe(keyed);
  vi.stubEnv("SPANBOOK_KEY", "k");
  expect(await surrogates()).toBe(keyed);
  vi.unstubAllEnvs();
  expect(await surrogates()).not.toBe(await surrogates());
});

it("gives pseudonyms as names and ids, with the key in a private file beside the output", async () => {
  const name = "Voss_Orla_MRN48213";
  writeFiles(folder, { [`named/${name}.txt`]: NOTE, [`named/${name}.ann`]: read("one/a.ann") });
  for (const style of ["placeholder", "mask"]) await run("named", "--gold", "--style", style, "--out", "clean");
  const [file, ...others] = readdirSync(join(folder, "clean"));
  expect([file, others]).toEqual([expect.stringMatching(/^doc-[\da-f]{16}\.txt$/), []]);
  expect(read(`clean/${file}`)).toBe("🙂 Dr ****, **********. ****");
  expect(read("clean.ids.csv")).toContain(`\n${file.slice(0, -4)},${name}\n`);
  expect(statSync(join(folder, "clean.ids.csv")).mode & 0o777).toBe(process.platform === "win32" ? 0o666 : 0o600);
  expect((await run("one", "--gold", "--out", "clean")).stderr).toContain("would be mixed with the new ones");
  for (const flags of [[], ["--json"]]) {
    const { stdout, stderr } = await run("named", "one", "--gold", ...flags);
    expect(stdout + stderr).not.toMatch(/Voss|48213/);
  }
});

it("withholds a document whose annotations are in doubt, quotes none of it, and fails", async () => {
  writeFiles(folder, { "doubt/b.txt": "Seen by Maren Tolvik.", "doubt/b.ann": "T1\tNAME 8 200\tMaren Tolvik\n" });
  const { status, stdout, stderr } = await run("doubt", "one", "--gold");
  expect([status, stdout]).toEqual([1, "🙂 Dr [NAME], [DATE]. [NAME]"]);
  expect(stderr).toMatch(/error: doubt\/b.ann: .*Withheld.*1 document/);
  expect(stderr).not.toMatch(/Maren|Tolvik/);
  expect(await run("doubt", "--gold", "--out", "none")).toMatchObject({ status: 1, stdout: "" });
  expect(existsSync(join(folder, "none"))).toBe(false);
});

it("measures on no text that the model was trained on", async () => {
  const { status, stderr } = await run("plain.txt", "--model", "m", "--test", "first");
  expect([status, stderr]).toEqual([1, expect.stringContaining("trained or tuned on all")]);
  expect((await run("plain.txt", "--model", "m", "--test", "first", "second")).stderr).toContain(
    "Measured on 16 documents",
  );
});

it("writes safely named files, and none over an input", async () => {
  await run("one", "odd.jsonl", "--gold", "--keep-ids", "--out", "out");
  expect(readdirSync(join(folder, "out")).sort()).toEqual(["_._up.txt", "a.txt"]);
  symlinkSync("one", join(folder, "link"));
  const { status, stderr } = await run("one/a.ann", "--gold", "--keep-ids", "--out", "link");
  expect([status, read("one/a.txt")]).toEqual([1, NOTE]);
  expect(stderr).toContain("This is an input");
});

it("sets a threshold, reports the leaks, and repeats from the printed threshold", async () => {
  const { stdout, stderr } = await run("second", "--keep-ids", "--model", "m", "--recall", "0.99", "--dev", "second");
  expect(stderr).toMatch(/on 8 documents\.\nMeasured on 8 other documents.*Documents that leak/s);
  const [, threshold] = /Threshold (\S+),/.exec(stderr);
  expect((await run("second", "--keep-ids", "--model", "m", "--threshold", threshold)).stdout).toBe(stdout);
  expect((await run("second", "--keep-ids", "--model", "m")).stdout).not.toBe(stdout);
});

it.each([
  [["plain.txt", "--gold"], /no annotations/],
  [["one", "--gold", "--model", "m"], /cannot be used with/],
  [["one", "--recall", "0.9"], /--dev/],
  [["one", "--threshold", "5"], /at most 1/],
  [["one", "--gold", "--kind", "NAME=who"], /LABEL=KIND/],
])("refuses %j", async (args, message) => {
  const { status, stdout, stderr } = await run(...args);
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(message);
});
