import { execFileSync } from "node:child_process";
import { copyFileSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";

test("a checkout with Windows's settings changes no line end", () => {
  const folder = mkdtempSync(join(tmpdir(), "spanbook-checkout-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const git = (...args) => execFileSync("git", ["-c", "core.autocrlf=true", ...args], { cwd: folder, stdio: "pipe" });
  copyFileSync(new URL("../.gitattributes", import.meta.url), join(folder, ".gitattributes"));
  writeFileSync(join(folder, "note.txt"), "Orla Voss\nseen today\n");
  git("init");
  git("add", ".");
  git("checkout-index", "--all", "--prefix=out/");
  expect(readFileSync(join(folder, "out/note.txt"), "utf8")).toBe("Orla Voss\nseen today\n");
});
