import { InputError } from "../../../lib/core/errors.ts";
import { thousands } from "../../../lib/core/wording.ts";
import { settingsFiles } from "../../../lib/models/folder.ts";
import { onnxFiles } from "../../../lib/models/transformer/onnx/files.ts";
import type { PickedEncoder } from "../../../lib/models/transformer/picked.ts";
import { weightFiles } from "../../../lib/models/transformer/weight-files.ts";
import { sha256Of } from "./digest.ts";

type Files = PickedEncoder["files"];

const WHOLE = "Choose the whole folder of a Hugging Face model.";
const SLICE_BYTES = 32 * 2 ** 20;
const LONGEST_HEADER = 100e6;

/** A reader's folder, after the checks that need no worker: that its files are there, and its weights whole. */
export async function folderEncoder(picked: Files): Promise<PickedEncoder> {
  const [config] = picked
    .filter(({ path }) => /(?:^|\/)config\.json$/.test(path))
    .sort((a, b) => a.path.length - b.path.length);
  if (!config) throw new InputError("This folder has no config.json.", WHOLE);
  const root = config.path.slice(0, -"config.json".length);
  const own = picked.filter(({ path }) => path.startsWith(root));
  const names = own.map(({ path }) => path.slice(root.length));
  const lacks = (what: string): InputError =>
    new InputError(`This model folder has no ${what}.`, WHOLE, { file: root.slice(0, -1) });
  const settings = settingsFiles(names).filter((name) => !name.startsWith("spanbook"));
  if (!settings.some((name) => /^(?:vocab\.|tokenizer\.json)/.test(name))) throw lacks("vocab.txt or tokenizer.json");
  const weights = [...weightFiles(names), ...onnxFiles(names)];
  if (!weights.length) throw lacks("model.safetensors, pytorch_model.bin or .onnx file");
  const files = own.filter((_, i) => settings.includes(names[i]) || weights.includes(names[i]));
  for (const file of files) if (file.path.endsWith(".safetensors")) await checkLength(file);
  return { name: root.split("/").at(-2) ?? "encoder", id: await contentId(files), files };
}

async function checkLength({ path, file }: Files[number]): Promise<void> {
  const expected = await statedLength(file).catch(() => undefined);
  if (expected !== undefined && file.size >= expected) return;
  const fault =
    expected === undefined
      ? "This is not a safetensors file, or it is cut short."
      : `This file is cut short: it has ${thousands(file.size)} of its ${thousands(expected)} bytes.`;
  throw new InputError(fault, "Download or copy it again; a clone needs `git lfs pull`.", { file: path });
}

/** A safetensors file is the length of a JSON header, that header, and the data at the offsets that it gives. */
async function statedLength(file: Blob): Promise<number | undefined> {
  const length = Number(new DataView(await file.slice(0, 8).arrayBuffer()).getBigUint64(0, true));
  if (length > LONGEST_HEADER) return undefined;
  const header: Record<string, { data_offsets?: number[] }> = JSON.parse(await file.slice(8, 8 + length).text());
  return 8 + length + Object.values(header).reduce((end, entry) => Math.max(end, entry.data_offsets?.[1] ?? 0), 0);
}

async function contentId(files: Files): Promise<string> {
  const digests: string[] = [];
  for (const { file } of files) {
    for (let at = 0; at < file.size; at += SLICE_BYTES) digests.push(await sha256Of(file.slice(at, at + SLICE_BYTES)));
  }
  return (await sha256Of(new Blob(digests))).slice(0, 32);
}
