import { groupBy } from "../../core/collections.ts";
import type { Warnings } from "../warnings.ts";
import type { ReadOptions, TextFile } from "./format.ts";
import { isObject, type JsonObject, type JsonRecord, objectsIn } from "./json.ts";
import { fold } from "./names.ts";
import { recordsOf } from "./records.ts";
import { recordsOfTable, tableOf } from "./tables/table.ts";

/** One annotator's or model's work on a task. */
export interface Opinion {
  annotator: string;
  isGroundTruth: boolean;
  entities: unknown[];
}

export interface LabelStudioTask {
  id?: string;
  data: JsonObject;
  /** Without those that were cancelled. */
  annotations: Opinion[];
  predictions: Opinion[];
  line: number;
}

const BOOKKEEPING = ["id", "annotator", "annotationid", "createdat", "updatedat", "leadtime", "agreement"];

function nameOf(value: unknown): string | undefined {
  const name = isObject(value) ? (value.email ?? value.id) : value;
  return typeof name === "number" || (typeof name === "string" && name !== "") ? String(name) : undefined;
}

/** Choices, relations and comments lie among the entities, and those made on an entity repeat its offsets. */
function entitiesIn(values: readonly unknown[]): unknown[] {
  return values.filter(isObject).flatMap((value) => {
    const { start, end, text, labels, hypertextlabels, taxonomy } = value;
    if ("startOffset" in value) return { unplaced: value.paragraphlabels ? "paragraphlabels" : "hypertextlabels" };
    const leaves = Array.isArray(taxonomy) ? taxonomy.map((path) => [path].flat().at(-1)) : undefined;
    const given = labels ?? hypertextlabels;
    const isLabelled = (): boolean => values.some((v) => isObject(v) && v.labels && v.start === start && v.end === end);
    if (start === undefined || !(given ?? (leaves && !isLabelled()))) return [];
    // Label Studio writes a line break in an entity's text as a backslash and an n.
    const surface = typeof text === "string" ? text.replaceAll("\\n", "\n") : null;
    return { start, end, labels: given ?? leaves, text: surface };
  });
}

function opinionsIn(list: unknown): Opinion[] {
  return objectsIn(list)
    .filter((each) => !each.was_cancelled && !each.skipped)
    .map((each) => ({
      annotator: nameOf(each.completed_by ?? each.created_username ?? each.model_version) ?? "",
      isGroundTruth: each.ground_truth === true,
      entities: entitiesIn(objectsIn(each.result).map(({ value }) => value)),
    }));
}

function fullTask({ value, line }: JsonRecord): LabelStudioTask | undefined {
  if (!isObject(value)) return undefined;
  // Cloud storage holds a file for each annotation, with its task inside.
  const task = isObject(value.task) && "result" in value ? { ...value.task, annotations: [value] } : value;
  const { id, data, meta, annotations, completions, predictions }: JsonObject = task;
  if (!isObject(data)) return undefined;
  return {
    id: nameOf(id),
    data: { meta, ...data },
    annotations: opinionsIn(annotations ?? completions),
    predictions: opinionsIn(predictions),
    line,
  };
}

function isFull(record: JsonRecord): boolean {
  const { value } = record;
  if (!isObject(value) || !(isObject(value.data) || isObject(value.task)) || !fullTask(record)) return false;
  const isBare = Object.keys(value).every((name) => ["id", "data", "meta"].includes(name));
  return isBare || [value.annotations, value.completions, value.predictions, value.result].some(Array.isArray);
}

function isFlat(names: readonly string[]): boolean {
  const folded = names.map(fold);
  return folded.includes("annotationid") && folded.includes("annotator") && !folded.includes("start");
}

/** JSON-MIN and CSV have a row for each annotation. */
function flatTasks(records: readonly JsonRecord[]): LabelStudioTask[] {
  const rows = records.flatMap(({ value, line }) => {
    if (!isObject(value)) return [];
    const entries = Object.entries(value);
    const named = (name: string): string | undefined => nameOf(entries.find(([key]) => fold(key) === name)?.[1]);
    const entities = entitiesIn(entries.flatMap(([, each]) => objectsIn(each)));
    const isDone = entities.length > 0 || (named("annotationid") ?? named("annotator")) !== undefined;
    const annotations = isDone ? [{ annotator: named("annotator") ?? "", isGroundTruth: false, entities }] : [];
    const data = Object.fromEntries(entries.filter(([name]) => !BOOKKEEPING.includes(fold(name))));
    return { id: named("id"), data, annotations, predictions: [], line };
  });
  return [...groupBy(rows, (row) => row.id ?? row).values()].map((same) => ({
    ...same[0],
    annotations: same.flatMap(({ annotations }) => annotations),
  }));
}

/** Which of Label Studio's exports a file is, and a way to read it. */
export function tasksOf(
  file: TextFile,
  options: ReadOptions,
): { dialect: string; read(warnings: Warnings): LabelStudioTask[] } | undefined {
  const records = recordsOf(file, options);
  const sound = (warnings: Warnings, isSound: (record: JsonRecord) => unknown): JsonRecord[] =>
    records.filter((record) => {
      if (isSound(record)) return true;
      const place = { file: file.path, line: record.line };
      warnings.skipRecord("This is not a Label Studio task, and was skipped. Export it again.", place);
      return false;
    });
  if (records.some(isFull)) {
    return { dialect: "label-studio-json", read: (w) => sound(w, fullTask).flatMap((each) => fullTask(each) ?? []) };
  }
  if (records.some(({ value }) => isObject(value) && "annotation_id" in value && isFlat(Object.keys(value)))) {
    return { dialect: "label-studio-json-min", read: (w) => flatTasks(sound(w, ({ value }) => isObject(value))) };
  }
  const table = tableOf(file, options);
  if (!table || table.kind === "spans" || !isFlat(table.names)) return undefined;
  return {
    dialect: "label-studio-csv",
    read: (w) => flatTasks(recordsOfTable(table, table.rows(w), file.path, w, options)),
  };
}
