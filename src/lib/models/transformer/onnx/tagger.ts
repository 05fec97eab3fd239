import { maxIndex, sum } from "d3-array";
import { range } from "../../../core/collections.ts";
import { InputError } from "../../../core/errors.ts";
import type { SourceFile } from "../../../corpus/source.ts";
import { ModelFolder } from "../../folder.ts";
import type { OpenOptions } from "../../kind.ts";
import { scoredSpans } from "../../scored-spans.ts";
import { type Tagger, tagInGroups } from "../../tagger.ts";
import { type PathDecoder, pathDecoder } from "../../tensor/decode.ts";
import type { Weight } from "../encoder.ts";
import { HEAD_FILE, readHead } from "../head.ts";
import { readVocabulary } from "../read-vocabulary.ts";
import { tokenizerOf as encoderTokenizer } from "../tokenizer.ts";
import { weightFiles } from "../weight-files.ts";
import type { Tokenizer } from "../windows.ts";
import { converted } from "./convert.ts";
import { onnxFiles } from "./files.ts";
import { OnnxNetwork } from "./network.ts";
import { classNames, schemeOf } from "./scheme.ts";
import type { OnnxOutput, OnnxRuntime } from "./session.ts";
import { tokenTokenizer, wordTokenizer } from "./tokenizer.ts";

interface TagDecoder {
  labels: string[];
  output: OnnxOutput;
  /** How many numbers it takes for a token. */
  width: number;
  tokenizerOf(folder: ModelFolder): Promise<Tokenizer>;
  decode: PathDecoder;
}

/** Any token classifier in a Hugging Face folder. One that Spanbook saved is decoded by its CRF. */
export async function openOnnxTagger(
  files: readonly SourceFile[],
  runtime: OnnxRuntime,
  { tagNames, quantize, ...work }: OpenOptions = {},
): Promise<Tagger> {
  const folder = new ModelFolder(files);
  const { labels, output, width, tokenizerOf, decode } = await (folder.has(HEAD_FILE)
    ? crfDecoder(folder)
    : classDecoder(folder, tagNames));
  const names = [...folder.files.keys()];
  // Our own graph is made anew, since one that shares the weights takes far less time and memory to open.
  const isOwn = folder.has(HEAD_FILE) && weightFiles(names).length > 0;
  const converts = output === "logits" && (quantize || isOwn || onnxFiles(names).length === 0);
  const source = converts ? await converted(folder, width, { quantize, sharesWeights: true }) : { folder };
  const network = await OnnxNetwork.open(source, runtime, output, tokenizerOf, work);
  if (network.width !== width) {
    await network.session.close();
    const fault = `This model gives ${network.width} numbers a token, but its settings call for ${width}.`;
    throw new InputError(fault, "Choose a token classifier, with all its own files.", { file: folder.path });
  }
  return {
    labels,
    get runsOn() {
      return `${network.session.runsOn}${quantize && converts ? ", in 8 bits" : ""}`;
    },
    tag: (documents, options = {}) =>
      tagInGroups(documents, options, async (group) =>
        (await network.encode(group, options)).map((sentences) =>
          sentences.flatMap(({ tokens, values }) => scoredSpans(tokens, decode(values), labels, options.threshold)),
        ),
      ),
    close: () => network.session.close(),
  };
}

async function crfDecoder(folder: ModelFolder): Promise<TagDecoder> {
  const { version, labels, transitions, frozen } = await readHead(folder);
  const [rows, columns] = transitions.shape;
  const bestPath = pathDecoder({ rows, columns, values: transitions.values });
  return {
    labels,
    output: frozen ? "last_hidden_state" : "logits",
    width: frozen ? frozen.shape[1] - 1 : columns,
    tokenizerOf: async () =>
      frozen ? tokenTokenizer(folder, version) : encoderTokenizer(await readVocabulary(folder)),
    decode: (values) => bestPath(frozen ? scoresOf(values, frozen) : values),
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

async function classDecoder(folder: ModelFolder, tagNames?: readonly string[]): Promise<TagDecoder> {
  const names = await classNames(folder, tagNames);
  const { labels, toBio } = schemeOf(names);
  const [width, tags] = [names.length, 2 * labels.length + 1];
  const tagOf = names.map((_, id) => toBio([id])[0]);
  return {
    labels,
    output: "logits",
    width,
    tokenizerOf: wordTokenizer,
    decode(values) {
      const rows = range(values.length / width).map((i) => values.subarray(i * width, (i + 1) * width));
      const best = rows.map((logits) => maxIndex(logits));
      const marginals = new Float32Array(rows.length * tags);
      const probabilities = Float32Array.from(rows, (logits, i) => {
        const odds = Array.from(logits, (own) => Math.exp(own - logits[best[i]]));
        const total = sum(odds);
        for (const [id, own] of odds.entries()) marginals[i * tags + tagOf[id]] += own / total;
        return 1 / total;
      });
      return { tags: toBio(best), probabilities, marginals };
    },
  };
}
