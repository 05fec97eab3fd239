// The names of receptors and the words for their status, where a tagger marked them.
import { byPosition, type Extent } from "../text/spans.ts";
import { type ReceptorStatus, statusOf } from "./normalise.ts";
import type { TaggedNote } from "./note.ts";
import type { ReceptorTest } from "./scores.ts";

export interface ReceptorName extends Extent {
  test: ReceptorTest;
}

export interface ReceptorResult extends Extent {
  status: ReceptorStatus;
  /** Set where it speaks of amplification, and so can only be HER2's. */
  isOfGene?: boolean;
}

const HORMONE = String.raw`\b(?:(er|o?estrogen)|(pg?r|progesterone?)|(hr|hormone))\b(?:[ -]+receptors?)?`;
const HER2 = String.raw`(?:\b[hi]er[- ]*2|\b(?:c-? ?)?erb-? ?b-?2|growth factor receptor 2)(?:[/ -]*neu)?`;
const NAME = new RegExp(`${HORMONE}|${HER2}`, "gi");
export const ISH = String.raw`(?:\b(?:[fcs]|d-?d)?ish\b|in[ -]situ +hybridi[sz]ation)`;
const STATUS = new RegExp(
  [
    String.raw`\b(?:no|without) +(?:evidence +of +)?(?:gene +)?(?:amplification|(?:over)?expression|staining|immunoreactive)`,
    String.raw`\b(?:not +|non[ -]?|un)?(?:amplified|(?:over[ -]?)?expressed|(?:immuno)?reactive)\b`,
    "(?<=receptors? +(?:(?:is|are|were) +)?)(?:not +(?:found|detected)|absent)",
    String.raw`\bamplification +(?:(?:is|was) +)?(?:not +)?(?:found|detected|identified|present|seen)`,
    String.raw`\b(?:positive|n[ec]gative|pos|neg|equivocal|borderline|indeterminate|(?<=(?:2|neu)[ -])low)\b`,
    String.raw`(?<=(?:\b(?:er|pg?r|hr|receptors?)|neu|[rb][- ]?2) ?\(?)(?:\+|[-–−](?=[\s,;/).]|$)(?![ -]*(?:\d+ ?[+%]|pos|neg|equiv)))`,
  ].join("|"),
  "gi",
);
/** What may stand between names that share a result. */
const JOINT = /^(?:[ ,/&()]|(?:and|or|for|receptors?)\b)*$/i;

/** Runs of names, such as "ER, PR and HER2". FISH stands for HER2, whose name it often follows at a distance. */
export function nameGroups(note: TaggedNote): ReceptorName[][] {
  const receptors = note.marked("receptor", NAME).map(({ start, end, groups: [, er, pr, hormone] }): ReceptorName => {
    return { start, end, test: er ? "er" : pr ? "pr" : hormone ? "hormone" : "her2" };
  });
  const probes = receptors.length ? note.matches(new RegExp(ISH, "gi")) : [];
  const names = [...receptors, ...probes.map(({ start, end }): ReceptorName => ({ start, end, test: "ish" }))].sort(
    byPosition,
  );
  const groups: ReceptorName[][] = [];
  for (const [i, name] of names.entries()) {
    const gap = note.text.slice(names[i - 1]?.end ?? name.start, name.start);
    // In "stains for PR, and HER2 is negative", a new clause starts.
    const isClause =
      /, *and +$/i.test(gap) &&
      groups[groups.length - 1].every(({ test }) => test === names[i - 1].test) &&
      /^(?: +\w+)? +(?:is|was)\b/i.test(note.after(name.end));
    if (i && name.test !== "ish" && JOINT.test(gap) && !isClause) groups[groups.length - 1].push(name);
    else groups.push([name]);
  }
  return groups;
}

export function statedResults(note: TaggedNote): ReceptorResult[] {
  return note.marked("status", STATUS).flatMap(({ start, end, groups: [words] }) => {
    const status = statusOf(words);
    return status ? { start, end, status, isOfGene: /amplifi/i.test(words) } : [];
  });
}
