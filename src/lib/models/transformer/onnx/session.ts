import type { PreTrainedModel, Tensor } from "@huggingface/transformers";
import { InputError, messageOf } from "../../../core/errors.ts";
import { baseName } from "../../../corpus/paths.ts";
import type { ModelFolder } from "../../folder.ts";
import type { Work } from "../../progress.ts";
import { onnxFiles } from "./files.ts";
import { GIVEN_RUNTIME, type Library, type OnnxDevice, withFiles } from "./library.ts";

export type OnnxOutput = "logits" | "last_hidden_state";

export interface OnnxBatch {
  windows: Int32Array[];
  /** The id that fills the shorter windows. */
  padding: number;
  output: OnnxOutput;
  /** [windows × pieces × hidden], padded, for a graph that holds no word embeddings. */
  embedded?: Float32Array;
}

/** [windows × pieces × width], padded. Nothing, if the graph has no such output in 32 bits. */
export type OnnxValues = { data: Float32Array; dims: number[] } | undefined;

/** One graph, from ids to numbers. It is all that a platform must provide: tokenising and decoding are the same everywhere. */
export interface OnnxSession {
  readonly runsOn: string;
  run(batch: OnnxBatch, work?: Work): Promise<OnnxValues>;
  close(): Promise<void>;
}

/** Takes a folder of one graph and its config.json. The graph is loaded when it first runs. */
export type OnnxRuntime = (folder: ModelFolder) => OnnxSession;

/** transformers.js, on the calling thread. */
export function libraryRuntime(library: Library, device: OnnxDevice, threads?: number): OnnxRuntime {
  return (folder) => {
    const [graph, ...data] = onnxFiles([...folder.files.keys()]);
    let model: PreTrainedModel | undefined;

    async function load(): Promise<PreTrainedModel> {
      const files = new Map([...folder.files, ["onnx/model.onnx", folder.file(graph)]]);
      const externalData = await Promise.all(
        data.map(async (name) => ({ path: baseName(name), data: await folder.file(name).bytes() })),
      );
      const options = {
        // transformers.js knows no device of a runtime that it was given.
        device: GIVEN_RUNTIME in globalThis ? "auto" : device,
        // This only makes it ask for the file with no suffix, whatever that holds.
        dtype: "fp32",
        use_external_data_format: false,
        session_options: { ...(data.length > 0 && { externalData }), ...(threads && { intraOpNumThreads: threads }) },
      } as const;
      return withFiles(library, files, (id) => library.AutoModel.from_pretrained(id, options));
    }

    return {
      runsOn: `ONNX Runtime on ${device === "cpu" ? "the processor" : "WebAssembly"}`,
      async run(batch) {
        try {
          model ??= await load();
          const values: Tensor | undefined = (await model(inputsOf(library, batch)))[batch.output];
          if (values?.dims.length !== 3 || values.type !== "float32") return undefined;
          return { data: values.data as Float32Array, dims: values.dims };
        } catch (error) {
          throw new InputError(
            `ONNX Runtime cannot run this model (${messageOf(error).trim()}).`,
            "If it was cut short, download or copy it again; if memory ran out, choose a smaller model.",
            { file: folder.file(graph).path },
          );
        }
      },
      close: async () => void (await model?.dispose().catch(() => {})),
    };
  };
}

function inputsOf(library: Library, { windows, padding, embedded }: OnnxBatch): Record<string, Tensor> {
  const length = Math.max(...windows.map((ids) => ids.length));
  const ids = new BigInt64Array(windows.length * length).fill(BigInt(padding));
  const mask = new BigInt64Array(ids.length);
  for (const [row, own] of windows.entries()) {
    ids.set(Array.from(own, BigInt), row * length);
    mask.fill(1n, row * length, row * length + own.length);
  }
  const tensor = (values: BigInt64Array): Tensor => new library.Tensor("int64", values, [windows.length, length]);
  const inputs = { input_ids: tensor(ids), attention_mask: tensor(mask) };
  if (!embedded) return inputs;
  const shape = [windows.length, length, embedded.length / ids.length];
  return { ...inputs, inputs_embeds: new library.Tensor("float32", embedded, shape) };
}
