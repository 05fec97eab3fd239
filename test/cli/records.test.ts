import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, it } from "vitest";
import manifest from "../../package.json" with { type: "json" };
import { bratReports, scratchFolder, spanbook, writeFiles } from "../support/cli.ts";

const folder = scratchFolder();
const run = (...args) => spanbook(folder, ...args);
const read = (path) => readFileSync(join(folder, path), "utf8");
writeFiles(join(folder, "notes"), bratReports(5));

it("verifies and compares what it ran, and writes a report of it", { timeout: 120_000 }, async () => {
  await run("run", "deid", "--corpus", "notes", "--only", "table-1", "--workers", "1", "--out", "a");
  expect(read("a/report.html")).toContain("Run here on your data, quick subsample");
  expect(JSON.parse(read("a/run.json")).exhibits[0].record.spanbook).toBe(manifest.version);
  const methods = read("a/methods-paragraph.txt");
  expect(methods).toMatch(new RegExp(`^We used Spanbook ${manifest.version},.* quick preset .* 10 reports`));
  expect(read("a/report.html")).toContain(methods.trim());
  expect(await run("verify", "a", "--corpus", "notes", "--workers", "1")).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^Table 1\. Identical\./),
  });

  writeFiles(folder, { "b.json": read("a/run.json").replace('"reports":5', '"reports":8') });
  const different = await run("verify", "b.json", "--corpus", "notes", "--workers", "1", "--json");
  expect([different.status, JSON.parse(different.stdout)[0].largest.by]).toEqual([2, 3]);
  expect(await run("verify", "a", "--corpus", "notes", "--map", "ID=")).toMatchObject({
    status: 2,
    stdout: expect.stringContaining("Different corpus"),
  });
  expect((await run("compare", "a", "b.json")).stdout).toContain("| CT | 5 → 8 (+3) |");
});
