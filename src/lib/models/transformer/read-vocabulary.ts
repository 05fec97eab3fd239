import { z } from "zod";
import { InputError } from "../../core/errors.ts";
import type { ModelFolder } from "../folder.ts";
import { COPY_AGAIN } from "./safetensors.ts";
import { SPECIAL_PIECES, type Vocabulary } from "./wordpiece.ts";

const Id = z.int().min(0).max(10_000_000);
const Flag = z.boolean().nullish();
const Settings = z.looseObject({ do_lower_case: Flag, strip_accents: Flag, tokenizer_class: z.string().nullish() });
const Kind = z.object({
  model: z.object({ type: z.string().optional(), max_input_chars_per_word: z.int().optional() }),
});
const Step = z.object({ type: z.string().optional(), lowercase: Flag, strip_accents: Flag });
const Tokenizer = z.object({
  model: z.object({ vocab: z.record(z.string(), Id) }),
  added_tokens: z.array(z.object({ id: Id, content: z.string() })).default([]),
  normalizer: Step.extend({ normalizers: z.array(Step).optional() }).nullish(),
});

/** "WordPiece" for BERT's, or else the name of the folder's tokeniser. */
export async function tokeniserKind(folder: ModelFolder): Promise<string> {
  if (folder.has("tokenizer.json")) {
    const { model } = await folder.json("tokenizer.json", Kind);
    return model.type ?? (model.max_input_chars_per_word ? "WordPiece" : "BPE or Unigram");
  }
  if (!folder.has("vocab.txt")) throw folder.lacks("vocab.txt or tokenizer.json");
  const name = (await tokenizerConfig(folder)).tokenizer_class;
  return !name || /^(?:Bert|DistilBert|Electra|MobileBert)Tokenizer(?:Fast)?$/.test(name) ? "WordPiece" : name;
}

export async function tokenizerConfig(folder: ModelFolder): Promise<z.infer<typeof Settings>> {
  return folder.has("tokenizer_config.json") ? folder.json("tokenizer_config.json", Settings) : {};
}

export async function readVocabulary(folder: ModelFolder, { ignoresSequence = false } = {}): Promise<Vocabulary> {
  const place = { file: folder.path };
  const kind = await tokeniserKind(folder);
  if (kind !== "WordPiece") {
    throw new InputError(`This model's tokeniser is ${kind}.`, "Choose a BERT with a WordPiece vocabulary.", place);
  }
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

/** What a Sequence of normalisers does, in the terms of BERT's own. */
function flagsOf(steps: z.infer<typeof Step>[]): z.infer<typeof Step> {
  return {
    lowercase: steps.some(({ type, lowercase }) => type === "Lowercase" || lowercase),
    strip_accents: steps.some((step) => step.type === "StripAccents" || (step.strip_accents ?? step.lowercase)),
  };
}

function piecesOf({ model, added_tokens }: z.infer<typeof Tokenizer>): string[] {
  const pieces: string[] = [];
  for (const [piece, id] of Object.entries(model.vocab)) pieces[id] = piece;
  for (const { id, content } of added_tokens) pieces[id] = content;
  return Array.from(pieces, (piece, id) => piece ?? `[absent${id}]`);
}
