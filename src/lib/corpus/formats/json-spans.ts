import { groupBy } from "../../core/collections.ts";
import type { Place } from "../../core/errors.ts";
import { counted } from "../../core/wording.ts";
import type { Extent } from "../../text/spans.ts";
import { isLinkLine } from "../links.ts";
import { rebase } from "../offsets/rebase.ts";
import { recountDoccano } from "../offsets/word-edges.ts";
import { excerpt, type Warnings } from "../warnings.ts";
import type { Format, RawDocument } from "./format.ts";
import { isObject, type JsonObject } from "./json.ts";
import { dialectOfEntity, entityList, extentsIn, hasPosition, isEntity, readEntities } from "./json-entities.ts";
import { fold, ID_OR_TEXT, joinParts, PERHAPS_TEXT, SECTION, SPANS, TEXT } from "./names.ts";
import { parseCell } from "./python-literal.ts";
import { detailsOf, lookup, recordsOf } from "./records.ts";

export const DOCCANO = "doccano-jsonl";
const PRODIGY = "prodigy-jsonl";

interface Note {
  row: JsonObject;
  text: string;
  list?: unknown[];
  /** Set where the text's field has a name that could mean something else. */
  isVague?: true;
}

/** The note that a record holds. spaCy's training examples are pairs of a text and its annotations. */
function noteOf(value: unknown): Note | undefined {
  const isPair = Array.isArray(value) && typeof value[0] === "string" && isObject(value[1]);
  const given = isPair ? { ...value[1], text: value[0] } : value;
  if (!isObject(given)) return undefined;
  const row = withListsParsed(given);
  const get = lookup(row);
  const list = entityList(row, get);
  const named = get(TEXT);
  if (typeof named === "string") return { row, text: named, list };
  // Under a vaguer name, a string is a note only beside entities, or where it reads as one in a flat record.
  const sections = Object.entries(row).flatMap(
    ([name, each]) => (SECTION.includes(fold(name)) && proseOf(name, each)) || [],
  );
  // Offsets count in one field.
  const parts = list ? [proseOf("findings", get(["findings"])) ?? ""] : sections;
  const text = PERHAPS_TEXT.map((name) => proseOf(name, get([name]))).find(Boolean) ?? (joinParts(parts) || undefined);
  const isFlat = (): boolean => Object.values(row).every((each) => typeof each !== "object" || each === null);
  return text !== undefined && (list || (/\s/.test(text) && isFlat())) ? { row, text, list, isVague: true } : undefined;
}

function proseOf(name: string, value: unknown): string | undefined {
  return typeof value === "string" && (!ID_OR_TEXT.includes(name) || /\s/.test(value)) ? value : undefined;
}

/** Data sets that have been through a table hold their entities as a string. */
function withListsParsed(row: JsonObject): JsonObject {
  let parsed = row;
  for (const [name, value] of Object.entries(row)) {
    const list = typeof value === "string" && value.startsWith("[") && SPANS.includes(fold(name)) && parseCell(value);
    if (list) parsed = { ...parsed, [name]: list };
  }
  return parsed;
}

function givenSentences({ sentences }: JsonObject): Extent[][] | undefined {
  if (!Array.isArray(sentences)) return undefined;
  const read = sentences.map(extentsIn);
  return read.every((tokens) => tokens !== undefined) ? read : undefined;
}

function givenLinks({ brat }: JsonObject): string[] | undefined {
  return Array.isArray(brat) ? brat.filter((line) => typeof line === "string" && isLinkLine(line)) : undefined;
}

