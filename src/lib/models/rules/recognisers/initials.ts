import type { ParsedNote } from "../note.ts";
import { matchesOf, type RuleMatch } from "../recogniser.ts";
import { keySet } from "../vocabulary/list.ts";

const DOTTED = /\b(?<![\w.])[A-Z]\.[A-Z](?:\.[A-Z])?(?=\.(?!\w))/g;
const ABBREVIATED =
  keySet(`md do rn np pa am pm us usa uk un dc po iv im bid tid qid qd qhs prn npo od os ou id ie eg ps nb bp hr
  er or icu dob ct mri gi ra ba bs ma ms ad bc ok he nos`);

/** Who dictated and who typed, at the foot of a report. */
const TYPED_BY = /(?<=^|M\.?D\.?[ \t]{1,4})[A-Z]{2,3}[/:][a-z]{2,3}(?=[ \t]{0,8}(?:$|D+:))/gm;

/** "J.D." and "RNS/kt" */
export function* initials({ text }: ParsedNote): Generator<RuleMatch> {
  for (const match of matchesOf(TYPED_BY, text)) {
    if (!/[/:](?:no|yes|neg|pos|nl|wnl|nad|hr|min|day|[mdu]l)$/.test(match.value))
      yield { ...match, label: "NAME", score: 0.6 };
  }
  for (const match of matchesOf(DOTTED, text)) {
    if (!ABBREVIATED.has(match.value.replaceAll(".", "").toLowerCase())) yield { ...match, label: "NAME", score: 0.6 };
  }
}
