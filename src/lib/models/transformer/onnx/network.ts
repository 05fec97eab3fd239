import { z } from "zod";
import { InputError } from "../../../core/errors.ts";
import type { Segmentable, Sentence } from "../../../text/sentences.ts";
import { ModelFolder } from "../../folder.ts";
import type { Work } from "../../progress.ts";
import { documentWindows, type Tokenizer, WINDOW_DEFAULTS, type Window, type WindowSettings } from "../windows.ts";
import type { Converted } from "./convert.ts";
import { onnxFiles } from "./files.ts";
import type { OnnxBatch, OnnxOutput, OnnxRuntime, OnnxSession, OnnxValues } from "./session.ts";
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

export interface EncodedSentence {
  tokens: Sentence;
  /** [tokens × width]: the output at each token's first piece, in the window that decides the token. */
  values: Float32Array;
}

interface Parts extends Pick<OnnxBatch, "padding" | "output">, Pick<Converted, "embeddings"> {
  session: OnnxSession;
  tokenizer: Tokenizer;
  settings: WindowSettings;
}

/** An ONNX model that gives a row of numbers for each piece. */
export class OnnxNetwork {
  /** The length of a row. */
  readonly width: number;
  readonly session: OnnxSession;
  private readonly parts: Parts;

  private constructor(parts: Parts, width: number) {
    this.parts = parts;
    this.session = parts.session;
    this.width = width;
  }

  /** Runs the model once, so that one which cannot run here fails now. */
  static async open(
    { folder, embeddings }: Converted,
    runtime: OnnxRuntime,
    output: OnnxOutput,
    tokenizerOf: (folder: ModelFolder) => Promise<Tokenizer> = tokenTokenizer,
    work?: Work,
  ): Promise<OnnxNetwork> {
    const config = await folder.json("config.json", Config);
    const names = onnxFiles([...folder.files.keys()]);
    if (names.length === 0)
      throw folder.lacks(".onnx file", "Choose a model that has one, or export this one to ONNX.");
    const place = { file: folder.file(names[0]).path };
    const tokenizer = await tokenizerOf(folder);
    const reserved = OFFSET_POSITIONS.test(config.model_type ?? "") ? 2 : 0;
    const length = Math.min(WINDOW_DEFAULTS.length, (config.max_position_embeddings ?? Infinity) - reserved);
    const session = runtime(new ModelFolder(["config.json", ...names].map((name) => folder.file(name))));
    const padding = config.pad_token_id ?? 0;
    const parts = { session, tokenizer, settings: { ...WINDOW_DEFAULTS, length }, padding, output, embeddings };
    try {
      const [{ windows }] = documentWindows({ text: "a" }, tokenizer);
      const probe = await session.run(batchOf([windows[0].ids], parts), work);
      if (probe) return new OnnxNetwork(parts, probe.dims[2]);
      const wanted = output === "logits" ? "a token classifier" : "a bare encoder";
      throw new InputError(`This model gives no 32-bit ${output} for each token.`, `Choose ${wanted}.`, place);
    } catch (error) {
      await session.close();
      throw error;
    }
  }

  /** For each list of ids, [pieces × width]. */
  async run(windows: Int32Array[], work?: Work): Promise<Float32Array[]> {
    const { data, dims } = (await this.session.run(batchOf(windows, this.parts), work)) as NonNullable<OnnxValues>;
    const stride = dims[1] * this.width;
    return windows.map(({ length }, i) => data.subarray(i * stride, i * stride + length * this.width));
  }

  /** The sentences of each document. */
  async encode(documents: readonly Segmentable[], work?: Work): Promise<EncodedSentence[][]> {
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
      const outputs = await this.run(
        batch.map(({ ids }) => ids),
        work,
      );
      for (const [i, { decides, firstPieces, firstToken, values }] of batch.entries()) {
        for (let token = decides.start; token < decides.end; token++) {
          const at = firstPieces[token - firstToken] * width;
          values.set(outputs[i].subarray(at, at + width), token * width);
        }
      }
    }
    return encoded;
  }
}

function batchOf(windows: Int32Array[], { padding, output, embeddings }: Parts): OnnxBatch {
  if (!embeddings) return { windows, padding, output };
  const [pieces, hidden] = embeddings.shape;
  const length = Math.max(...windows.map((ids) => ids.length));
  const embedded = new Float32Array(windows.length * length * hidden);
  for (const [row, ids] of windows.entries()) {
    for (const [i, id] of ids.entries()) {
      if (id >= pieces) {
        throw new InputError(
          "The tokeniser has more pieces than the model.",
          "Check that all the files are of the same model.",
        );
      }
      embedded.set(embeddings.values.subarray(id * hidden, (id + 1) * hidden), (row * length + i) * hidden);
    }
  }
  return { windows, padding, output, embedded };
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