/** Whether a record is an entity itself, or has a structure that could be another tool's annotations. */
function hasOtherAnnotations({ row }: Note): boolean {
  if (isEntity(row)) return true;
  return Object.entries(row).some(([name, value]) => {
    if (["meta", "metadata", "sentences"].includes(name)) return false;
    if (typeof value === "string") return SPANS.includes(fold(name)) && /^\s*[[{]/.test(value);
    if (name === "tokens") return Array.isArray(value) && typeof value[0] === "string";
    if (isObject(value)) return Object.values(value).some((inner) => typeof inner === "object" && inner !== null);
    return Array.isArray(value) && value.some((item) => typeof item === "object");
  });
}

function warnOfOtherLists({ row, list }: Note, place: Place, warnings: Warnings): void {
  if (isObject(row.spans)) return;
  for (const [name, other] of Object.entries(row)) {
    if (other === list || !Array.isArray(other) || name === "predictions" || !SPANS.includes(fold(name))) continue;
    if (!other.some(isEntity) || JSON.stringify(other) === JSON.stringify(list)) continue;
    const message = `The entities under ${excerpt(name)} were passed over for another list, here first. Keep one list in each record.`;
    warnings.once("other-entities", message, place);
  }
}

function dialectOf({ row, list }: Note): string | undefined {
  if ("_input_hash" in row || "_task_hash" in row) return PRODIGY;
  const first = list?.[0];
  const isTriple = Array.isArray(first) && (list === row.label || list === row.labels);
  return isTriple || (isObject(first) && "start_offset" in first) ? DOCCANO : dialectOfEntity(first);
}

/** Prodigy names a record's annotator, and older doccano each entity's. */
function byAnnotator({ row, list = [] }: Note): Map<string | undefined, unknown[]> {
  const nameOf = (item: unknown): string | undefined =>
    (row._annotator_id ?? row._session_id ?? (isObject(item) ? item.user : undefined))?.toString();
  return list.length > 0 ? groupBy(list, nameOf) : new Map([[nameOf(undefined), list]]);
}

/** Prodigy asks about one text many times: for each candidate entity, or for each label. */
function joinAnswers(answers: readonly RawDocument[], file: string, warnings: Warnings): RawDocument[] {
  const groups = groupBy(answers, ({ annotator, id, text }) => JSON.stringify([annotator, id, text]));
  return Array.from(groups.values(), (same) => {
    if (same.length === 1) return same[0];
    const message = "Records with the same text were joined into one document with all their entities, here first.";
    warnings.once("repeated-text", message, { file, line: same[1].line });
    const all = same.flatMap(({ spans }) => spans);
    const spans = groupBy(all, ({ label, fragments }) => JSON.stringify([label, fragments]));
    const incomplete = same.find((each) => each.incomplete)?.incomplete;
    return { ...same[0], spans: Array.from(spans.values(), ([first]) => first), incomplete };
  });
}

function documentsOf(note: Note, place: Required<Place>, warnings: Warnings): RawDocument[] {
  const { row, text, list } = note;
  const details = detailsOf(row, place.file, place.line, warnings);
  // Prodigy leaves out an empty list.
  const unlabelled = list === undefined && row.answer !== "accept" && dialectOf(note) !== PRODIGY;
  return Array.from(byAnnotator(note), ([annotator, own]) =>
    warnings.tracking(() => {
      warnOfOtherLists(note, place, warnings);
      if (row._view_id === "ner") {
        const message =
          "Prodigy's yes-or-no answers confirm some entities, and a text may have others. Complete them with ner.silver-to-gold.";
        warnings.once("partial-annotations", message, place);
      }
      const spans = readEntities(own, place, warnings, row.tokens);
      return { ...details, text, spans, annotator, unlabelled, sentences: givenSentences(row), links: givenLinks(row) };
    }),
  );
}

/** Records of a text and its entities: our own JSON Lines, doccano, Prodigy, spaCy, Presidio and Hugging Face. */
export const jsonSpans: Format = {
  name: "jsonl",

  recognises(file, inputs) {
    const records = recordsOf(file, inputs);
    if (records.some(({ value }) => noteOf(value)?.list?.some(hasPosition))) return true;
    const notes = records.flatMap(({ value }) => noteOf(value) ?? []);
    return notes.length > 0 && !notes.some(hasOtherAnnotations);
  },

  read(file, warnings, inputs) {
    let documents: RawDocument[] = [];
    let dialect: string | undefined;
    const records = recordsOf(file, inputs);
    const hasNamedText = records.some(({ value }) => isObject(value) && typeof value.text === "string");
    for (const { value, line } of records) {
      const place = { file: file.path, line };
      const note = noteOf(value);
      if (!note || (note.isVague && hasNamedText)) {
        const fault = value === undefined ? "This line is not valid JSON" : 'This record has no "text"';
        warnings.skipRecord(`${fault}, and was skipped. Write each document as {"text": …, "spans": […]}.`, place);
        continue;
      }
      const { answer } = note.row;
      if (answer === "reject" || answer === "ignore") {
        warnings.add("rejected-record", `The record's answer is "${answer}", so it was skipped.`, place);
        continue;
      }
      dialect ??= dialectOf(note);
      documents.push(...documentsOf(note, place, warnings));
    }
    if (dialect === PRODIGY) documents = joinAnswers(documents, file.path, warnings);
    // A saved review leaves them out on purpose.
    const waiting = documents.filter(({ unlabelled, fields }) => unlabelled && fields?.reviewed !== "false");
    if (waiting.length > 0 && waiting.length < documents.length) {
      const message = `${counted(waiting.length, "record")} (here first) without "spans", loaded as unlabelled text and not scored. Write "spans": [] for a text that has no entities.`;
      warnings.add("missing-annotations", message, { file: file.path, line: waiting[0].line });
    }
    const recounted = dialect === DOCCANO ? recountDoccano(documents, file.path, warnings) : documents;
    return { dialect, unit: "code points", documents: rebase(recounted, file.path, warnings) };
  },
};
