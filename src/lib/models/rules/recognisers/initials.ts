import type { ParsedNote } from "../note.ts";
import { matchesOf, type RuleMatch } from "../recogniser.ts";
import { keySet } from "../vocabulary/list.ts";

const DOTTED = /\b(?<![\w.])[A-Z]\.[A-Z](?:\.[A-Z])?(?=\.(?!\w))/g;
const ABBREVIATED =
  keySet(`md do rn np pa am pm us usa uk un dc po iv im bid tid qid qd qhs prn npo od os ou id ie eg ps nb bp hr
  er or icu dob ct mri gi ra ba bs ma ms ad bc ok he nos`);

/** "J.D." */
export function* initials({ text }: ParsedNote): Generator<RuleMatch> {
  for (const match of matchesOf(DOTTED, text)) {
    if (!ABBREVIATED.has(match.value.replaceAll(".", "").toLowerCase())) yield { ...match, label: "NAME", score: 0.6 };
  }
}
