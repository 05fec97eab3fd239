// A caller in plain JavaScript has no type checker, and a span outside its text would be scored without a word.
import { z } from "zod";
import { NEURAL_PARAMETERS } from "../cli/training.ts";
import { InputError } from "../lib/core/errors.ts";
import { LIMITS } from "../lib/core/limits.ts";
import type { Parameter } from "../lib/core/parameters.ts";
import { SEED } from "../lib/core/parameters.ts";
import { type Document, labelsOf } from "../lib/corpus/corpus.ts";
import { PENALTY_PARAMETERS } from "../lib/models/crf/options.ts";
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

export const Path = z.string().min(1);
export const Logging = z.strictObject({ log }).partial();
export const LoadOptions = z
  .strictObject({ map: z.array(z.string()), layer: z.string(), annotator: z.string() })
  .partial();
export const ScoreOptions = z
  .strictObject({ lenient: z.enum(LENIENT_RULES), fragments: z.boolean(), seed, log })
  .partial();
export const TrainOptions = z
  .strictObject({
    model: z.enum(["crf", "bilstm", "transformer"]),
    features: z.string(),
    c1: within(PENALTY_PARAMETERS.c1),
    c2: within(PENALTY_PARAMETERS.c2),
    epochs: within(NEURAL_PARAMETERS.epochs),
    encoder: Path,
    dev: z.unknown(),
    allSplits: z.boolean(),
    seed,
    log,
  })
  .partial();

const Extent = z.object({ start: z.int().min(0), end: z.int() });
const Span = Extent.extend({ label: z.string().min(1), fragments: z.array(Extent).min(1).optional() });
/** Other fields pass through, among them the tokens that `load` found in a file. */
export const Text = z.looseObject({ text: z.string().max(LIMITS.documentBytes) });
const Annotated = Text.extend({
  id: z.string().optional(),
  spans: z.array(Span),
  patient: z.string().optional(),
  split: z.enum(["train", "dev", "test"]).optional(),
}).superRefine(({ text, spans }, context) => {
  const isOutside = ({ start, end }: z.infer<typeof Extent>): boolean => start >= end || end > text.length;
  const at = spans.findIndex((span) => [span, ...(span.fragments ?? [])].some(isOutside));
  const message = `Expected 0 <= start < end <= ${text.length}, the length of the text`;
  if (at >= 0) context.addIssue({ code: "custom", path: ["spans", at], message });
});

export function documentsIn(value: unknown, name: string): Document[] {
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

/** Documents that pair by id must each have their own. */
export function checkIds(documents: readonly Document[], name: string): void {
  if (documents.some(({ anonymous }) => anonymous)) return;
  const seen = new Set<string>();
  const twice = documents.find(({ id }) => seen.size === seen.add(id).size);
  if (twice) throw new InputError(`${name}: Two documents have the id "${twice.id}".`, "Give each its own, or none.");
}
