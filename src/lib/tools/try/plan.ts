import { z } from "zod";
import { InputError } from "../../core/errors.ts";
import { Random } from "../../core/random.ts";
import { counted, decimal, listed, thousands, wholeMegabytes } from "../../core/wording.ts";
import { type Document, labelsOf } from "../../corpus/corpus.ts";
import { blobSources } from "../../corpus/source.ts";
import { characterCount } from "../../corpus/splits.ts";
import { parseFamilies } from "../../features/families.ts";
import { bilstmMemory } from "../../models/bilstm/index.ts";
import { crfCost, tokensIn } from "../../models/costs.ts";
import { developmentSet } from "../../models/development.ts";
import { ModelFolder } from "../../models/transformer/folder.ts";
import { frozenMemory } from "../../models/transformer/onnx/frozen.ts";
import type { PickedEncoder } from "../../models/transformer/picked.ts";
import { readEncoderSize } from "../../models/transformer/read.ts";
import { transformerMemory } from "../../models/transformer/training/memory.ts";
import { MASKED_LM_DEFAULTS } from "../../models/transformer/training/settings.ts";
import { unpack } from "./archive.ts";
import { requireEntities, type Texts } from "./corpora.ts";
import type { TrainingJob } from "./job.ts";

export type Order = Omit<TrainingJob, "train" | "dev" | "unlabelled">;
type Data = Pick<TrainingJob, "train" | "dev" | "unlabelled">;

/** Training would not fit in memory, but it would on this many documents. */
export interface Offer {
  message: string;
  documents: number;
}

const Width = z.object({ hidden_size: z.int().positive().optional(), dim: z.int().positive().optional() });

const size = (bytes: number): string => (bytes < 1e9 ? wholeMegabytes(bytes) : `${decimal(bytes / 1e9, 1)} GB`);

/** Chooses the documents, and checks that training on them fits in `limit` bytes. */
export async function planTraining(
  order: Order,
  texts: Texts,
  limit: number,
): Promise<{ job: TrainingJob; facts: [string, string][] } | { offer: Offer }> {
  const { seed, documents: most } = order.settings;
  const rest = texts.documents.filter(({ split }) => split !== "test");
  const usable = rest.length ? rest : texts.documents;
  requireEntities(usable, "learn from");
  const { train, dev, origin } = developmentSet(usable, undefined, seed);
  const sampleOf = sampler({ train, dev, unlabelled: texts.unlabelled }, seed);
  const data = sampleOf(most || Infinity);
  requireEntities(data.train, "learn from in this subsample");
  const memoryOf = await memoryModel(order, labelsOf(train).length);
  const bytes = memoryOf(data);
  if (bytes > limit) {
    const fault = `This would need about ${size(bytes)} of memory, and ${size(limit)} is the most for this device.`;
    const documents = largest(data.train.length, (count) => memoryOf(sampleOf(count)) <= limit);
    if (!documents) throw new InputError(fault, "No subsample would fit: choose a smaller model or encoder.");
    return { offer: { message: `${fault} A subsample of ${counted(documents, "document")} would fit.`, documents } };
  }
  const cut = data.train.length < train.length ? `, drawn at random from ${thousands(train.length)}` : "";
  const uses = [
    `${thousands(data.train.length)} to train on${cut}`,
    origin === "none"
      ? "too few to hold any out for development"
      : `${thousands(dev.length)} for development (${origin === "marked" ? "as marked" : "a tenth, by patient"})`,
    ...(usable.length < texts.documents.length
      ? [`${thousands(texts.documents.length - usable.length)} kept for testing`]
      : []),
  ];
  const facts: [string, string][] = [
    ["Documents", uses.join("; ")],
    ["Labels", listed(labelsOf(data.train))],
    ["Memory", `about ${size(bytes)}`],
  ];
  return { job: { ...order, ...data }, facts };
}

/** Each subsample holds the smaller ones, and documents keep their order. */
function sampler({ train, dev, unlabelled }: Data, seed: number): (count: number) => Data {
  const [labelled, pool] = [train, unlabelled].map((documents) => {
    const ranks = new Random(seed, "subsample").shuffled([...documents.keys()]);
    return (count: number): Document[] => documents.filter((_, i) => ranks[i] < count);
  });
  return (count) => ({ train: labelled(count), dev, unlabelled: pool((count / train.length) * unlabelled.length) });
}

/** The largest count up to `most` that fits, or 0. */
function largest(most: number, fits: (count: number) => boolean): number {
  let [low, high] = [0, most];
  while (low < high) {
    const middle = Math.ceil((low + high) / 2);
    if (fits(middle)) low = middle;
    else high = middle - 1;
  }
  return low;
}

async function memoryModel(
  { family, settings, encoder, from }: Order,
  labels: number,
): Promise<(data: Data) => number> {
  const { model, folder } = from ? await unpack(from) : { model: undefined, folder: undefined };
  const tokens = (...parts: Document[][]): number => tokensIn(characterCount(parts.flat()));
  if (family === "crf") {
    const families = model?.kind === "crf" ? model.features.families : parseFamilies(settings.features);
    return ({ train }) => crfCost(families, labels, characterCount(train)).bytes;
  }
  if (family === "bilstm") {
    const old = model?.kind === "bilstm" ? model : undefined;
    return ({ train, unlabelled }) => {
      const words = (old?.vocabulary.length ?? 0) + 10 * Math.sqrt(tokens(train, unlabelled));
      return bilstmMemory(tokens(train), words, old?.weights.embeddings.columns);
    };
  }
  const files = new ModelFolder(folder ?? blobSources((encoder as PickedEncoder).files));
  if (family === "frozen") {
    const { hidden_size, dim = 768 } = await files.json("config.json", Width);
    return ({ train }) => frozenMemory(tokens(train), hidden_size ?? dim);
  }
  const { config, pieces } = await readEncoderSize(files);
  const shape = { config, vocabulary: { length: pieces } };
  return ({ train, unlabelled }) =>
    settings.maskedLm && !from
      ? transformerMemory(shape, tokens(train, unlabelled), MASKED_LM_DEFAULTS)
      : transformerMemory(shape, tokens(train));
}
