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

export function linkReceptors(note: TaggedNote): [ReceptorName, ReceptorResult][] {
  const [groups, results] = [nameGroups(note), statedResults(note)];
  const starts = results.map(({ start }) => start);
  const between = (from: number, to: number): ReceptorResult[] =>
    results.slice(bisectLeft(starts, from), bisectLeft(starts, to));
  const leading = groups.map((group, i) =>
    leadingResult(note, group, between(groups[i - 1]?.at(-1)?.end ?? 0, group[0].start).at(-1)),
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
      return (leading[i] && !hasOwn ? [leading[i]] : following[n]).map((result): [ReceptorName, ReceptorResult] => [
        name,
        result,
      ]);
    });
  });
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
