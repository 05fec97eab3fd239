import { mkdir, readdir, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join, sep } from "node:path";
import { InputError, isInputError } from "../lib/core/errors.ts";
import { counted, decimal, percent, thousands } from "../lib/core/wording.ts";
import type { Document } from "../lib/corpus/corpus.ts";
import type { SourceFile } from "../lib/corpus/source.ts";
import { characterCount } from "../lib/corpus/splits.ts";
import { tokensIn } from "../lib/models/costs.ts";
import type { CrfSettings } from "../lib/models/crf/fit.ts";
import type { Development } from "../lib/models/development.ts";
import type { TrainingSummary } from "../lib/models/tagger.ts";
import { DEFAULT_ENCODER } from "../lib/models/transformer/catalogue.ts";
import type { TransformerModel } from "../lib/models/transformer/encoder.ts";
import { ModelFolder } from "../lib/models/transformer/folder.ts";
import { HEAD_FILE, readHead } from "../lib/models/transformer/head.ts";
import { onnxFiles } from "../lib/models/transformer/onnx/files.ts";
import { trainFrozenCrf } from "../lib/models/transformer/onnx/frozen.ts";
import { openOnnxTagger } from "../lib/models/transformer/onnx/tagger.ts";
import { openTransformer, saveTransformer, withOnnx } from "../lib/models/transformer/save.ts";
import { fineTune } from "../lib/models/transformer/training/fine-tune.ts";
import { transformerMemory } from "../lib/models/transformer/training/memory.ts";
import { transformerTagger } from "../lib/models/transformer/training/tagger.ts";
import { checkMemory } from "../lib/runtime/graph.ts";
import { sourceFiles } from "../platform/node/files.ts";
import { encoderFiles, encoderName, loadEncoder } from "../platform/node/hub.ts";
import { note, status } from "../platform/node/log.ts";
import { nodeRuntime } from "../platform/node/onnx.ts";
import { adapted, type RecipeFlags } from "./recipe.ts";
import type { Tag } from "./tagging.ts";

export interface TrainedFolder {
  summary: TrainingSummary;
  save(folder: string): Promise<void>;
  tag: Tag;
}

export interface EncoderFlags extends RecipeFlags {
  encoder?: string;
  epochs?: number;
  learningRate?: number;
  workers: number;
}

export async function readTransformer(folder: string): Promise<TransformerModel> {
  return openTransformer(await sourceFiles([folder]));
}

/** Tags with a model folder or a hub model. */
export async function folderTagger(idOrFolder: string, threads: number): Promise<Tag> {
  return taggerFrom(await encoderFiles(idOrFolder, "onnx"), threads);
}

async function taggerFrom(files: readonly SourceFile[], threads: number): Promise<Tag> {
  const runtime = await nodeRuntime(threads).catch(async (error: unknown) => {
    const folder = new ModelFolder(files);
    if (!isInputError(error) || !folder.has(HEAD_FILE) || (await readHead(folder)).frozen) throw error;
  });
  if (!runtime) {
    note("ONNX Runtime cannot be loaded, so Spanbook's own kernels do the tagging. They are slower.");
    const tagger = transformerTagger(await openTransformer(files));
    return async (documents) => tagger.tag(documents);
  }
  const tagger = await openOnnxTagger(await withOnnx(files, "logits"), runtime);
  return (documents) =>
    tagger.tag(documents, (done) => status(`Tagged ${counted(done, "document")}`)).finally(() => status(""));
}

export async function tunedTransformer(
  { train, dev }: Development,
  unlabelled: readonly Document[],
  flags: EncoderFlags,
  from?: TransformerModel,
): Promise<TrainedFolder> {
  const { encoder: name = DEFAULT_ENCODER.key, seed, epochs, learningRate, tokenBudget } = flags;
  const general = from?.encoder ?? (await loadEncoder(name));
  checkMemory({ title: "Training", seconds: 0, bytes: transformerMemory(general, tokensIn(characterCount(train))) });
  const encoder = from ? general : await adapted(general, [...train, ...unlabelled], dev, flags);
  note(`Fine-tuning all ${counted(encoder.config.layers, "layer")} of ${encoder.name}.`);
  const { model, summary, cuts } = await fineTune({
    ...{ encoder, from, train, dev, seed },
    settings: { epochs, learningRate, tokenBudget },
    onStep: ({ step, steps, loss }) => status(`Step ${step} of ${steps}, loss ${decimal(loss)}`),
  });
  status("");
  if (cuts.budgetReached) {
    const seen = percent(cuts.windowsSeen / cuts.windows, 0);
    note(`The token budget ended training after ${thousands(cuts.piecesTrained)} pieces, ${seen} of the text seen.`);
  }
  return {
    summary,
    save: (folder) => saveFolder(folder, saveTransformer(model)),
    tag: async (documents) => transformerTagger(model).tag(documents),
  };
}

export async function frozenCrf(
  { train }: Development,
  { encoder = DEFAULT_ENCODER.key, workers, c1, c2 }: EncoderFlags & Pick<CrfSettings, "c1" | "c2">,
): Promise<TrainedFolder> {
  const runtime = await nodeRuntime(workers);
  const files = await withOnnx(await encoderFiles(encoder, "onnx"), "last_hidden_state");
  const name = encoderName(encoder);
  note(`Training a CRF on frozen features from ${name}. The encoder is not fine-tuned.`);
  const trained = await trainFrozenCrf({
    ...{ encoder: files, name, runtime, documents: train, settings: { c1, c2 } },
    onEncoded: (done) => status(`Encoded ${done} of ${counted(train.length, "document")}`),
    onIteration: (iteration, loss) => status(`Iteration ${iteration}, loss ${decimal(loss)}`),
  });
  return {
    summary: trained.summary,
    save: (folder) => saveFolder(folder, trained.files),
    tag: async (documents) => (await taggerFrom(trained.files, workers))(documents),
  };
}

/** The files already in `folder`. It must be new, empty or an earlier model of ours, so that nothing else is lost. */
export async function checkOutFolder(folder: string): Promise<string[]> {
  const names: string[] = await readdir(folder, { recursive: true }).catch((error: NodeJS.ErrnoException) =>
    error.code === "ENOENT" ? [] : Promise.reject(error.code === "ENOTDIR" ? takenBy("a file", folder) : error),
  );
  const isForeign = !names.includes(HEAD_FILE) && names.some((name) => !/^\.|^onnx$|\.part$/.test(name));
  if (isForeign) throw takenBy("other files", folder);
  return names.map((name) => name.replaceAll(sep, "/"));
}

function takenBy(what: string, file: string): InputError {
  return new InputError(`This model is saved as a folder, and here it would replace ${what}.`, "Name a new folder.", {
    file,
  });
}

/** Every file is written before any is put in place, so that a full disk leaves an earlier model whole. */
async function saveFolder(folder: string, files: readonly SourceFile[]): Promise<void> {
  const earlier = await checkOutFolder(folder);
  for (const file of files) {
    await mkdir(dirname(join(folder, file.path)), { recursive: true });
    await writeFile(join(folder, `${file.path}.part`), await file.bytes());
  }
  const replaced = [...onnxFiles(earlier), "model.safetensors", "tokenizer.json", "tokenizer_config.json", "vocab.txt"];
  for (const name of replaced) await rm(join(folder, name), { force: true });
  for (const { path } of files) await rename(join(folder, `${path}.part`), join(folder, path));
}
