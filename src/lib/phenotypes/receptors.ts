// Links each receptor to its result.
import { bisectLeft } from "d3-array";
import { byPosition, type Extent } from "../text/spans.ts";
import { type Status, statusOf } from "./normalise.ts";
import type { Match, Note, Reading } from "./note.ts";
import { scoreIn, type Test } from "./scores.ts";

interface Name extends Extent {
  test: Test;
}

interface Result extends Extent {
  status: Status;
  /** Set where it speaks of amplification, and so can only be HER2's. */
  isOfGene?: boolean;
}

const NAME =
  /\b(?:(er|o?estrogen)|(pg?r|progesterone?)|(hr|hormone))\b(?:[ -]+receptors?)?|(?:\b[hi]er[- ]*2|\b(?:c-? ?)?erb-? ?b-?2|growth factor receptor 2)(?:[/ -]*neu)?/gi;
const ISH = /\b(?:[fcs]|d-?d)?ish\b|in[ -]situ hybridi[sz]ation/gi;
const STATUS =
  /\b(?:(?:no|without) +(?:evidence +of +)?(?:gene +)?(?:amplification|(?:over)?expression|staining|immunoreactive)|(?:not +|non[ -]?|un)?(?:amplified|(?:over)?expressed|(?:immuno)?reactive)|amplification +(?:(?:is|was) +)?(?:not +)?(?:found|detected|identified|present|seen)|positive|n[ec]gative|pos|neg|equivocal|borderline|indeterminate|(?<=(?:2|neu)[ -])low)\b|(?<=[a-z2] ?\(?)(?:\+|[-–−](?=[\s,;/)]|$))/gi;
const TRIPLE_NEGATIVE = /\btriple[ -]+negative|\btnbc\b/gi;

/** What may stand between names that share a result. */
const JOINT = /^(?:[ ,/&()]|and\b|for\b|receptors?)*$/i;
/** Where the words stop being about the receptor. */
const OTHER_TOPIC =
  /ki-? ?67|mib-?1|p53|cadherin|egfr|keratin|androgen|margin|lymph|\bnodes?\b|(?:positive|negative)(?: +and +\w+)? +(?:\w+ +)?control|pending|ordered|will be|to follow|reference|\branges?\b|score: *\d+\.\d|probe|activity/i;
/** How a test is scored, or what might be found. */
const BOILERPLATE =
  /\b(?:defined|considered|calculated|called|cut-?off|threshold|requires?|shows any|as follows|if|when|patients|tumors (?:that|with)|eligib\w+)\b/i;
