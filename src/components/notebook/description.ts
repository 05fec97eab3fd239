import type { Parameters } from "../../lib/core/parameters.ts";

/** What the build tells a notebook's script, so that it needs none of the study's code until the reader acts. */
export interface PageDescription {
  study: string;
  parameters: Parameters;
  cells: string[];
  /** For each preset: seconds on a typical laptop for each cell and then for all, on the synthetic corpus and default settings. */
  estimates: Record<string, number[]>;
  /** The path of the results that the page was drawn from. */
  snapshot: string;
}
