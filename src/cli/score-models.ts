import { readdir } from "node:fs/promises";
import { join } from "node:path";
import { listed } from "../lib/core/wording.ts";
import { type Document, labelsOf } from "../lib/corpus/corpus.ts";
import { BLANK_CARD } from "../lib/pipeline/card.ts";
import { unseenBy } from "../lib/pipeline/holdout.ts";
import { openModel } from "../lib/pipeline/model.ts";
import {
  countAtSite,
  describeCounts,
  fingerprintOf,
  siteCountsJson,
  type TestedModel,
} from "../lib/pipeline/site-counts.ts";
import { labelsFound, tag } from "../lib/pipeline/tag.ts";
import { statIfThere } from "../platform/node/files.ts";
import { note, report } from "../platform/node/log.ts";
import { modelAt } from "../platform/node/models.ts";
import { save } from "../platform/node/output.ts";
import { nodeResources } from "../platform/node/resources.ts";

export interface Tagged {
  /** The documents that no model has seen. */
  gold: Document[];
  outputs: { name: string; documents: Document[] }[];
}

/** A folder of `.model` files stands for them all. Any other is itself a model. */
async function modelsIn(path: string): Promise<string[]> {
  const names = (await statIfThere(path))?.isDirectory() ? await readdir(path) : [];
  const isEncoder = names.includes("config.json");
  const files = names.filter((name) => /^[^.].*\.model$/.test(name)).sort();
  return files.length && !isEncoder ? files.map((name) => join(path, name)) : [path];
}

/** Tags the gold documents with each model. `counts` is a file for the site to return in place of them. */
export async function tagWithModels(
  given: string[],
  documents: Document[],
  { workers, counts }: { workers: number; counts?: string },
): Promise<Tagged> {
  const paths = (await Promise.all(given.map(modelsIn))).flat();
  const models = await Promise.all(paths.map((path) => modelAt(path)));
  const trainedOn = models.flatMap(({ card }) => [...card.trainedOn, ...card.tunedOn]);
  const listsAllTexts = models.every(({ card }) => card.listsAllTexts);
  const gold = unseenBy({ ...BLANK_CARD, trainedOn, listsAllTexts }, documents, report);
  const tested: TestedModel[] = [];
  for (const model of models) {
    const opened = await openModel(model, nodeResources(workers), { onProgress: report });
    const predicted = await tag(opened, gold, { onProgress: report }).finally(() => opened.tagger.close());
    tested.push({ fingerprint: await fingerprintOf(model), labels: labelsFound(opened), predicted });
  }
  if (counts !== undefined) await saveCounts(gold, tested, counts);
  const outputs = tested.map(({ predicted }, model) => ({
    name: paths[model],
    documents: gold.map((document, i) => ({ ...document, spans: predicted[i] })),
  }));
  return { gold, outputs };
}

async function saveCounts(gold: Document[], models: TestedModel[], path: string): Promise<void> {
  const counts = countAtSite(gold, models);
  await save(path, siteCountsJson(counts));
  const others = labelsOf(gold).filter((label) => !counts.labels.includes(label));
  if (others.length) note(`warning: The counts leave out labels that no model has: ${listed(others)}.`);
  note(`Saved ${path}. ${describeCounts(counts)}: a line for each patient or document, with no text and no id.`);
}
