// npm run bench [-- NAME...]. The native baselines run in the Python that SPANBOOK_PYTHON names, or else in a virtual
// environment that is made on first use.
import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { benchBilstm } from "./bilstm.ts";
import { benchCrf } from "./crf.ts";
import { benchTransformer } from "./transformer.ts";

const BENCHES: Record<string, { run(python: string): Promise<boolean>; packages: string[] }> = {
  crf: { run: benchCrf, packages: ["python-crfsuite"] },
  bilstm: { run: benchBilstm, packages: ["torch"] },
  transformer: { run: benchTransformer, packages: ["torch", "transformers"] },
};
const ENVIRONMENT = ".cache/python";

function pythonWith(packages: string[]): string {
  if (process.env.SPANBOOK_PYTHON) return process.env.SPANBOOK_PYTHON;
  const isWindows = process.platform === "win32";
  const python = `${ENVIRONMENT}/${isWindows ? "Scripts/python.exe" : "bin/python"}`;
  if (!existsSync(python)) execFileSync(isWindows ? "python" : "python3", ["-m", "venv", ENVIRONMENT]);
  execFileSync(python, ["-m", "pip", "install", "--quiet", ...packages], { stdio: "inherit" });
  return python;
}

const names = process.argv.length > 2 ? process.argv.slice(2) : Object.keys(BENCHES);
for (const name of names) {
  const bench = BENCHES[name];
  if (!bench) throw new Error(`There is no benchmark "${name}". Choose from ${Object.keys(BENCHES).join(", ")}.`);
  if (await bench.run(pythonWith(bench.packages))) continue;
  console.error(`The ${name} benchmark missed its target.`);
  process.exitCode = 1;
}
