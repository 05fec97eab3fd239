import { z } from "zod";
import { distinct } from "../../core/collections.ts";
import { InputError } from "../../core/errors.ts";
import { LIMITS } from "../../core/limits.ts";
import { TOKENISER_VERSION } from "../../text/tokens.ts";
import { newerModel } from "../file.ts";
import type { TransformerModel, Weight } from "./encoder.ts";
import type { ModelFolder } from "./folder.ts";
import { COPY_AGAIN } from "./safetensors.ts";

/** What a Hugging Face folder has no place for. */
export const HEAD_FILE = "spanbook.json";

const FORMAT = "spanbook-transformer";
const FORMAT_VERSION = 1;
const Envelope = z.object({ format: z.literal(FORMAT), version: z.int().min(1) });
const Content = z.object({
  tokeniserVersion: z.int().min(1),
  encoder: z.string(),
  labels: z
    .array(z.string())
    .min(1)
    .max(LIMITS.labels)
    .refine((labels) => distinct(labels).length === labels.length),
  crf: z.object({ between: z.array(z.array(z.number())), start: z.array(z.number()), end: z.array(z.number()) }),
});

export interface Head {
  /** The name of the encoder that was fine-tuned. */
  encoder: string;
  labels: string[];
  transitions: Weight;
}

export function headJson({ encoder, labels, transitions }: TransformerModel): object {
  const [, tags] = transitions.shape;
  const row = (index: number): number[] => [...transitions.values.subarray(index * tags, (index + 1) * tags)];
  const crf = { between: Array.from({ length: tags }, (_, from) => row(from)), start: row(tags), end: row(tags + 1) };
  return {
    format: FORMAT,
    version: FORMAT_VERSION,
    tokeniserVersion: TOKENISER_VERSION,
    encoder: encoder.name,
    labels,
    crf,
  };
}

export async function readHead(folder: ModelFolder): Promise<Head> {
  const { path: file } = folder.file(HEAD_FILE);
  if ((await folder.json(HEAD_FILE, Envelope)).version > FORMAT_VERSION) throw newerModel(file);
  const { tokeniserVersion, encoder, labels, crf } = await folder.json(HEAD_FILE, Content);
  if (tokeniserVersion > TOKENISER_VERSION) throw newerModel(file);
  const tags = 2 * labels.length + 1;
  const rows = [...crf.between, crf.start, crf.end];
  if (rows.length !== tags + 2 || rows.some(({ length }) => length !== tags)) {
    throw new InputError("The CRF's transitions do not fit its labels.", COPY_AGAIN, { file });
  }
  return { encoder, labels, transitions: { shape: [tags + 2, tags], values: Float32Array.from(rows.flat()) } };
}
