import type { Warnings } from "../warnings.ts";
import type { Format, Inputs, RawDocument, Reading, TextFile } from "./format.ts";
import { isObject, type JsonObject, type JsonRecord, jsonRecords, parseLeniently } from "./json.ts";
import { TAG } from "./names.ts";
import { detailsOf, lookup, recordsOf } from "./records.ts";
import { joinTagged, type TaggedToken, tagNamed } from "./tagged.ts";

const TAG_LISTS = ["nertags", "tags", "labels", ...TAG, "nertagsstr", "nerlabels", "biotags", "biolabels"];
const NAME_FILES = ["dataset_info.json", "label.json", "labels.json", "label2id.json", "id2label.json"];

const isNumber = (tag: unknown): boolean => /^-?\d+$/.test(String(tag));

function tokenLists(row: JsonObject): { words: string[]; tags: unknown[] } | undefined {
  const get = lookup(row);
  const words = ["tokens", "words", "token", "sentence", "text"].map((name) => get([name])).find(Array.isArray);
  if (!words?.every((word) => typeof word === "string")) return undefined;
  const lists = TAG_LISTS.map((name) => get([name])).filter(
    (list): list is unknown[] => Array.isArray(list) && list.every((tag) => typeof tag !== "object"),
  );
  const tags = lists.find((list) => list.length === words.length && !list.some(isNumber)) ?? lists[0];
  return tags && { words, tags };
}

function namesFile(file: TextFile, inputs: Inputs): TextFile | undefined {
  return NAME_FILES.map((name) => inputs.near(file, name)).find((each) => each && namesIn(parseLeniently(each.text)));
}

/** The name of each numbered tag, from a data set's features, a list of names, or a map in either direction. */
function namesIn(value: unknown): string[] | undefined {
  if (isObject(value) && value.features) {
    const { features } = value;
    const byName = Array.isArray(features) ? Object.fromEntries(features.map((f) => [f?.name, f?.type])) : features;
    const tags = isObject(byName) ? lookup(byName)(TAG_LISTS) : undefined;
    const feature = isObject(tags) ? tags.feature : Array.isArray(tags) && tags[0];
    return isObject(feature) && Array.isArray(feature.names) ? namesIn(feature.names) : undefined;
  }
  if (typeof value !== "object" || value === null) return undefined;
  const pairs = Object.entries(value).map(([a, b]) => (typeof b === "number" ? [String(b), a] : [a, b]));
  const isNames = pairs.length > 0 && pairs.every(([number, name]) => isNumber(number) && typeof name === "string");
  if (!isNames) return undefined;
  const names: string[] = [];
  for (const [number, name] of pairs) names[Number(number)] = name;
  return names;
}

export function readTokenLists(
  records: readonly JsonRecord[],
  file: TextFile,
  warnings: Warnings,
  inputs: Inputs,
): Reading {
  const own = jsonRecords(file)[0]?.value;
  const names =
    inputs.tagNames ??
    namesIn(isObject(own) && own.features ? own : parseLeniently(namesFile(file, inputs)?.text ?? ""));
  const documents: RawDocument[] = [];
  for (const { value, line } of records) {
    const place = { file: file.path, line };
    const lists = isObject(value) ? tokenLists(value) : undefined;
    if (!isObject(value) || !lists || lists.words.length !== lists.tags.length) {
      warnings.skipRecord('This record was skipped. It needs "tokens" and as many "ner_tags".', place);
      continue;
    }
    const tags = lists.tags.map((tag) => tagNamed(String(tag), names, place));
    if (lists.words.some((word) => word.trim() === "")) {
      warnings.once("blank-token", "Tokens that are only white space were left out, here first.", place);
    }
    const tokens = lists.words.map((word, i): TaggedToken => ({ word, tag: tags[i], line }));
    documents.push({ ...detailsOf(value, file.path, line, warnings), ...joinTagged([tokens], inputs) });
  }
  return { unit: "UTF-16 units", documents };
}

/** Lists of tokens and tags, as Hugging Face data sets have them. */
export const jsonTokens: Format = {
  name: "hf-jsonl",
  textOf: namesFile,

  recognises: (file, inputs) =>
    recordsOf(file, inputs).some(({ value }) => isObject(value) && tokenLists(value) !== undefined),

  read: (file, warnings, inputs) => readTokenLists(recordsOf(file, inputs), file, warnings, inputs),
};
