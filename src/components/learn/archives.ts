import { InputError } from "../../lib/core/errors.ts";
import { findDataset } from "../../lib/datasets/registry.ts";
import { fetchDataset } from "../shared/corpus/datasets.ts";

const fetched = new Map<string, Promise<Blob>>();

/** The site's zip of a data set, fetched once for the page and its worker. The page's notice explains a failure. */
export function archiveOf(name: string): Promise<Blob> {
  const fail = (): never => {
    fetched.delete(name);
    throw new InputError(`This needs ${findDataset(name).title}.`, "See the top of the page.");
  };
  const archive = fetched.get(name) ?? fetchDataset(name).then(({ files }) => files[0].file, fail);
  fetched.set(name, archive);
  return archive;
}
