import { existsSync } from "node:fs";
import { rm } from "node:fs/promises";
import { join } from "node:path";
import { messageOf } from "../../lib/core/errors.ts";
import { listed } from "../../lib/core/wording.ts";
import { archivePath, type PublicDataset } from "../../lib/datasets/dataset.ts";
import { PUBLIC_DATASETS } from "../../lib/datasets/public.ts";
import { findDataset } from "../../lib/datasets/registry.ts";
import { archiveOf, contentsOf } from "./datasets.ts";
import { save } from "./output.ts";

/** Puts a data set's zip in a site, unless it is there. */
export async function publishDataset(site: string, dataset: PublicDataset): Promise<void> {
  const path = join(site, archivePath(dataset));
  if (!existsSync(path)) await save(path, await archiveOf(dataset, await contentsOf(dataset)));
}

/** `wanted` is "all", "none", or names with commas between. One that cannot be had is left out. */
export async function publishDatasets(site: string, wanted = "all"): Promise<void> {
  const keys = wanted.split(/[\s,@]+/).filter((key) => key && key !== "none");
  const names = keys.map((key) => (key === "all" ? key : findDataset(key).name));
  const failures = new Map<string, unknown>();
  await Promise.all(
    PUBLIC_DATASETS.map((dataset) =>
      names.includes("all") || names.includes(dataset.name.split("/")[0])
        ? publishDataset(site, dataset).catch((error: unknown) => failures.set(dataset.title, error))
        : rm(join(site, archivePath(dataset)), { force: true }),
    ),
  );
  if (!failures.size) return;
  console.error(
    `The site goes without ${listed([...failures.keys()])} for now. ${messageOf([...failures.values()][0])}`,
  );
  console.error("Stored results still show, and the next start tries again.");
}
