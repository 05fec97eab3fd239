import { InputError } from "../lib/core/errors.ts";
import type { ModelResources } from "../lib/models/kind.ts";
import { type OpenModel, openModel, type StoredModel } from "../lib/pipeline/model.ts";
import { report } from "../platform/node/log.ts";
import type { Model } from "./types.ts";

interface Held {
  stored: StoredModel;
  /** What its spans are credited to in a union. */
  name: string;
  /** Makes the tagger on first use. */
  open(): Promise<OpenModel>;
}

/** A model is a handle, so that how it is held in memory can change. */
const models = new WeakMap<object, Held>();

export function handleOf<T extends object>(
  fields: T,
  stored: StoredModel,
  resources: ModelResources,
  quantize?: boolean,
): T & Model {
  let opened: Promise<OpenModel> | undefined;
  const open = (): Promise<OpenModel> => (opened ??= openModel(stored, resources, { onProgress: report, quantize }));
  models.set(fields, { stored, name: stored.kind.id, open });
  return fields as T & Model;
}

/** `name` is the argument's, for errors. */
export function held(model: unknown, name: string): Held {
  const found = models.get(model as object);
  if (found) return found;
  throw new InputError(`${name}: This is not a model.`, "Give what train() or openModel() resolves to.");
}
