// A public data set comes from the folder of corpora, or else from the cache, or else from a download into the cache.
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { zipOf } from "../../lib/cells/zip.ts";
import { archivePath, type Dataset, isPublic, type PublicDataset } from "../../lib/datasets/dataset.ts";
import { checked, type DatasetContents, isFolder, unpack } from "../../lib/datasets/files.ts";
import { note } from "./log.ts";
import { save } from "./output.ts";
import { cacheFolder, corporaFolder } from "./places.ts";

const folderOf = ({ folder }: PublicDataset): string => join(corporaFolder(), folder);
const cachedAt = (dataset: PublicDataset): string => join(cacheFolder(), archivePath(dataset));
const isInFolder = (dataset: PublicDataset): boolean =>
  dataset.sources.every(({ path }) => existsSync(join(folderOf(dataset), path)));

/** Whether it can be had without a download. */
export function isAvailable(dataset: Dataset): boolean {
  return !isPublic(dataset) || isInFolder(dataset) || existsSync(cachedAt(dataset));
}

export async function contentsOf(dataset: PublicDataset): Promise<DatasetContents> {
  if (isInFolder(dataset)) return fromFolder(dataset);
  const cached = cachedAt(dataset);
  if (existsSync(cached)) {
    return checked(dataset, await unpack(readFileSync(cached)), cached, "Delete that file to download it again.");
  }
  note(`Downloading ${dataset.title}`);
  const contents = await (await import("./dataset-download.ts")).downloadDataset(dataset);
  await save(cached, await archiveOf(dataset, contents));
  return contents;
}

function fromFolder(dataset: PublicDataset): DatasetContents {
  const folder = folderOf(dataset);
  const namesIn = (path: string): string[] => readdirSync(join(folder, path)).filter((name) => !name.startsWith("."));
  const paths = dataset.sources.flatMap(({ path }) =>
    isFolder({ path }) ? namesIn(path).map((name) => path + name) : [path],
  );
  const contents = new Map(paths.map((path) => [path, readFileSync(join(folder, path))]));
  const remedy = "To read those files as they are, give their path. To download it, move them away.";
  return checked(dataset, contents, folder, remedy);
}

/** The zip carries the credit and licence, since it may be passed on by itself. */
export async function archiveOf(dataset: PublicDataset, contents: DatasetContents): Promise<Uint8Array> {
  const origins = dataset.sources.flatMap(({ path, from, derivation }) =>
    from.map(
      (each) =>
        `${path} is ${derivation ? "made" : "copied"} from github.com/${each.repository}/tree/${each.commit}/${each.path}`,
    ),
  );
  const notice = [dataset.title, `Credit: ${dataset.credit}`, `Licence: ${dataset.licence}`, ...origins, ""].join("\n");
  return new Uint8Array(await zipOf([["NOTICE", Buffer.from(notice)], ...contents]).arrayBuffer());
}
