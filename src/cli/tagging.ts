import { stat } from "node:fs/promises";
import { taggerOf } from "../lib/models/store.ts";
import type { Segmentable } from "../lib/text/sentences.ts";
import type { Span } from "../lib/text/spans.ts";
import { isHubModel } from "../platform/node/hub.ts";
import { readModel } from "./reading.ts";

export type Tag = (documents: readonly Segmentable[]) => Promise<Span[][]>;

export async function isFolder(path: string): Promise<boolean> {
  return (await stat(path).catch(() => undefined))?.isDirectory() ?? false;
}

/** Tags with a model file, a model folder or a hub model. */
export async function openTagger(model: string, threads: number): Promise<Tag> {
  if (isHubModel(model) || (await isFolder(model))) {
    return (await import("./transformer.ts")).folderTagger(model, threads);
  }
  const tagger = taggerOf(await readModel(model));
  return async (documents) => tagger.tag(documents);
}
