import { execFileSync } from "node:child_process";
import { appendFileSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";

const ENVIRONMENT = ".cache/python";

/** The interpreter that SPANBOOK_PYTHON names, or else that of a virtual environment which is made on first use. */
export function pythonWith(packages: string[]): string {
  if (process.env.SPANBOOK_PYTHON) return process.env.SPANBOOK_PYTHON;
  const isWindows = process.platform === "win32";
  const python = `${ENVIRONMENT}/${isWindows ? "Scripts/python.exe" : "bin/python"}`;
  if (!existsSync(python)) execFileSync(isWindows ? "python" : "python3", ["-m", "venv", ENVIRONMENT]);
  execFileSync(python, ["-m", "pip", "install", "--quiet", ...packages], { stdio: "inherit" });
  return python;
}

/** Runs a script of this folder on a file that holds `input`, and returns the JSON that it prints. */
export function runScript<T>(python: string, script: string, input: Iterable<string>, ...more: string[]): T {
  const folder = mkdtempSync(join(tmpdir(), "spanbook-"));
  try {
    const file = join(folder, "input");
    for (const text of input) appendFileSync(file, text);
    const path = fileURLToPath(new URL(script, import.meta.url));
    return JSON.parse(execFileSync(python, ["-B", path, file, ...more], { encoding: "utf8", maxBuffer: 2 ** 28 }));
  } finally {
    rmSync(folder, { recursive: true });
  }
}
