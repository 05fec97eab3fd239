import type { Settings } from "../../core/parameters.ts";
import type { Row } from "../../studies/study.ts";
import { type Exhibit, listsOf } from "../exhibit.ts";
import { isCrfRow } from "./tolerance.ts";

/** A part of an exhibit that can be computed by itself, from the very jobs that the whole has. */
export interface Spot {
  name: string;
  settings: Settings;
  covers(row: Row): boolean;
}

/** The type with the fewest reports. */
const TYPE = "MA";

const SPOTS: Record<string, (exhibit: Exhibit) => Spot | false> = {
  deid: ({ record: { synthetic, settings } }) =>
    synthetic &&
    settings.type === "all" && {
      name: `the rows of ${TYPE} reports`,
      settings: { type: TYPE },
      covers: ({ type }) => type === TYPE,
    },
  portability: ({ record: { settings } }) =>
    /^crf,/.test(String(settings.models)) && { name: "the CRFs' rows", settings: { models: "crf" }, covers: isCrfRow },
};

/** Nothing unless the exhibit has rows that the study's spot check covers. */
export function spotOf(study: string, exhibit: Exhibit): Spot | undefined {
  const spot = SPOTS[study]?.(exhibit);
  return spot && listsOf(exhibit.findings).some(([, rows]) => rows.some(spot.covers)) ? spot : undefined;
}
