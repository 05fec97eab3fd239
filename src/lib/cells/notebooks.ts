import type { Notebook } from "./cell.ts";
import { deidNotebook } from "./deid.ts";
import { portabilityNotebook } from "./portability.ts";

/** Every notebook, by the id of its study. */
export const NOTEBOOKS: Record<string, Notebook> = { deid: deidNotebook, portability: portabilityNotebook };
