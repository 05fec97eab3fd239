import { z } from "zod";
import { InputError } from "../../core/errors.ts";
import type { ModelFolder } from "../folder.ts";
import { Flag, Id, loading, readTokenizerFiles, tokeniserKind, tokenizerConfig } from "./read-tokenizer.ts";
import { COPY_AGAIN } from "./safetensors.ts";
import { tokenizerOf } from "./tokenizer.ts";
import { SPECIAL_PIECES, type Vocabulary } from "./wordpiece.ts";

const Step = z.object({ type: z.string().optional(), lowercase: Flag, strip_accents: Flag });
const Tokenizer = z.object({
  model: z.object({ vocab: z.union([z.record(z.string(), Id), z.array(z.tuple([z.string(), z.number()]))]) }),
  added_tokens: z.array(z.object({ id: Id, content: z.string() })).default([]),
  normalizer: Step.extend({ normalizers: z.array(Step).optional() }).nullish(),
});

export async function readVocabulary(folder: ModelFolder, { ignoresSequence = false } = {}): Promise<Vocabulary> {
  if ((await tokeniserKind(folder)) !== "WordPiece") return libraryVocabulary(folder);
  const place = { file: folder.path };
  const settings = await tokenizerConfig(folder);
  const tokenizer = folder.has("tokenizer.json") ? await folder.json("tokenizer.json", Tokenizer) : undefined;
  const vocabulary = tokenizer
    ? piecesOf(tokenizer)
    : (await folder.text("vocab.txt")).replace(/\r?\n$/, "").split(/\r?\n/);
  for (const piece of [SPECIAL_PIECES.unknown, SPECIAL_PIECES.cls, SPECIAL_PIECES.sep]) {
    if (!vocabulary.includes(piece)) throw new InputError(`This model's vocabulary lacks ${piece}.`, COPY_AGAIN, place);
  }
  const steps = ignoresSequence ? undefined : tokenizer?.normalizer?.normalizers;
  const normalizer = steps ? flagsOf(steps) : tokenizer?.normalizer;
  // Where no file says, the vocabulary does: only a cased one has capitalised words.
  const lowerCase =
    settings.do_lower_case ?? normalizer?.lowercase ?? !vocabulary.some((piece) => /^[A-Z][a-z]/.test(piece));
  const stripAccents = settings.strip_accents ?? normalizer?.strip_accents ?? lowerCase;
  return { vocabulary, lowerCase, stripAccents };
}

async function libraryVocabulary(folder: ModelFolder): Promise<Vocabulary> {
  const tokenizerFiles = await readTokenizerFiles(folder);
  const source = { vocabulary: [], lowerCase: false, stripAccents: false, tokenizerFiles };
  const { opening, closing } = loading(folder, () => tokenizerOf(source));
  if (opening.length !== 1 || closing.length !== 1) {
    const fault = "This model's tokeniser does not put one special token at each end of a text.";
    throw new InputError(fault, "Check that all the files are of the same model.", { file: folder.path });
  }
  return { ...source, vocabulary: loading(folder, () => piecesOf(JSON.parse(tokenizerFiles.definition))) };
}

/** What a Sequence of normalisers does, in the terms of BERT's own. */
function flagsOf(steps: z.infer<typeof Step>[]): z.infer<typeof Step> {
  return {
    lowercase: steps.some(({ type, lowercase }) => type === "Lowercase" || lowercase),
    strip_accents: steps.some((step) => step.type === "StripAccents" || (step.strip_accents ?? step.lowercase)),
  };
}

function piecesOf({ model, added_tokens }: z.infer<typeof Tokenizer>): string[] {
  const { vocab } = model;
  const pieces = Array.isArray(vocab) ? vocab.map(([piece]) => piece) : [];
  if (!Array.isArray(vocab)) for (const [piece, id] of Object.entries(vocab)) pieces[id] = piece;
  for (const { id, content } of added_tokens) pieces[id] = content;
  return Array.from(pieces, (piece, id) => piece ?? `[absent${id}]`);
}
