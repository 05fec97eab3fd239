// Links each receptor to its result.
import { bisectLeft } from "d3-array";
import { distinct } from "../core/collections.ts";
import type { Extent } from "../text/spans.ts";
import type { TaggedNote } from "./note.ts";
import { nameGroups, type ReceptorName, type ReceptorResult, statedResults } from "./receptor-mentions.ts";
import { scoreIn } from "./scores.ts";

const REACH = 200;
/** Where the words stop being about the receptor. */
const OTHER_TOPIC =
  /ki-? ?67|mib-?1|p53|cadherin|egfr|keratin|androgen|margin|lymph|\bnodes?\b|\b(?:pos|neg)\w*(?: +and +\w+)? +(?:\w+ +)?cont(?:rols?)?\b|controls? *(?::|are|is|were|present)|pending|ordered|will be|to follow|reference|\branges?\b|score: *\d+\.\d/i;
/** On a later line, a result counts only where it opens that line or a field of it. */
const OPENING =
  /\n(?:[\s(-]*(?:(?:weakly|strongly|low|score|over|allred)[ =]+)?|.*(?:results?|interpretation|status|score|quantitation|number\)|interpreted as|ratio|staining|stained)[ :=]*)$/i;
/** A key to the scores, as in "negative <1%, positive >=1%". */
const LEGEND = /^[ :(=]*[<>≤≥=\d][^a-z]{0,20}(?:positive|negative|equivocal|borderline)[ :(=]*[<>≤≥=\d]/i;
/** Between a result and the name that follows it, as in "positive for ER" and "no amplification of HER2". */
const LEADS = /^(?: +(?:staining|reaction))?(?: *\([^()]{1,20}\))? +(?:for|of)(?: +(?:both|the))? +$/i;
const SHARE = String.raw`(?:(?:<|less +than|under|below|fewer +than) *)?(?<![\d.])\d[\d.-]{0,6} *%`;
/** A share of the cells before the name, as in "70% of nuclei stain for ER". */
const SHARE_FOR = new RegExp(
  String.raw`${SHARE} +(?:of|nuclear|staining|positivity)\b(?:(?!\b(?:and|but|while|whereas|not?|negative|lack\w*)\b)[^,;:%()]){0,90}\b(?:for|express(?:es|ing)?)(?: +(?:both|the))? +$`,
  "i",
);
/** The same in a list, as in "70% ER, 0% PR". */
const SHARE_OF = new RegExp(`(?<=^ *|[,;(] *|\\b(?:and|is|with|shows) +)${SHARE} +$`, "i");
const OWN_RESULT = /^ *(?:[:=]|[(-]? *(?:[<>\d]|neg|pos)|(?:is|are|was|were)\b)/i;

export function linkReceptors(note: TaggedNote): [ReceptorName, ReceptorResult][] {
  const [groups, results] = [nameGroups(note), statedResults(note)];
  const starts = results.map(({ start }) => start);
  const between = (from: number, to: number): ReceptorResult[] =>
    results.slice(bisectLeft(starts, from), bisectLeft(starts, to));
  const shares = leadingShares(note, groups);
  const leading = groups.map(
    (group, i) =>
      leadingResult(note, group, between(groups[i - 1]?.at(-1)?.end ?? 0, group[0].start).at(-1)) ?? shares[i],
  );
  return groups.flatMap((group, i) => {
    const last = group[group.length - 1];
    const limit = Math.min(leading[i + 1]?.start ?? groups[i + 1]?.[0].start ?? Infinity, last.end + REACH);
    const words = note.text.slice(last.end, limit).split(OTHER_TOPIC, 1)[0];
    const following = isShifted(note, group, groups[i - 1])
      ? group.map(() => [])
      : followingResults(note, group, words, between(last.end, last.end + words.length));
    return group.flatMap((name, n) => {
      // In "positive for ER, PR negative", the second has a result of its own.
      const hasOwn = n > 0 && name === last && following[n][0]?.start - last.end < 3;
      const isGene = name.test === "her2" || name.test === "ish";
      const lead = hasOwn || (isGene && leading[i] === shares[i]) ? undefined : leading[i];
      return (lead ? [lead] : following[n])
        .filter(({ isOfGene }) => isGene || !isOfGene)
        .map((result): [ReceptorName, ReceptorResult] => [name, result]);
    });
  });
}

/** For each run of hormone receptors, the status that a percentage before it gives. */
function leadingShares(note: TaggedNote, groups: ReceptorName[][]): (ReceptorResult | undefined)[] {
  const shares: (ReceptorResult | undefined)[] = [];
  for (const [i, group] of groups.entries()) {
    const last = group.findLast(({ test }) => test !== "her2" && test !== "ish");
    const before = note.before(group[0].start);
    const from = group[0].start - before.length;
    // After a name that had no share before it, a share is that name's.
    const isFree = !i || shares[i - 1] || groups[i - 1][0].start < from;
    const match =
      last && !OWN_RESULT.test(note.after(last.end)) && isFree && (SHARE_FOR.exec(before) ?? SHARE_OF.exec(before));
    const score = match ? scoreIn("hormone", match[0]) : undefined;
    shares.push(match && score ? { status: score.status, start: from + match.index, end: group[0].start } : undefined);
  }
  return shares;
}

function leadingResult(note: TaggedNote, group: ReceptorName[], result?: ReceptorResult): ReceptorResult | undefined {
  const [{ start, test }, { end }] = [group[0], group[group.length - 1]];
  if (
    /\bno +$/i.test(note.before(start)) &&
    /^ +(?:found|detected|seen|(?:over)?expression|staining)/i.test(note.after(end))
  ) {
    return { start, end, status: "negative" };
  }
  return result && test !== "ish" && LEADS.test(note.text.slice(result.end, start)) ? result : undefined;
}

/** OCR can move a table's values down by a row, which leaves the row above empty: "ER: PR: positive". */
function isShifted(note: TaggedNote, [name, ...others]: ReceptorName[], previous: ReceptorName[] = []): boolean {
  const isRow = ({ test }: ReceptorName): boolean => test !== "hormone" && test !== "ish";
  if (others.length || previous.length !== 1 || previous[0].test === name.test || ![name, ...previous].every(isRow))
    return false;
  return /^ *: +$/.test(note.text.slice(previous[0].end, name.start)) && /^ *:/.test(note.after(name.end));
}

/** For each name, what the `words` after the run give it. "ER/PR: positive/negative" gives one each. */
function followingResults(
  note: TaggedNote,
  group: ReceptorName[],
  words: string,
  results: ReceptorResult[],
): ReceptorResult[][] {
  const { test, end: from } = group[group.length - 1];
  const isNear = ({ start }: Extent): boolean => {
    const gap = note.text.slice(from, start);
    return !gap.includes("\n") || OPENING.test(gap);
  };
  const stated = results.filter((result) => isNear(result) && (!result.isOfGene || test === "her2" || test === "ish"));
  if (stated.length && LEGEND.test(note.text.slice(stated[0].end, stated[0].end + 60))) return group.map(() => []);
  const tests = distinct(group.map((name) => name.test));
  const isListed = (result: ReceptorResult, i: number): boolean =>
    !i || /^ *(?:[/,]|and) *$/i.test(note.text.slice(stated[i - 1].end, result.start));
  const listed = stated.filter(isListed);
  if (tests.length > 1 && listed.length > 1) {
    return group.map((name) => (listed.length === tests.length ? [listed[tests.indexOf(name.test)]] : []));
  }
  const isShared = tests.length === 1 || (!tests.includes("her2") && words.split("%").length === 2);
  const found = isShared ? scoreIn(test, words) : undefined;
  const score = found && { ...found, start: from + found.start, end: from + found.end };
  const shared = reconciled(stated, score && isNear(score) ? score : undefined, test === "her2");
  return group.map(() => shared);
}

/** Words count before a score, but HER2 2+ is never positive by itself, and a contradiction is kept. */
function reconciled(stated: ReceptorResult[], score: ReceptorResult | undefined, isHer2: boolean): ReceptorResult[] {
  const first = stated.find(({ isOfGene }) => isOfGene) ?? stated[0];
  if (!first || !score) return [first ?? score].filter(Boolean);
  if (!isHer2 || first.isOfGene || score.isOfGene || Math.abs(score.start - first.end) > 60) return [first];
  if (score.status === "equivocal") return [first.status === "positive" ? score : first];
  return score.status === first.status ? [first] : [first, score];
}
