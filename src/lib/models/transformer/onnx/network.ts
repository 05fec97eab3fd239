import type { PreTrainedModel, Tensor } from "@huggingface/transformers";
import { z } from "zod";
import { InputError, messageOf } from "../../../core/errors.ts";
import { baseName } from "../../../corpus/paths.ts";
import type { Segmentable, Sentence } from "../../../text/sentences.ts";
import type { ModelFolder } from "../folder.ts";
import { documentWindows, type Tokenizer, WINDOW_DEFAULTS, type Window, type WindowSettings } from "../windows.ts";
import { onnxFiles } from "./files.ts";
import { GIVEN_RUNTIME, type Runtime, withFiles } from "./library.ts";
import { tokenTokenizer } from "./tokenizer.ts";

/** The most pieces in a batch, with its padding. */
const BATCH_PIECES = 1024;
const Config = z.object({
  model_type: z.string().optional(),
  pad_token_id: z.int().nonnegative().nullish(),
  max_position_embeddings: z.int().min(5).optional(),
});
/** These count positions from 2. */
const OFFSET_POSITIONS = /roberta|camembert|mpnet|longformer/;

export type Output = "logits" | "last_hidden_state";

export interface EncodedSentence {
  tokens: Sentence;
  /** [tokens × width]: the output at each token's first piece, in the window that decides the token. */
  values: Float32Array;
}

interface Parts {
  runtime: Runtime;
  model: PreTrainedModel;
  tokenizer: Tokenizer;
  settings: WindowSettings;
  padding: number;
  output: Output;
}

/** An ONNX model that gives a row of numbers for each piece. */
export class OnnxNetwork {
  /** The length of a row. */
  readonly width: number;
  private readonly parts: Parts;

  private constructor(parts: Parts, width: number) {
    this.parts = parts;
    this.width = width;
  }

  /** Runs the model once, so that one which cannot run here fails now. */
  static async open(
    folder: ModelFolder,
    runtime: Runtime,
    output: Output,
    tokenizerOf: (folder: ModelFolder) => Promise<Tokenizer> = tokenTokenizer,
  ): Promise<OnnxNetwork> {
    const config = await folder.json("config.json", Config);
    const names = onnxFiles([...folder.files.keys()]);
    if (names.length === 0)
      throw folder.lacks(".onnx file", "Choose a model that has one, or export this one to ONNX.");
    const place = { file: folder.file(names[0]).path };
    const tokenizer = await tokenizerOf(folder);
    const reserved = OFFSET_POSITIONS.test(config.model_type ?? "") ? 2 : 0;
    const length = Math.min(WINDOW_DEFAULTS.length, (config.max_position_embeddings ?? Infinity) - reserved);
    const fail = (error: unknown): never => {
      const remedy = "If it was cut short, download or copy it again; if memory ran out, choose a smaller model.";
      throw new InputError(`ONNX Runtime cannot run this model (${messageOf(error).trim()}).`, remedy, place);
    };
    const model = await load(folder, names, runtime).catch(fail);
    const padding = config.pad_token_id ?? 0;
    const parts = { runtime, model, tokenizer, settings: { ...WINDOW_DEFAULTS, length }, padding, output };
    try {
      const [{ windows }] = documentWindows({ text: "a" }, tokenizer);
      const probe = await forward(parts, [windows[0].ids]).catch(fail);
      if (probe?.dims.length === 3 && probe.type === "float32") return new OnnxNetwork(parts, probe.dims[2]);
      const wanted = output === "logits" ? "a token classifier" : "a bare encoder";
      throw new InputError(`This model gives no 32-bit ${output} for each token.`, `Choose ${wanted}.`, place);
    } catch (error) {
      await model.dispose().catch(() => {});
      throw error;
    }
  }

  /** For each list of ids, [pieces × width]. */
  async run(batch: readonly Int32Array[]): Promise<Float32Array[]> {
    const { data, dims } = (await forward(this.parts, batch)) as Tensor;
    const stride = dims[1] * this.width;
    return batch.map(({ length }, i) => (data as Float32Array).subarray(i * stride, i * stride + length * this.width));
  }

  /** The sentences of each document. */
  async encode(documents: readonly Segmentable[]): Promise<EncodedSentence[][]> {
    const { width, parts } = this;
    const tasks: (Window & { values: Float32Array })[] = [];
    const encoded = documents.map((document) =>
      documentWindows(document, parts.tokenizer, parts.settings).map(({ tokens, windows }) => {
        const values = new Float32Array(tokens.length * width);
        for (const window of windows) tasks.push({ ...window, values });
        return { tokens, values };
      }),
    );
    for (const batch of batchesByLength(tasks)) {
      const outputs = await this.run(batch.map(({ ids }) => ids));
      for (const [i, { decides, firstPieces, firstToken, values }] of batch.entries()) {
        for (let token = decides.start; token < decides.end; token++) {
          const at = firstPieces[token - firstToken] * width;
          values.set(outputs[i].subarray(at, at + width), token * width);
        }
      }
    }
    return encoded;
  }

  async close(): Promise<void> {
    await this.parts.model.dispose();
  }
}

/** Windows of like length go together, so that little of a batch is padding. */
export function batchesByLength<T extends { ids: Int32Array }>(windows: readonly T[], pieces = BATCH_PIECES): T[][] {
  const sorted = windows.toSorted((a, b) => b.ids.length - a.ids.length);
  const batches: T[][] = [];
  for (let first = 0; first < sorted.length; ) {
    const size = Math.max(1, Math.floor(pieces / sorted[first].ids.length));
    batches.push(sorted.slice(first, first + size));
    first += size;
  }
  return batches;
}

async function load(folder: ModelFolder, [graph, ...data]: string[], runtime: Runtime): Promise<PreTrainedModel> {
  const { library, threads } = runtime;
  // transformers.js knows no device of a runtime that it was given.
  const device = GIVEN_RUNTIME in globalThis ? "auto" : runtime.device;
  const files = new Map([...folder.files, ["onnx/model.onnx", folder.file(graph)]]);
  const externalData = await Promise.all(
    data.map(async (name) => ({ path: baseName(name), data: await folder.file(name).bytes() })),
  );
  const session_options = { ...(data.length > 0 && { externalData }), ...(threads && { intraOpNumThreads: threads }) };
  // "fp32" only makes it ask for the file with no suffix, whatever that holds.
  const options = { device, dtype: "fp32", use_external_data_format: false, session_options } as const;
  return withFiles(library, files, (id) => library.AutoModel.from_pretrained(id, options));
}

async function forward(
  { runtime, model, padding, output }: Parts,
  batch: readonly Int32Array[],
): Promise<Tensor | undefined> {
  const length = Math.max(...batch.map((ids) => ids.length));
  const ids = new BigInt64Array(batch.length * length).fill(BigInt(padding));
  const mask = new BigInt64Array(ids.length);
  for (const [row, own] of batch.entries()) {
    ids.set(Array.from(own, BigInt), row * length);
    mask.fill(1n, row * length, row * length + own.length);
  }
  const tensor = (values: BigInt64Array): Tensor => new runtime.library.Tensor("int64", values, [batch.length, length]);
  return (await model({ input_ids: tensor(ids), attention_mask: tensor(mask) }))[output];
}
