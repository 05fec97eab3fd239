// A caller in plain JavaScript has no type checker, and a span outside its text would be scored without a word.

import { z } from "zod";
import { InputError } from "../lib/core/errors.ts";
import { LIMITS } from "../lib/core/limits.ts";
import { type Parameter, SEED } from "../lib/core/parameters.ts";
import { type Corpus, type Document, labelsOf } from "../lib/corpus/corpus.ts";
import { trainingParameters } from "../lib/models/registry.ts";
import { DEVICES } from "../lib/models/transformer/training/device.ts";
import { LEVELS } from "../lib/pipeline/levels.ts";
import { DATE_ORDERS, STYLES } from "../lib/redaction/options.ts";
import { LENIENT_RULES } from "../lib/scoring/matching.ts";
import { inTextOrder } from "../lib/text/entities.ts";

/** `name` is the argument's, for errors. */
export function checked<T>(schema: z.ZodType<T>, value: unknown, name: string): T {
  const { data, error } = schema.safeParse(value);
  if (!error) return data;
  const [{ path, message }] = error.issues;
  const place = name + path.map((key) => (typeof key === "number" ? `[${key}]` : `.${String(key)}`)).join("");
  throw new InputError(`${place}: ${message}.`, "Correct this argument.");
}

function within({ bounds }: Pick<Parameter, "bounds">): z.ZodNumber {
  return (bounds?.integer ? z.int() : z.number()).min(bounds?.min ?? -Infinity).max(bounds?.max ?? Infinity);
}

const log = z.custom<(message: string) => void>((value) => typeof value === "function", "Expected a function");
const seed = within(SEED);

const signal = z.instanceof(AbortSignal);
const workers = z.int().min(1).max(256);
const [text, list, flag, share] = [z.string(), z.array(z.string()), z.boolean(), z.number().positive().max(1)];
/** Documents and models are checked where they are used. */
const later = z.unknown();

export const Path = z.string().min(1);
export const LoadOptions = z
  .strictObject({
    ...{ map: list, layer: text, annotator: text, tagNames: list, tagColumn: text },
    ...{ textColumn: list, idColumn: text, patientColumn: text, patientFrom: text, typeFrom: text, splitFrom: text },
  })
  .partial();
export const OpenOptions = z.strictObject({ tagNames: list, quantize: flag, workers, log }).partial();
const finding = { level: z.enum(LEVELS), allow: list, deny: list, workers };
export const TagOptions = z.strictObject({ ...finding, map: list, scores: flag, signal, log }).partial();
export const PhenotypeOptions = z.strictObject({ model: later, map: list, signal, log }).partial();
export const ScoreOptions = z.strictObject({ lenient: z.enum(LENIENT_RULES), fragments: flag, seed, log }).partial();
export const RedactOptions = z
  .strictObject({
    ...finding,
    ...{ model: later, gold: flag, map: list, threshold: share, recall: share, dev: later, test: later },
    ...{ style: z.enum(STYLES), key: Path, kind: list, dateOrder: z.enum(DATE_ORDERS), otherMentions: flag },
    ...{ keepIds: flag, safeHarbor: flag, report: flag, signal, log },
  })
  .partial();
export const TableOptions = RedactOptions.omit({ gold: true })
  .extend({ textColumn: list, idColumn: text, patientColumn: text, keepColumn: list, idTable: Path })
  .partial();

const TrainOptions = z
  .strictObject({
    ...{ model: text, from: later, dev: later, encoder: Path, vectors: Path, terms: Path },
    ...{ allSplits: flag, recall: share, device: z.enum(DEVICES), checkpoint: Path, seed, workers, signal, log },
  })
  .partial();

/** With an option for each parameter of each kind of model that is registered. */
export function trainOptions(): z.ZodType<z.infer<typeof TrainOptions>> {
  const schemaOf = (parameter: Parameter): z.ZodType =>
    parameter.bounds ? within(parameter) : typeof parameter.default === "boolean" ? flag : text;
  const settings = Object.entries(trainingParameters()).map(([name, each]) => [name, schemaOf(each).optional()]);
  return TrainOptions.extend(Object.fromEntries(settings) as Record<never, never>);
}

const Extent = z.object({ start: z.int().min(0), end: z.int() });
const Span = Extent.extend({ label: z.string().min(1), fragments: z.array(Extent).min(1).optional() });
/** Other fields pass through, among them the tokens that `load` found in a file. */
const Text = z.looseObject({ text: z.string().max(LIMITS.documentBytes) });
export const Texts = z.array(z.preprocess((each) => (typeof each === "string" ? { text: each } : each), Text));
const Annotated = Text.extend({
  id: z.string().optional(),
  spans: z.array(Span),
  patient: z.string().optional(),
  incomplete: z.string().optional(),
  split: z.enum(["train", "dev", "test"]).optional(),
}).superRefine(({ text, spans }, context) => {
  const isOutside = ({ start, end }: z.infer<typeof Extent>): boolean => start >= end || end > text.length;
  const at = spans.findIndex((span) => [span, ...(span.fragments ?? [])].some(isOutside));
  const message = `Expected 0 <= start < end <= ${text.length}, the length of the text`;
  if (at >= 0) context.addIssue({ code: "custom", path: ["spans", at], message });
});

export function documentsIn(value: unknown, name: string): (Document & { incomplete?: string })[] {
  const given = checked(z.array(Annotated).max(LIMITS.documents), value, name);
  const documents = given.map(
    ({ id, spans, ...rest }, i): Document => ({
      ...rest,
      ...(id === undefined ? { id: String(i + 1), anonymous: true } : { id }),
      spans: spans.sort(inTextOrder),
    }),
  );
  const { length } = labelsOf(documents);
  if (length <= LIMITS.labels) return documents;
  throw new InputError(
    `${name}: There are ${length} labels, and the limit is ${LIMITS.labels}.`,
    "Merge or drop some.",
  );
}

export function corpusIn(data: unknown): Pick<Corpus, "documents" | "unlabelled"> {
  const { documents = data, unlabelled = [] } = (data ?? {}) as Partial<Corpus>;
  return { documents: documentsIn(documents, "documents"), unlabelled: documentsIn(unlabelled, "unlabelled") };
}

/** Documents that pair by id must each have their own. */
export function checkIds(documents: readonly Document[], name: string): void {
  if (documents.some(({ anonymous }) => anonymous)) return;
  const seen = new Set<string>();
  const twice = documents.find(({ id }) => seen.size === seen.add(id).size);
  if (twice) throw new InputError(`${name}: Two documents have the id "${twice.id}".`, "Give each its own, or none.");
}
