import { readdir, readFile } from "node:fs/promises";
import { unzipSync } from "fflate";
import { baseName } from "../../lib/corpus/paths.ts";
import { isZip } from "../../lib/corpus/zip.ts";
import { HEAD_FILE } from "../../lib/models/transformer/head.ts";
import { CARD_FILE } from "../../lib/pipeline/card.ts";
import { DEFAULT_MODEL, ONCOLOGY_MODEL } from "../../lib/pipeline/levels.ts";
import { statIfThere } from "./files.ts";

const WEIGHTS = /\.(?:safetensors|onnx|f32)$|^onnx$|^pytorch_model\.bin$/;

/** Tells a model from a corpus. A hub id is never one here, since a mistyped path must not be sent to the hub. */
export async function isModelPath(path: string): Promise<boolean> {
  const stats = await statIfThere(path);
  if (!stats) return path === DEFAULT_MODEL || path === ONCOLOGY_MODEL;
  if (/\.model$/i.test(path)) return true;
  const names = stats.isDirectory() ? await readdir(path) : stats.isFile() ? await namesInZip(path) : [];
  return names.some((name) => name === CARD_FILE || name === HEAD_FILE || WEIGHTS.test(name));
}

async function namesInZip(path: string): Promise<string[]> {
  const names: string[] = [];
  try {
    const bytes = await readFile(path);
    if (isZip(bytes)) unzipSync(bytes, { filter: ({ name }) => !names.push(baseName(name)) });
  } catch {
    // Reading it as a corpus says what is wrong with it.
  }
  return names;
}
