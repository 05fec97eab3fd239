import { z } from "zod";
import { FAMILIES, FAMILY_CODES, FEATURES_VERSION } from "../../features/families.ts";
import { TOKENISER_VERSION } from "../../text/tokens.ts";
import { damagedModel, type ModelFile, newerModel } from "../file.ts";
import type { CrfModel } from "./model.ts";

/** Version 2 adds word types. A model without them is still written as version 1, which older releases open. */
const VERSION = 2;

const words = z.array(z.string());
const integers = z.instanceof(Int32Array);
const floats = z.instanceof(Float32Array);
const count = z.int().nonnegative();

const Weights = z
  .object({
    labels: words,
    tags: z.array(count).min(1),
    starts: integers,
    states: integers,
    values: floats,
    transitions: floats,
  })
  .refine(
    ({ labels, tags, starts, states, values, transitions }) =>
      tags.every((tag) => tag <= 2 * labels.length) &&
      transitions.length === tags.length ** 2 &&
      starts.every((start, i) => start >= (starts[i - 1] ?? 0)) &&
      starts.at(-1) === states.length &&
      states.length === values.length &&
      states.every((state) => state >= 0 && state < tags.length) &&
      values.every(Number.isFinite),
  );

const Model = z
  .object({
    features: z.object({
      families: z.array(z.enum(FAMILY_CODES)),
      options: z.object({ stem: z.boolean(), shapeWithWord: z.boolean(), equalWindows: z.boolean() }),
    }),
    lexicons: z.object({
      brown: z.object({ words, clusters: integers, paths: words }).optional(),
      neighbours: z.object({ words, ranks: count, nearest: integers }).optional(),
      vectors: z.object({ words, dimensions: count, values: floats }).optional(),
      clusters: z.object({ words, clusters: integers }).optional(),
      signs: z.object({ words, dimensions: count, signs: integers }).optional(),
      types: z.object({ words: z.string(), classes: integers, keywords: words, groups: words }).optional(),
    }),
    attributes: words,
    weights: Weights,
  })
  .refine(
    ({ features, lexicons, attributes, weights }) =>
      weights.starts.length === attributes.length + 1 &&
      features.families.flatMap((code) => FAMILIES[code].lexicon ?? []).every((kind) => lexicons[kind]),
  );

const Versions = z.object({ tokeniser: count, featuresVersion: count });

/** In `model.json` each typed array is replaced by `{ "array": NAME }`, where NAME is its path in the model. */
export function crfToFile({ kind, ...model }: CrfModel): ModelFile {
  const arrays: ModelFile["arrays"] = {};
  const detach = (value: unknown, path: string): unknown => {
    if (!(value instanceof Int32Array || value instanceof Float32Array)) return mapFields(value, path, detach);
    arrays[path] = value;
    return { array: path };
  };
  const content = detach({ tokeniser: TOKENISER_VERSION, featuresVersion: FEATURES_VERSION, ...model }, "");
  return { kind, version: model.lexicons.types ? VERSION : 1, content, arrays };
}

export function crfFromFile({ version, content, arrays }: ModelFile, name: string): CrfModel {
  if (version > VERSION) throw newerModel(name);
  const versions = Versions.safeParse(content).data;
  if (!versions) throw damagedModel(name);
  if (versions.tokeniser > TOKENISER_VERSION || versions.featuresVersion > FEATURES_VERSION) throw newerModel(name);
  const attach = (value: unknown, path: string): unknown =>
    Object.hasOwn(arrays, path) ? arrays[path] : path.split(".").length > 3 ? value : mapFields(value, path, attach);
  const model = Model.safeParse(attach(content, "")).data;
  if (!model) throw damagedModel(name);
  return { kind: "crf", ...model };
}

function mapFields(value: unknown, path: string, map: (field: unknown, path: string) => unknown): unknown {
  if (value === null || typeof value !== "object" || Array.isArray(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, field]) => [key, map(field, path ? `${path}.${key}` : key)]),
  );
}