const LEGEND = /^[ :(=]*(?:[<>≤≥=]|\d)[^a-z]{0,20}(?:positive|negative|equivocal|borderline)[ :(=]*(?:[<>≤≥=]|\d)/i;
/** On a later line, a result counts only where it opens that line or a field of it. */
const OPENING =
  /(?:\n[\s-]*(?:(?:weakly|strongly|score|over|allred)[ =]+)?|\n.*(?:results?|interpretation|status|score|quantitation|number\)|interpreted as|ratio|staining)[ :=]*)$/i;
const REACH = 200;

function testOf({ groups: [, er, pr, hormone] }: Match): Test {
  return er ? "er" : pr ? "pr" : hormone ? "hormone" : "her2";
}

/** Runs of names, such as "ER, PR and HER2". */
function groupsOf(note: Note, names: Name[]): Name[][] {
  const groups: Name[][] = [];
  for (const [i, name] of names.entries()) {
    const isJoined = i && name.test !== "ish" && JOINT.test(note.text.slice(names[i - 1].end, name.start));
    if (isJoined) groups[groups.length - 1].push(name);
    else groups.push([name]);
  }
  return groups;
}

export function readReceptors(note: Note): Reading[] {
  const own = note.marked("receptor", NAME).map((match): Name => ({ ...match, test: testOf(match) }));
  const probes = note.matches(ISH).map((match): Name => ({ ...match, test: "ish" }));
  const groups = groupsOf(note, [...own, ...(own.length ? probes : [])].sort(byPosition));
  const results = note.marked("status", STATUS).flatMap(({ start, end, groups: [words] }): Result | [] => {
    const status = statusOf(words);
    return status ? { start, end, status, isOfGene: /amplifi/i.test(words) } : [];
  });
  const starts = results.map(({ start }) => start);
  const between = (from: number, to: number): Result[] =>
    results.slice(bisectLeft(starts, from), bisectLeft(starts, to));
  const linked = groups.flatMap((group, i) => {
    const [from, to] = [groups[i - 1]?.at(-1)?.end ?? 0, groups[i + 1]?.[0].start ?? note.text.length];
    const last = group[group.length - 1];
    const leading = leadingResult(note, group[0], between(from, group[0].start).at(-1));
    // OCR can shift a table's values down by a row, which leaves the row above empty.
    const isShifted =
      i &&
      groups[i - 1][0].test !== last.test &&
      last.test !== "ish" &&
      /^: +$/.test(note.text.slice(from, group[0].start)) &&
      /^ *:/.test(note.after(last.end)) &&
      groups[i - 1].length === 1 &&
      !["hormone", "ish"].includes(groups[i - 1][0].test);
    const following = isShifted
      ? []
      : followingResults(note, group, to, between(last.end, Math.min(to, last.end + REACH)));
    return group.flatMap((name, n) => {
      const isOwn =
        name === last &&
        following[0]?.start - last.end < 3 &&
        leading?.status !== following[0].status &&
        group.length > 1;
      const each = following.length === group.length && group.length > 1 ? following.slice(n, n + 1) : following;
      return (leading && !isOwn ? [leading] : each).flatMap((result) => readingsOf(note, name, result));
    });
  });
  const triple = note.marked("status", TRIPLE_NEGATIVE).flatMap(({ start, end }) => {
    return (["er", "pr", "her2"] as const).map(
      (field): Reading => ({ field, value: "negative", start, end, doubt: 1 }),
    );
  });
  return [...linked, ...triple];
}

/** "Positive for ER", "no amplification of HER2", "no progesterone receptors found". */
function leadingResult(note: Note, name: Name, result?: Result): Result | undefined {
  if (
    /(?:^|: *)no +$/i.test(note.before(name.start)) &&
    /^ +(?:found|detected|seen|expression|staining)/i.test(note.after(name.end))
  ) {
    return { start: name.start - 3, end: name.end, status: "negative" };
  }
  const gap = result && note.text.slice(result.end, name.start);
  return name.test !== "ish" &&
    /^(?: +(?:staining|reaction))?(?: *\([^()]{1,20}\))? +(?:for|of)(?: +(?:both|the))? +$/i.test(gap ?? "")
    ? result
    : undefined;
}

/** The result after a run of names; one for each in "ER/PR: positive/negative"; or two that contradict each other. */
function followingResults(note: Note, group: Name[], limit: number, results: Result[]): Result[] {
  const { test, end: from } = group[group.length - 1];
  const words = note.text.slice(from, Math.min(limit, from + REACH)).split(OTHER_TOPIC, 1)[0];
  const isNear = ({ start, end }: Extent): boolean => {
    const gap = note.text.slice(from, start);
    return end <= from + words.length && (!gap.includes("\n") || OPENING.test(gap));
  };
  const isTaken = ({ end }: Extent): boolean =>
    /^ +(?:for|of)(?: +(?:both|the))? +$/i.test(note.text.slice(end, limit).slice(0, 20)) && limit < note.text.length;
  const usable = results.filter(
    (result) => isNear(result) && !isTaken(result) && (!result.isOfGene || test === "her2" || test === "ish"),
  );
  // A hyphen before a result is no minus sign.
  const found = scoreIn(test, words);
  const score = found && { ...found, start: from + found.start, end: from + found.end };
  const stated = usable.filter(
    (result, i) =>
      !/^[-–−]$/.test(note.slice(result)) ||
      !(
        usable[i + 1]?.start - result.end < 4 ||
        (score && score.start - result.end < 4 && /^ *-* *\d/.test(note.after(result.end)))
      ),
  );
  const [first] = stated;
  if (first && LEGEND.test(note.text.slice(first.end, first.end + 60))) return [];
  const listed = stated.filter(
    (result, i) => !i || /^ *(?:[/,]|and) *$/i.test(note.text.slice(stated[i - 1].end, result.start)),
  );
  if (group.length > 1 && listed.length > 1) return listed.length === group.length ? listed : [];
  const scored =
    score?.status && isNear(score) && group.length === 1 + Number(group[0].test === test && group.length === 2)
      ? { ...score, status: score.status, isOfGene: /ratio/i.test(note.slice(score)) }
      : undefined;
  const gene = stated.find(({ isOfGene }) => isOfGene);
  if (gene) return [gene];
  if (!first || !scored || test !== "her2" || scored.isOfGene) return [first ?? scored].filter(Boolean);
  if (scored.status === "equivocal") return [first.status === "positive" ? scored : first];
  return scored.status === first.status || Math.abs(scored.start - first.end) > 60 ? [first] : [first, scored];
}

function readingsOf(note: Note, name: Name, result: Result): Reading[] {
  const extent = { start: Math.min(name.start, result.start), end: Math.max(name.end, result.end) };
  const after = note.after(result.end);
  if (BOILERPLATE.test(note.before(extent.start).slice(-80) + note.slice(extent) + after.slice(0, 20))) return [];
  const { test } = name;
  const reading = { ...extent, value: result.status };
  if (test === "hormone")
    return result.status === "negative"
      ? [
          { ...reading, field: "er", doubt: 1 },
          { ...reading, field: "pr", doubt: 1 },
        ]
      : [];
  if (test === "er" || test === "pr") return [{ ...reading, field: test, doubt: 1 }];
  const isOfGene = test === "ish" || result.isOfGene || /^[ (]*(?:by|on|with) +[fcs]?ish/i.test(after);
  const awaits =
    result.status === "equivocal" && !isOfGene && AWAITED.test(note.text.slice(result.end, result.end + 400));
  return [{ ...reading, field: "her2", doubt: Number(!isOfGene), of: awaits ? "pending" : undefined }];
}

const AWAITED =
  /(?:\b[fcs]?ish\b|hybridi[sz]ation).{0,80}(?:pending|ordered|requested|recommended|will be|to follow|being performed)|(?:pending|sent for|reflex|await).{0,40}(?:\b[fcs]?ish\b|hybridi[sz]ation)/i;
