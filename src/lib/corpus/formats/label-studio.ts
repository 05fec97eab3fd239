import { distinct } from "../../core/collections.ts";
import { InputError, type Place } from "../../core/errors.ts";
import { wordsFor } from "../../core/remedies.ts";
import { counted, quoted, someOf } from "../../core/wording.ts";
import { OTHER_ANNOTATOR, type Warnings } from "../warnings.ts";
import type { Format, RawDocument, RawSpan, Reading, ReadOptions } from "./format.ts";
import { type JsonObject, objectsIn } from "./json.ts";
import { readEntities } from "./json-entities.ts";
import { type LabelStudioTask, type Opinion, tasksOf } from "./label-studio-tasks.ts";
import { fold, PERHAPS_TEXT, TABLE_ID, TEXT } from "./names.ts";
import { detailsOf, lookup } from "./records.ts";

/** Chosen as the annotator, this reads a model's predictions. */
const PREDICTIONS = "predictions";

/** The project's template names the field that holds the text, and the export does not: the entities show it. */
function textField(data: JsonObject, spans: readonly RawSpan[], usual: string | undefined): string | undefined {
  const names = Object.keys(data).filter((name) => typeof data[name] === "string" && !TABLE_ID.includes(fold(name)));
  const get = lookup(Object.fromEntries(names.map((name) => [name, name])));
  const rank = (name: string): number[] => {
    const text = String(data[name]);
    const fitting = spans.filter(({ fragments: [{ start, end }], surface }) => text.slice(start, end) === surface);
    const holding = spans.slice(0, 5).filter(({ surface }) => surface && text.includes(surface));
    const isNamed = [usual, get(TEXT), get(PERHAPS_TEXT)].map((known) => Number(name === known));
    return [fitting.length, holding.length, ...isNamed, text.length];
  };
  const ranked = names.map((name) => ({ name, rank: rank(name) }));
  return ranked.sort((a, b) => b.rank.map((value, i) => value - a.rank[i]).find(Boolean) ?? 0)[0]?.name;
}

function isLink(text: string): boolean {
  return /^(?:\/data\/|\/storage-data\/|upload\/|(?:https?|s3|gs|azure-blob):\/\/)\S*$/.test(text);
}

function choose(opinions: readonly Opinion[], annotator: string | undefined): Opinion | undefined {
  if (annotator !== undefined) return opinions.find((opinion) => opinion.annotator === annotator);
  return opinions.find(({ isGroundTruth }) => isGroundTruth) ?? opinions[0];
}

function refuseUnplaced(opinion: Opinion | undefined, place: Place): void {
  const kind = objectsIn(opinion?.entities).find(({ unplaced }) => unplaced)?.unplaced;
  if (!kind) return;
  const fault = `Label Studio's ${kind} count their offsets within a page or a paragraph, and cannot be read.`;
  throw new InputError(fault, "Annotate plain text, with <Text> and <Labels> in the template.", place);
}

function readTasks(tasks: readonly LabelStudioTask[], file: string, warnings: Warnings, options: ReadOptions): Reading {
  const annotators = distinct(tasks.flatMap((task) => task.annotations.map(({ annotator }) => annotator)));
  const annotator = annotators.find((name) => name === options.annotator);
  if (annotators.length > 0 && ![annotator, undefined, PREDICTIONS].includes(options.annotator)) {
    const remedy = `Choose from ${someOf([...annotators, PREDICTIONS].map(quoted))}.`;
    throw new InputError(`There is no annotator ${quoted(options.annotator ?? "")}.`, remedy, { file });
  }
  const wantsPredictions = options.annotator === PREDICTIONS || (options.predictions && annotator === undefined);
  const predicted = (wantsPredictions || annotators.length === 0) && tasks.some((task) => task.predictions.length > 0);
  if (predicted && options.annotator !== PREDICTIONS && (annotators.length > 0 || !options.predictions)) {
    warnings.add("predictions-read", "The tasks' predictions were read, not annotations made by people.", { file });
  }
  const reading = { unit: "code points" as const, documents: [] as RawDocument[], detached: [] as RawDocument[] };
  const [several, waiting]: number[][] = [[], []];
  let usual: string | undefined;
  for (const { id, data, annotations, predictions, line } of tasks) {
    const place = { file, line };
    const opinions = predicted ? predictions : annotations;
    const opinion = choose(opinions, annotator);
    refuseUnplaced(opinion, place);
    const isOneOfSeveral = opinions.length > 1 && annotator === undefined;
    const { spans, incomplete = isOneOfSeveral ? OTHER_ANNOTATOR : undefined } = warnings.tracking(() => ({
      spans: readEntities(opinion?.entities ?? [], place, warnings),
    }));
    const name = textField(data, spans, usual);
    if (name === undefined) {
      warnings.skipRecord('This task has no text under "data", and was skipped.', place);
      continue;
    }
    if (spans.length > 0) usual = name;
    const { [name]: value, ...rest } = data;
    const text = String(value);
    const details = detailsOf(rest, file, line, warnings);
    const own = detailsOf({ ...rest, id: undefined }, file, line, warnings).id;
    const document = { ...details, id: own ?? details.id ?? id, text, spans, incomplete, unlabelled: !opinion };
    if (!opinion) waiting.push(line);
    else if (isOneOfSeveral) several.push(line);
    if (!isLink(text)) reading.documents.push(document);
    // The export only links to the text, and an uploaded file's name gains a prefix.
    else if (opinion) reading.detached.push({ ...document, id: text.replace(/^.*[/=](?:[\da-f]{8}-)?/, "") });
  }
  if (several.length > 0) {
    const remedy = predicted ? "" : ` Choose one of ${someOf(annotators.map(quoted))} with ${wordsFor("annotator")}.`;
    const message = `${counted(several.length, "task")} (here first) with several annotations. The ground truth was read, or else the first.${remedy}`;
    warnings.add("several-annotators", message, { file, line: several[0] });
  }
  if (waiting.length > 0 && waiting.length < tasks.length) {
    const message = `${counted(waiting.length, "task")} (here first) with no annotation or only cancelled ones, loaded as unlabelled text and not scored.`;
    warnings.add("missing-annotations", message, { file, line: waiting[0] });
  }
  return reading;
}

/** Label Studio's JSON, JSON-MIN, CSV and TSV exports. */
export const labelStudio: Format = {
  name: "label-studio-json",

  recognises: (file, options) => tasksOf(file, options) !== undefined,

  read(file, warnings, options) {
    const { dialect, read } = tasksOf(file, options) ?? {};
    return { dialect, ...readTasks(read?.(warnings) ?? [], file.path, warnings, options) };
  },
};
