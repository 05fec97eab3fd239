import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pythonWith } from "./python.ts";

const MODELS = [
  "distilbert/distilbert-base-uncased",
  "FacebookAI/roberta-base",
  "google-bert/bert-base-cased",
  "FacebookAI/xlm-roberta-base",
];
const RECORD = "test/fixtures/record";

/** Each script has a process of its own, which gives its memory back. */
function passes(script: string, ...given: string[]): boolean {
  return (
    spawnSync(process.execPath, ["--import", "tsx", `${RECORD}/${script}`, ...given], { stdio: "inherit" }).status === 0
  );
}

/** Python loads the folder that we save, and its pieces and logits are those of our tokeniser and our graph. */
function loadsInPython(python: string, name: string): boolean {
  const folder = mkdtempSync(join(tmpdir(), "spanbook-"));
  try {
    if (!passes("transformer_folder.ts", folder, name)) return false;
    const { status, stdout } = spawnSync(python, ["-B", `${RECORD}/transformer_folder.py`, folder], {
      stdio: ["ignore", "pipe", "inherit"],
    });
    writeFileSync(join(folder, "python.json"), stdout);
    return status === 0 && passes("transformer_compare.ts", folder, join(folder, "python.json"));
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** Logits and ten steps' losses against Python's, on pretrained weights. Returns whether all are within 1e-3. */
export async function benchArchitectures(only = ""): Promise<boolean> {
  const python = pythonWith(["torch", "transformers", "onnx"]);
  const results = MODELS.filter((name) => name.includes(only)).flatMap((name) => {
    console.log(name);
    return [passes("transformer_training.ts", python, name), loadsInPython(python, name)];
  });
  return results.every(Boolean);
}
