import { z } from "zod";
import { range } from "../../core/collections.ts";
import { InputError } from "../../core/errors.ts";
import type { SourceFile } from "../../corpus/source.ts";
import { TOKENISER_VERSION } from "../../text/tokens.ts";
import { Labels, newerModel } from "../file.ts";
import { jsonFile, type ModelFolder } from "../folder.ts";
import type { Weight } from "./encoder.ts";
import { COPY_AGAIN } from "./safetensors.ts";

/** What a Hugging Face folder has no place for. */
export const HEAD_FILE = "spanbook.json";

const FORMAT = "spanbook-transformer";
/** Version 2 says that a frozen encoder is read with its own framing tokens and normalisers. */
const FORMAT_VERSION = 2;
const Envelope = z.object({ format: z.literal(FORMAT), version: z.int().min(1) });
const Content = z.object({
  tokeniserVersion: z.int().min(1),
  encoder: z.string(),
  labels: Labels,
  crf: z.object({ between: z.array(z.array(z.number())), start: z.array(z.number()), end: z.array(z.number()) }),
  frozen: z.array(z.array(z.number())).optional(),
});

interface Head {
  /** The name of the pretrained encoder. */
  encoder: string;
  labels: string[];
  transitions: Weight;
  /** For an encoder that was not fine-tuned: [tags, hidden + 1], each tag's weights on its states and then its bias. */
  frozen?: Weight;
}

function rowsOf({ shape: [rows, columns], values }: Weight): number[][] {
  return range(rows).map((row) => [...values.subarray(row * columns, (row + 1) * columns)]);
}

export function headFile({ encoder, labels, transitions, frozen }: Head): SourceFile {
  const rows = rowsOf(transitions);
  return jsonFile(HEAD_FILE, {
    format: FORMAT,
    version: frozen ? FORMAT_VERSION : 1,
    tokeniserVersion: TOKENISER_VERSION,
    encoder,
    labels,
    crf: { between: rows.slice(0, -2), start: rows.at(-2), end: rows.at(-1) },
    frozen: frozen && rowsOf(frozen),
  });
}

export async function readHead(folder: ModelFolder): Promise<Head & { version: number }> {
  const { path: file } = folder.file(HEAD_FILE);
  const { version } = await folder.json(HEAD_FILE, Envelope);
  if (version > FORMAT_VERSION) throw newerModel(file);
  const { tokeniserVersion, encoder, labels, crf, frozen } = await folder.json(HEAD_FILE, Content);
  if (tokeniserVersion > TOKENISER_VERSION) throw newerModel(file);
  const tags = 2 * labels.length + 1;
  const matrix = (name: string, rows: number[][], shape: number[]): Weight => {
    if (rows.length === shape[0] && rows.every(({ length }) => length === shape[1])) {
      return { shape, values: Float32Array.from(rows.flat()) };
    }
    throw new InputError(`The CRF's ${name} do not fit its labels.`, COPY_AGAIN, { file });
  };
  return {
    version,
    encoder,
    labels,
    transitions: matrix("transitions", [...crf.between, crf.start, crf.end], [tags + 2, tags]),
    frozen: frozen && matrix("weights", frozen, [tags, frozen[0]?.length]),
  };
}
