import { ILLNESS } from "./illness.ts";
import { LIFE } from "./life.ts";
import { ONCOLOGY } from "./oncology.ts";
import { PATHOLOGY } from "./pathology.ts";
import { SYMPTOMS } from "./symptoms.ts";

const LISTS = { ...ILLNESS, ...LIFE, ...ONCOLOGY, ...PATHOLOGY, ...SYMPTOMS };

/** Words for incidental facts, each list from common to rare. Lists named "no..." are denied, and joined by "or". */
export const VOCABULARY: Record<string, string[]> = Object.fromEntries(
  Object.entries(LISTS).map(([name, items]) => [name, items.replace(/\s+/g, " ").split(", ")]),
);

/** Lists from which a patient has the same items wherever they come up, the first of them most often. */
export const OWN_LISTS = new Set(
  `pastIllness operationPast allergen supplement complaint skinFinding examSign incidental hobby exposure aid stressor
  concern food pet ancestry relative benign feature grossFinding artifact stroma cytoplasm nuclear shape echo
  platform chore sensation`.split(/\s+/),
);
