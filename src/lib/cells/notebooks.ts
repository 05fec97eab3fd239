import type { Notebook } from "./cell.ts";
import { deidNotebook } from "./deid/notebook.ts";
import { portabilityNotebook } from "./portability/notebook.ts";
import { registryNotebook } from "./registry/notebook.ts";
import { transferNotebook } from "./transfer/notebook.ts";

/** Every study, by its id. One with stages of its own also lists those in studies/stages, which loads no drawing code. */
export const NOTEBOOKS: Record<string, Notebook> = {
  deid: deidNotebook,
  portability: portabilityNotebook,
  transfer: transferNotebook,
  registry: registryNotebook,
};

/** Those that have a page of their own. */
export const PAGE_NOTEBOOKS = Object.fromEntries(Object.entries(NOTEBOOKS).filter(([, { name }]) => name));
