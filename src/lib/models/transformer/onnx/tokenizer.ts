import { InputError, messageOf } from "../../../core/errors.ts";
import { memoryFile } from "../../../corpus/source.ts";
import type { ModelFolder } from "../folder.ts";
import { readVocabulary, tokeniserKind } from "../read-vocabulary.ts";
import { COPY_AGAIN } from "../safetensors.ts";
import { type Tokenizer, WordPiece } from "../wordpiece.ts";
import { type Library, withFiles } from "./library.ts";

/** Ours for a BERT. Any other tokeniser is that of transformers.js, given a token at a time so that offsets stay ours. */
export async function openTokenizer(folder: ModelFolder, library: Library): Promise<Tokenizer> {
  if ((await tokeniserKind(folder)) === "WordPiece") return new WordPiece(await readVocabulary(folder));
  const { path: file } = folder.file("tokenizer.json");
  const files = new Map([["tokenizer_config.json", memoryFile("tokenizer_config.json", "{}")], ...folder.files]);
  const tokenizer = await withFiles(library, files, (id) => library.AutoTokenizer.from_pretrained(id)).catch(
    (error) => {
      throw new InputError(`This tokeniser cannot be loaded (${messageOf(error)}).`, COPY_AGAIN, { file });
    },
  );
  const bare = (text: string): number[] => tokenizer.encode(text, { add_special_tokens: false });
  const [probe, framed] = [bare("a"), tokenizer.encode("a")];
  const at = framed.indexOf(probe[0]);
  return {
    opening: framed.slice(0, at),
    closing: framed.slice(at + probe.length),
    idsOf(word, before) {
      const ids = bare(before ? word : ` ${word}`);
      // SentencePiece marks the start of any text as the start of a word. After a full stop it does not.
      const stop = bare(".");
      const touching = before ? bare(`.${word}`) : [];
      if (touching.length > stop.length && stop.every((id, i) => id === touching[i]))
        return touching.slice(stop.length);
      return ids.length > 0 ? ids : [tokenizer.unk_token_id ?? 0];
    },
  };
}
