import type { Cell } from "../../lib/cells/cell.ts";
import type { Evidence } from "../../lib/cells/evidence.ts";
import type { Rendering } from "../../lib/cells/present.ts";
import type { Parameters, Settings } from "../../lib/core/parameters.ts";
import type { Study } from "../../lib/studies/study.ts";

/** A body of evidence, with the addresses of its files on the site. */
export interface PageEvidence extends Evidence {
  /** Those of its stored results, but for the preset. */
  settings: Settings;
  predictions?: string;
  /** Its stored exhibits, each with the settings that it depends on. */
  exhibits: Record<string, Settings | undefined>;
  /** For each preset: seconds on a typical laptop for each cell and then for all, with its settings. */
  estimates: Record<string, number[]>;
}

/** The bulk of a rendering. A page holds it once, in the elements whose `data-part` has these names. */
export type RenderedHtml = Pick<Rendering, "output" | "full" | "data" | "record">;

export interface CellDescription extends Pick<Cell, "id" | "number" | "title" | "guide" | "controls" | "code"> {
  study: string;
  hasSubjects: boolean;
  /** Of the result that the page opens on. */
  rendering: Omit<Rendering, keyof RenderedHtml>;
}

/** What the build tells a notebook's script, so that it needs none of the study's code until the reader acts. */
export interface PageDescription {
  study: string;
  parameters: Parameters;
  /** What a reader may bring. */
  roles: Pick<Study, "corpora" | "hasSites" | "vectors" | "encoders" | "terms">;
  cells: CellDescription[];
  /** The page was drawn from the first. */
  evidence: PageEvidence[];
}

/** Stands for the reader's files, among the ids of the evidence. */
export const OWN_DATA = "own";
