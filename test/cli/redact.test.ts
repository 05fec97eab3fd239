import { readdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, it } from "vitest";
import { bratReports, ROOT, scratchFolder, spanbook, writeFiles } from "../support/cli.ts";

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
beforeAll(() => spanbook(folder, "train", "first", "--features", "WS,PS", "--out", "m"), 60_000);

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
  expect(await surrogates("--key", "k")).toBe(keyed);
  expect(await surrogates()).not.toBe(await surrogates());
});

it("writes safely named files, and none over an input", async () => {
  await run("one", "odd.jsonl", "--gold", "--style", "mask", "--out", "out");
  expect(readdirSync(join(folder, "out")).sort()).toEqual(["_._up.txt", "a.txt"]);
  expect(read("out/a.txt")).toBe("🙂 Dr ****, **********. ****");
  symlinkSync("one", join(folder, "link"));
  const { status, stderr } = await run("one/a.ann", "--gold", "--out", "link");
  expect([status, read("one/a.txt")]).toEqual([1, NOTE]);
  expect(stderr).toContain("This is an input");
});

it("sets a threshold, reports the leaks, and repeats from the printed threshold", async () => {
  const { stdout, stderr } = await run("second", "--model", "m", "--recall", "0.99", "--dev", "second");
  expect(stderr).toMatch(/on 8 documents\.\nMeasured on 8 other documents.*Documents that leak/s);
  const [, threshold] = /Threshold (\S+),/.exec(stderr);
  expect((await run("second", "--model", "m", "--threshold", threshold)).stdout).toBe(stdout);
  expect((await run("second", "--model", "m")).stdout).not.toBe(stdout);
});

it("uses the stock model without --model, and says what it is", { timeout: 120_000 }, async () => {
  const { stdout, stderr } = await run("plain.txt");
  expect(stdout).toBe("Electronically signed by Dr. [NAME] on [DATE].\n");
  expect(stderr).toContain("only seen synthetic radiology");
});

it.each([
  [["plain.txt", "--gold"], /no annotations/],
  [["one", "--gold", "--model", "m"], /cannot be used with/],
  [["one", "--recall", "0.9"], /--dev/],
  [["one", "--threshold", "5"], /at most 1/],
  [["one", "--gold", "--kind", "NAME=who"], /LABEL=KIND/],
  [["one", "--model", join(ROOT, "docs"), "--threshold", "0.1"], /takes a threshold/],
])("refuses %j", async (args, message) => {
  const { status, stdout, stderr } = await run(...args);
  expect([status, stdout]).toEqual([1, ""]);
  expect(stderr).toMatch(message);
});
