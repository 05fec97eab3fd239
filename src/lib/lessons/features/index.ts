import type { Kit } from "../question.ts";
import { familiesWidget } from "./families.ts";
import { bestFamily, sharedAffixes, sharedPath, writeShape } from "./questions.ts";
import { brownWidget, neighboursWidget } from "./words.ts";

export const kit: Kit = {
  widgets: { families: familiesWidget, "brown-tree": brownWidget, neighbours: neighboursWidget },
  predictions: { "best-family": bestFamily },
  exercises: { shape: writeShape, affixes: sharedAffixes, path: sharedPath },
};
