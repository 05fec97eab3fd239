import type { Format, RawDocument } from "./format.ts";
import { detailsOf, field, isObject, type JsonObject, jsonRecords } from "./json.ts";
import { integerTagsError, joinTagged, type TaggedToken } from "./tagged.ts";

function listsOf(row: JsonObject): { words: string[]; tags: unknown[] } | undefined {
  const words = field(row, ["tokens", "words"]);
  const tags = field(row, ["ner_tags", "tags", "labels", "ner"]);
  if (!Array.isArray(words) || !Array.isArray(tags) || tags.some((tag) => typeof tag === "object")) return undefined;
  return words.every((word) => typeof word === "string") ? { words, tags } : undefined;
}

/** Lists of tokens and tags, as Hugging Face data sets have them. */
export const jsonTokens: Format = {
  name: "hf-jsonl",

  recognises: (file) => jsonRecords(file).some(({ value }) => isObject(value) && listsOf(value) !== undefined),

  read(file, warnings, options) {
    const documents: RawDocument[] = [];
    for (const { value, line } of jsonRecords(file)) {
      const place = { file: file.path, line };
      const lists = isObject(value) ? listsOf(value) : undefined;
      if (!isObject(value) || !lists || lists.words.length !== lists.tags.length) {
        warnings.add("bad-line", 'This record was skipped. It needs "tokens" and as many "ner_tags".', place);
        continue;
      }
      if (lists.tags.some((tag) => /^-?\d+$/.test(String(tag)))) throw integerTagsError(place);
      if (lists.words.some((word) => word.trim() === "")) {
        warnings.once("blank-token", "Tokens that are only white space were left out, here first.", place);
      }
      const tokens = lists.words.map((word, i): TaggedToken => ({ word, tag: String(lists.tags[i]), line }));
      documents.push({ ...detailsOf(value, file.path, line, warnings), ...joinTagged([tokens], options) });
    }
    return { unit: "UTF-16 units", documents };
  },
};
