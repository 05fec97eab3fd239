import type { Split } from "../corpus/corpus.ts";

/** A file, or with a final slash a folder, in a repository on GitHub. */
export interface Upstream {
  repository: string;
  commit: string;
  path: string;
}

/** One file of a public data set, or with a final slash one folder. */
export interface DatasetSource {
  /** Within the data set's folder. */
  path: string;
  split?: Split;
  /** Of the file; or for a folder, of what `sha256sum *` prints in it. */
  sha256: string;
  from: Upstream[];
  /** How the file is made from the upstream ones, where it is not a copy. */
  derivation?: "tcga-reports" | "tcga-registry";
}

interface Described {
  /** What follows the @. */
  name: string;
  title: string;
  about: string;
  documents: number;
  labels: readonly string[];
  licence: string;
  credit: string;
}

export interface PublicDataset extends Described {
  /** Where it lies in a folder of corpora. */
  folder: string;
  /** In the order in which they are read, on which the keys of jobs depend. */
  sources: DatasetSource[];
}

export interface GeneratedDataset extends Described {
  generator: "radiology" | "oncology-a" | "oncology-b" | "oncology-a-second";
}

export type Dataset = PublicDataset | GeneratedDataset;

export function isPublic(dataset: Dataset): dataset is PublicDataset {
  return "sources" in dataset;
}

/** The folder of the site, and of the cache, that holds a zip of each public data set. */
const ARCHIVES = "datasets";

/** The name changes with the content, so no cache can serve an earlier one. */
export function archivePath({ name, sources }: PublicDataset): string {
  const version = sources.map(({ sha256 }) => sha256.slice(0, 6)).join("");
  return `${ARCHIVES}/${name.replace(/\W/g, "-")}.${version}.zip`;
}
