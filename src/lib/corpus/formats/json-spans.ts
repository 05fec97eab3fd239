import type { Place } from "../../core/errors.ts";
import { counted } from "../../core/wording.ts";
import type { Extent } from "../../text/spans.ts";
import { isLinkLine } from "../links.ts";
import { rebase } from "../offsets/rebase.ts";
import { recountDoccano } from "../offsets/word-edges.ts";
import { excerpt, OTHER_ANNOTATOR, type Warnings } from "../warnings.ts";
import type { Format, RawDocument } from "./format.ts";
import { isObject, type JsonObject } from "./json.ts";
import { dialectOfEntity, entityList, extentsIn, hasPosition, isEntity, readEntities } from "./json-entities.ts";
import { fold, ID_OR_TEXT, PERHAPS_TEXT, SPANS, TEXT } from "./names.ts";
import { parseCell } from "./python-literal.ts";
import { detailsOf, lookup, recordsOf } from "./records.ts";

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
  const text = PERHAPS_TEXT.map((name) => proseOf(name, get([name]))).find(Boolean);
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

function warnOfOtherLists(row: JsonObject, list: unknown, place: Place, warnings: Warnings): void {
  for (const [name, other] of Object.entries(row)) {
    if (other === list || !Array.isArray(other) || name === "predictions" || !SPANS.includes(fold(name))) continue;
    if (!other.some(isEntity) || JSON.stringify(other) === JSON.stringify(list)) continue;
    const message = `The entities under ${excerpt(name)} were passed over for another list, here first. Keep one list in each record.`;
    warnings.once("other-entities", message, place);
  }
}

function dialectOf({ row, list }: Note): string | undefined {
  if ("_input_hash" in row || "_task_hash" in row) return "prodigy-jsonl";
  const first = list?.[0];
  const isTriple = Array.isArray(first) && (list === row.label || list === row.labels);
  return isTriple || (isObject(first) && "start_offset" in first) ? "doccano-jsonl" : dialectOfEntity(first);
}

/** Prodigy writes a record for each annotator of a text, and older doccano puts all their entities in one. */
function annotatorCheck(): (note: Note) => boolean {
  const firsts = new Map<unknown, unknown>();
  return ({ row, list = [] }) => {
    const annotator = row._annotator_id ?? row._session_id;
    if (annotator === undefined) return new Set(list.flatMap((item) => (isObject(item) && item.user) || [])).size > 1;
    const key = row._input_hash ?? row.text;
    if (!firsts.has(key)) firsts.set(key, annotator);
    return firsts.get(key) !== annotator;
  };
}

function warnOfAnnotators(lines: readonly number[], file: string, warnings: Warnings): void {
  if (lines.length === 0) return;
  const message = `${counted(lines.length, "record")} (here first) with a second annotator's work on the same text. All of it was kept; export one annotator's, or the reviewed set, to count each text once.`;
  warnings.lose(OTHER_ANNOTATOR);
  warnings.add("several-annotators", message, { file, line: lines[0] });
}

/** Records of a text and its entities: our own JSON Lines, doccano, Prodigy, spaCy, Presidio and Hugging Face. */
export const jsonSpans: Format = {
  name: "jsonl",

  recognises(file) {
    const records = recordsOf(file);
    if (records.some(({ value }) => noteOf(value)?.list?.some(hasPosition))) return true;
    const notes = records.flatMap(({ value }) => noteOf(value) ?? []);
    return notes.length > 0 && !notes.some(hasOtherAnnotations);
  },

  read(file, warnings) {
    const documents: RawDocument[] = [];
    const isSecondOpinion = annotatorCheck();
    const secondOpinions: number[] = [];
    let dialect: string | undefined;
    const records = recordsOf(file);
    const hasNamedText = records.some(({ value }) => isObject(value) && typeof value.text === "string");
    for (const { value, line } of records) {
      const place = { file: file.path, line };
      const note = noteOf(value);
      if (!note || (note.isVague && hasNamedText)) {
        const fault = value === undefined ? "This line is not valid JSON" : 'This record has no "text"';
        warnings.skipRecord(`${fault}, and was skipped. Write each document as {"text": …, "spans": […]}.`, place);
        continue;
      }
      const { row, text, list } = note;
      if (row.answer === "reject" || row.answer === "ignore") {
        warnings.add("rejected-record", `The record's answer is "${row.answer}", so it was skipped.`, place);
        continue;
      }
      if (isSecondOpinion(note)) secondOpinions.push(line);
      dialect ??= dialectOf(note);
      const entities = warnings.tracking(() => {
        warnOfOtherLists(row, list, place, warnings);
        return { spans: readEntities(list ?? [], place, warnings, row.tokens) };
      });
      documents.push({
        ...detailsOf(row, file.path, line, warnings),
        text,
        ...entities,
        sentences: givenSentences(row),
        links: givenLinks(row),
        // Prodigy leaves out an empty list.
        unlabelled: list === undefined && row.answer !== "accept",
      });
    }
    warnOfAnnotators(secondOpinions, file.path, warnings);
    const waiting = documents.filter(({ unlabelled }) => unlabelled);
    if (waiting.length > 0 && waiting.length < documents.length) {
      const message = `${counted(waiting.length, "record")} (here first) without "spans", loaded as unlabelled text and not scored. Write "spans": [] for a text that has no entities.`;
      warnings.add("missing-annotations", message, { file: file.path, line: waiting[0].line });
    }
    const recounted = dialect === "doccano-jsonl" ? recountDoccano(documents, file.path, warnings) : documents;
    return {
      dialect,
      unit: "code points",
      documents: rebase(recounted, file.path, warnings),
    };
  },
};
