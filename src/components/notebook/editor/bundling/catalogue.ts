import type { Notebook } from "../../../../lib/cells/cell.ts";
import type { Catalogue } from "../catalogue.ts";
import { examplesOf, starterOf } from "../starters.ts";
import { programOf } from "./programs.ts";

export function catalogueOf(notebook: Notebook): Catalogue {
  const { study, cells } = notebook;
  const entries = cells.map(({ id }) => [id, { drawing: programOf(study.id, id), starter: starterOf(notebook, id) }]);
  return { exhibits: Object.fromEntries(entries), examples: examplesOf(notebook) };
}
