import type { Choices } from "../../../lib/cells/corpus-store.ts";
import { InputError } from "../../../lib/core/errors.ts";
import { archivePath, isPublic } from "../../../lib/datasets/dataset.ts";
import { findDataset } from "../../../lib/datasets/registry.ts";
import type { PickedCorpus } from "../../connection.ts";
import { href } from "../../site.ts";

const REMEDY = "Check that you are online. If you run this site, start it again where GitHub can be reached.";

/** Whether these are the reader's own files, which they would miss. */
export function isPrivate({ madeUp, dataset }: Choices): boolean {
  return !madeUp && !dataset;
}

/** What a worker's `CorpusStore` takes to load a data set: a public one's zip, and no file for one that it generates. */
export async function fetchDataset(name: string, signal?: AbortSignal): Promise<PickedCorpus> {
  const dataset = findDataset(name);
  if (!isPublic(dataset)) return { files: [], choices: { dataset: name, madeUp: dataset.title } };
  const path = archivePath(dataset);
  const file = await fetch(href(path), { signal })
    .then((response) => (response.ok ? response.blob() : undefined))
    .catch(() => signal?.throwIfAborted());
  if (file) return { files: [{ path, file }], choices: { dataset: name } };
  const origin = `github.com/${dataset.sources[0].from.at(-1)?.repository}`;
  throw new InputError(`This site cannot supply ${dataset.title}.`, `${REMEDY} Or get its files from ${origin}.`);
}
