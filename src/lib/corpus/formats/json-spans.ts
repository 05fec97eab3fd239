import type { Extent } from "../../text/spans.ts";
import { quoted } from "../warnings.ts";
import type { Format, RawDocument, RawSpan } from "./format.ts";
import { detailsOf, field, isObject, type JsonObject, jsonRecords } from "./json.ts";

const SPAN_FIELDS = ["spans", "entities", "ents", "labels", "label", "annotations"];

/** spaCy's training examples are pairs of a text and its annotations. */
function rowOf(value: unknown): JsonObject | undefined {
  if (Array.isArray(value) && typeof value[0] === "string" && isObject(value[1]))
    return { ...value[1], text: value[0] };
  return isObject(value) ? value : undefined;
}

/** The record's entities. A list of strings under "label" classifies the whole text, and is not that. */
function listOf(row: JsonObject): unknown[] | undefined {
  const lists = SPAN_FIELDS.map((name) => row[name]).filter(
    (list): list is unknown[] =>
      Array.isArray(list) && (list.length === 0 || list.some((item) => typeof item === "object")),
  );
  return lists.find((list) => list.length > 0) ?? lists[0];
}

function offsetOf(value: unknown): number | undefined {
  if (typeof value === "string" && /^\d+$/.test(value)) return Number(value);
  return typeof value === "number" && Number.isInteger(value) ? value : undefined;
}

function extentOf(value: unknown): Extent | undefined {
  const pair = isObject(value)
    ? [
        field(value, ["start", "start_offset", "startOffset", "start_char", "begin"]),
        field(value, ["end", "end_offset", "endOffset", "end_char"]),
      ]
    : value;
  if (!Array.isArray(pair)) return undefined;
  const [start, end] = [offsetOf(pair[0]), offsetOf(pair[1])];
  return start === undefined || end === undefined ? undefined : { start, end };
}

function extentsOf(value: unknown): Extent[] | undefined {
  const extents = Array.isArray(value) ? value.map(extentOf) : [];
  return extents.length > 0 && extents.every((extent) => extent !== undefined) ? extents : undefined;
}

/** One span for each label that the item gives; none when it cannot be read. */
function spansOf(item: unknown, line: number): RawSpan[] {
  const entry = Array.isArray(item) ? { start: item[0], end: item[1], label: item[2] } : item;
  if (!isObject(entry)) return [];
  const fragments = extentsOf(entry.fragments ?? [entry]);
  if (!fragments) return [];
  const text = field(entry, ["text", "surface", "mention"]);
  const surface = typeof text === "string" ? text : undefined;
  return [field(entry, ["label", "labels", "type", "entity_type", "entity_group", "entity", "tag"])]
    .flat()
    .filter((label) => typeof label === "string" || typeof label === "number")
    .map((label) => ({ label: String(label), fragments, surface, line }));
}

function sentencesOf({ sentences }: JsonObject): Extent[][] | undefined {
  if (!Array.isArray(sentences)) return undefined;
  const read = sentences.map(extentsOf);
  return read.every((tokens) => tokens !== undefined) ? read : undefined;
}

/** Whether a record has a structure that could be another tool's annotations. */
function hasOtherAnnotations(row: JsonObject): boolean {
  return Object.entries(row).some(([name, value]) => {
    if (["meta", "metadata", "sentences"].includes(name)) return false;
    if (typeof value === "string") return SPAN_FIELDS.includes(name) && /^\s*[[{]/.test(value);
    if (name === "tokens") return Array.isArray(value) && typeof value[0] === "string";
    if (isObject(value)) return Object.values(value).some((inner) => typeof inner === "object" && inner !== null);
    return Array.isArray(value) && value.some((item) => typeof item === "object");
  });
}

function dialectOf(rows: JsonObject[]): string {
  if (rows.some((row) => "_input_hash" in row || "_task_hash" in row)) return "prodigy-jsonl";
  const isDoccano = ({ label, labels, entities }: JsonObject): boolean =>
    [label, labels].some((list) => Array.isArray(list) && Array.isArray(list[0])) ||
    (Array.isArray(entities) && isObject(entities[0]) && "start_offset" in entities[0]);
  return rows.some(isDoccano) ? "doccano-jsonl" : "jsonl";
}

export const jsonSpans: Format = {
  name: "jsonl",

  recognises(file) {
    const rows = jsonRecords(file)
      .map(({ value }) => rowOf(value))
      .filter((row): row is JsonObject => typeof row?.text === "string");
    const hasOffsets = (item: unknown): boolean => extentOf(item) !== undefined || spansOf(item, 0).length > 0;
    if (rows.some((row) => listOf(row)?.some(hasOffsets))) return true;
    return rows.length > 0 && !rows.some(hasOtherAnnotations);
  },

  read(file, warnings) {
    const rows: JsonObject[] = [];
    const documents: RawDocument[] = [];
    for (const { value, line } of jsonRecords(file)) {
      const place = { file: file.path, line };
      const row = rowOf(value);
      if (!row || typeof row.text !== "string") {
        const fault = value === undefined ? "This line is not valid JSON" : 'This record has no "text"';
        warnings.add("bad-line", `${fault}, and was skipped. Write each document as {"text": …, "spans": […]}.`, place);
        continue;
      }
      if (row.answer === "reject" || row.answer === "ignore") {
        warnings.add("rejected-record", `The record's answer is "${row.answer}", so it was skipped.`, place);
        continue;
      }
      const spans = (listOf(row) ?? []).flatMap((item) => {
        const read = spansOf(item, line);
        if (read.length > 0) return read;
        const message = `The entity ${quoted(JSON.stringify(item))} was skipped. Give it a whole-number start and end, and a label.`;
        warnings.add("bad-entity", message, place);
        return [];
      });
      rows.push(row);
      documents.push({
        ...detailsOf(row, file.path, line, warnings),
        text: row.text,
        spans,
        sentences: sentencesOf(row),
      });
    }
    const dialect = dialectOf(rows);
    return { dialect, unit: "code points", documents, unlabelled: dialect === "jsonl" && !rows.some(listOf) };
  },
};
