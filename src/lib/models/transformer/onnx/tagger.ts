import { z } from "zod";
import { range } from "../../../core/collections.ts";
import { InputError } from "../../../core/errors.ts";
import type { SourceFile } from "../../../corpus/source.ts";
import type { Segmentable } from "../../../text/sentences.ts";
import type { Span } from "../../../text/spans.ts";
import { decodeTags } from "../../../text/tags.ts";
import type { Weight } from "../encoder.ts";
import { ModelFolder } from "../folder.ts";
import { HEAD_FILE, readHead } from "../head.ts";
import { continuesWord } from "../wordpiece.ts";
import { groupsOf } from "./groups.ts";
import type { Device, Runtime } from "./library.ts";
import { type EncodedSentence, OnnxNetwork, type Output } from "./network.ts";
import { schemeOf } from "./scheme.ts";

/** Like a `Tagger`, but ONNX Runtime answers later. */
export interface OnnxTagger {
  readonly labels: readonly string[];
  /** Where it is running now. */
  readonly device: Device;
  tag(documents: readonly Segmentable[], onProgress?: (documents: number) => void): Promise<Span[][]>;
  close(): Promise<void>;
}

export interface OnnxTaggerOptions {
  /** The classes' names in order, for a model whose own are only numbers, such as LABEL_0. */
  tagNames?: readonly string[];
}

interface Decoder {
  labels: string[];
  output: Output;
  /** How many numbers it takes for a token. */
  width: number;
  tagsOf(sentence: EncodedSentence, text: string): Int32Array;
}

const Classes = z.object({
  architectures: z.array(z.string()).nullish(),
  id2label: z.record(z.string(), z.coerce.string()).optional(),
  spanbook_crf: z.boolean().optional(),
});
/** Python's transformers leaves these out of a config.json. */
const DEFAULT_CLASSES: Record<string, string> = { 0: "LABEL_0", 1: "LABEL_1" };

/** Any token classifier in a Hugging Face folder with an ONNX file. One that Spanbook saved is decoded by its CRF. */
export async function openOnnxTagger(
  files: readonly SourceFile[],
  runtime: Runtime,
  { tagNames }: OnnxTaggerOptions = {},
): Promise<OnnxTagger> {
  const folder = new ModelFolder(files);
  const { labels, output, width, tagsOf } = await (folder.has(HEAD_FILE)
    ? crfDecoder(folder)
    : classDecoder(folder, tagNames));
  const network = await OnnxNetwork.open(folder, runtime, output);
  if (network.width !== width) {
    await network.close();
    const fault = `This model gives ${network.width} numbers a token, but its settings call for ${width}.`;
    throw new InputError(fault, "Choose a token classifier, with all its own files.", { file: folder.path });
  }
  return {
    labels,
    device: runtime.device,
    async tag(documents, onProgress) {
      const spans: Span[][] = [];
      for (const group of groupsOf(documents)) {
        for (const [i, sentences] of (await network.encode(group)).entries()) {
          spans.push(sentences.flatMap((own) => decodeTags(own.tokens, tagsOf(own, group[i].text), labels)));
        }
        onProgress?.(spans.length);
      }
      return spans;
    },
    close: () => network.close(),
  };
}

async function crfDecoder(folder: ModelFolder): Promise<Decoder> {
  const { labels, transitions, frozen } = await readHead(folder);
  return {
    labels,
    output: frozen ? "last_hidden_state" : "logits",
    width: frozen ? frozen.shape[1] - 1 : transitions.shape[1],
    tagsOf: ({ values }) => bestPath(frozen ? scoresOf(values, frozen) : values, transitions),
  };
}

/** [tokens × tags], from the states of a frozen encoder. */
function scoresOf(states: Float32Array, { shape: [tags, columns], values }: Weight): Float32Array {
  const hidden = columns - 1;
  return new Float32Array((states.length / hidden) * tags).map((_, at) => {
    const [state, row] = [Math.floor(at / tags) * hidden, (at % tags) * columns];
    let score = values[row + hidden];
    for (let i = 0; i < hidden; i++) score += states[state + i] * values[row + i];
    return score;
  });
}

/** The names of another's classifier's classes. Only its config.json is read. */
export async function classNames(folder: ModelFolder, tagNames?: readonly string[]): Promise<readonly string[]> {
  const place = { file: folder.file("config.json").path };
  const { architectures, id2label, spanbook_crf } = await folder.json("config.json", Classes);
  if (spanbook_crf)
    throw folder.lacks(HEAD_FILE, "Copy it too, or take spanbook_crf out of config.json to tag without the CRF.");
  const isClassifier = architectures?.some((name) => name.endsWith("ForTokenClassification")) ?? id2label !== undefined;
  const classes = id2label ?? DEFAULT_CLASSES;
  const names = range(Object.keys(classes).length).map((id) => classes[id]);
  if (!isClassifier || names.length === 0 || names.some((name) => name === undefined)) {
    const remedy = "Choose one that is, with a complete id2label, or fine-tune this encoder with `train`.";
    throw new InputError("This model is not a token classifier.", remedy, place);
  }
  if (!names.every((name) => /^(?:LABEL_)?\d+$/.test(name))) return names;
  if (tagNames?.length === names.length) return tagNames;
  throw new InputError(
    `This model's ${names.length} classes have numbers for names, such as ${names[0]}.`,
    `List all ${names.length} names in order, from its model card, as in --tag-names O,B-NAME,I-NAME.`,
    place,
  );
}

async function classDecoder(folder: ModelFolder, tagNames?: readonly string[]): Promise<Decoder> {
  const names = await classNames(folder, tagNames);
  const { labels, toBio } = schemeOf(names);
  const classes = names.length;
  return {
    labels,
    output: "logits",
    width: classes,
    tagsOf({ tokens, values }, text) {
      const word = (i: number): string => text.slice(tokens[i].start, tokens[i].end);
      const best = tokens.map((_, i) => indexOfMost(values.subarray(i * classes, (i + 1) * classes)));
      // Such models are trained on the first piece of each word, and our tokens are finer than their words.
      return toBio(best, (i) => tokens[i - 1].end === tokens[i].start && continuesWord(word(i - 1), word(i)));
    },
  };
}

function indexOfMost(scores: Float32Array | Float64Array): number {
  let most = 0;
  for (let i = 1; i < scores.length; i++) if (scores[i] > scores[most]) most = i;
  return most;
}

/** Viterbi's algorithm over [tokens × tags] scores. */
export function bestPath(emissions: Float32Array, { shape: [, tags], values: moves }: Weight): Int32Array {
  const length = emissions.length / tags;
  const previous = new Int32Array(emissions.length);
  let best = Float64Array.from(range(tags), (tag) => moves[tags * tags + tag] + emissions[tag]);
  for (let at = tags; at < emissions.length; at += tags) {
    const next = new Float64Array(tags).fill(-Infinity);
    for (let from = 0; from < tags; from++) {
      for (let to = 0; to < tags; to++) {
        const score = best[from] + moves[from * tags + to] + emissions[at + to];
        if (score <= next[to]) continue;
        next[to] = score;
        previous[at + to] = from;
      }
    }
    best = next;
  }
  const path = new Int32Array(length);
  path[length - 1] = indexOfMost(best.map((score, tag) => score + moves[(tags + 1) * tags + tag]));
  for (let token = length - 1; token > 0; token--) path[token - 1] = previous[token * tags + path[token]];
  return path;
}
