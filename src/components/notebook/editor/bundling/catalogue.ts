import type { Notebook } from "../../../../lib/cells/cell.ts";
import type { Catalogue } from "../catalogue.ts";
import { examplesOf, starterOf } from "../starters/index.ts";
import { programOf } from "./programs.ts";

export function catalogueOf({ study, cells }: Notebook): Catalogue {
  const entries = cells.map(({ id }) => [id, { drawing: programOf(study.id, id), starter: starterOf(study.id, id) }]);
  return { exhibits: Object.fromEntries(entries), examples: examplesOf(study.id) };
}
