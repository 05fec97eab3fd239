import { appendFileSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { beforeAll, expect, it } from "vitest";
import { redactTable, saveModel, train } from "../../src/api/index.ts";
import { scratchFolder, spanbook, writeFiles } from "../support/cli.ts";
import { smallNotes } from "../support/try.ts";

const folder = scratchFolder();
const run = (...args) => spanbook(folder, "redact", "--model", "m", "--threshold", "1", ...args);
const read = (path) => readFileSync(join(folder, path), "utf8");
const NOTES = "id,mrn,name,ward,date,text\nn1,48213,Ida Berg,East,2015-03-14,Seen by Dr Voss with berg mass.\n";
writeFiles(folder, { "notes.csv": NOTES, "long/notes.csv": `${NOTES}n2,1,,,,${"mass ".repeat(7000)}\n` });
let model;
beforeAll(async () => {
  model = await train(smallNotes(1, 20), { features: "NG,WS" });
  await saveModel(model, join(folder, "m"));
});

it("writes a table, says what became of each column, and keeps the key apart", async () => {
  const { stderr } = await run("notes.csv", "--out", "clean.csv", "--keep-column", "ward");
  const [, id, patient] =
    /^id,mrn,ward,date,text\n(\S{20}),(\S{20}),East,201[1-4]\S+,Seen by Dr \[NAME] with \[NAME] mass.\n$/.exec(
      read("clean.csv"),
    );
  expect(stderr).toMatch(
    /Redacted: text\nReplaced.*: id, mrn\nShifted.*: date\nKept.*: ward\nLeft out: name .*\nReplaced 2 spans in 1 row/,
  );
  expect(read("clean.csv.ids.csv")).toBe(`pseudonym,id\n${id},n1\n${patient},48213\n`);
  expect(statSync(join(folder, "clean.csv.ids.csv")).mode & 0o777).toBe(process.platform === "win32" ? 0o666 : 0o600);
});

it("still fills a folder, without the values of each note's row", async () => {
  await run("notes.csv", "--out", "texts", "--keep-ids");
  expect(read("texts/n1.txt")).toBe("Seen by Dr [NAME] with [NAME] mass.");
});

it("writes over no input", async () => {
  expect((await run("notes.csv", "--out", "notes.csv")).stderr).toContain("This is an input");
  const [input, output] = ["notes.csv", "other.csv"].map((name) => join(folder, name));
  await expect(redactTable(input, input, { model })).rejects.toThrow("This is an input");
  await expect(redactTable(input, output, { model, idTable: input })).rejects.toThrow("This is an input");
  await expect(redactTable(input, output, { model, idTable: output })).rejects.toThrow("among the redacted");
  expect(read("notes.csv")).toBe(NOTES);
});

it("leaves an earlier output whole when it fails, is stopped, or finds its input changed", async () => {
  const [input, output] = ["long/notes.csv", "long/clean.xlsx"].map((name) => join(folder, name));
  writeFiles(folder, { "long/clean.xlsx": "earlier" });
  const attempt = (options) => redactTable(input, output, { model, threshold: 1, keepIds: true, ...options });
  await expect(attempt()).rejects.toThrow("Row 2 has a cell of over 32,767 characters");
  const control = new AbortController();
  const midway = (act) => (message) => message.startsWith("Redacted 0") && act();
  await expect(attempt({ signal: control.signal, log: midway(() => control.abort()) })).rejects.toThrow(/aborted/);
  await expect(attempt({ log: midway(() => appendFileSync(input, "n3,1,,,,Well\n")) })).rejects.toThrow(
    "changed while",
  );
  expect([readdirSync(join(folder, "long")), read("long/clean.xlsx")]).toEqual([
    ["clean.xlsx", "notes.csv"],
    "earlier",
  ]);
});
