// From the `model` and `level` that a caller gives to the one model that runs.
import { InputError } from "../lib/core/errors.ts";
import type { WordKnowledge } from "../lib/models/tagger.ts";
import { NAME_TAGGER } from "../lib/models/transformer/catalogue.ts";
import { unionOf, withTransformer } from "../lib/pipeline/default.ts";
import { DEFAULT_MODEL, type Level } from "../lib/pipeline/levels.ts";
import { type OpenModel, openModel } from "../lib/pipeline/model.ts";
import { report } from "../platform/node/log.ts";
import { modelAt } from "../platform/node/models.ts";
import { nodeResources } from "../platform/node/resources.ts";
import { held } from "./handles.ts";

const opened = new Map<string, OpenModel>();

/** Ours are opened once for the process. */
export async function builtIn(name: string, workers?: number): Promise<OpenModel> {
  const model =
    opened.get(name) ?? (await openModel(await modelAt(name), nodeResources(workers), { onProgress: report }));
  opened.set(name, model);
  return model;
}

interface Choice {
  model?: unknown;
  level?: Level;
  workers?: number;
}

/** `name` is the argument's, for errors. With `thresholdOf`, each of several models keeps a threshold of its own. */
export async function chosenModel(
  { model, level, workers }: Choice,
  name: string,
  thresholdOf?: (member: OpenModel) => number,
): Promise<OpenModel> {
  const base = model === undefined ? await builtIn(DEFAULT_MODEL) : await given([model].flat(), name, thresholdOf);
  if (level !== "thorough") return base;
  const words = base.tagger.words ?? (await builtIn(DEFAULT_MODEL)).tagger.words;
  return withTransformer(base, await builtIn(NAME_TAGGER.id, workers), words as WordKnowledge);
}

async function given(models: unknown[], name: string, thresholdOf?: (member: OpenModel) => number): Promise<OpenModel> {
  const all = models.map((model) => held(model, name));
  if (!all.length) throw new InputError(`${name}: This list has no model.`, "Give one or more.");
  if (all.length === 1) return all[0].open();
  const members = [];
  for (const [i, own] of all.entries()) {
    const model = await own.open();
    const isShared = all.some((other) => other !== own && other.name === own.name);
    members.push({ name: isShared ? `${own.name} ${i + 1}` : own.name, model, threshold: thresholdOf?.(model) });
  }
  return unionOf(members);
}
